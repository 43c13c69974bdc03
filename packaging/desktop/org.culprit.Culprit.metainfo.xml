<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.culprit.Culprit</id>
  <name>Culprit</name>
  <summary>Find the root cause in the crash log of a GPU program</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Culprit reads the logs of a failed GPU job, folds the repeated blocks into a stack tree with demangled frames,
      points at the error that started it all, names the rank, and says what to try. It works offline and gives the
      same answer every time.
    </p>
    <p>Its probes check the GPUs of a machine against a log, and a command line gives the same verdict without a display.</p>
  </description>
  <launchable type="desktop-id">culprit.desktop</launchable>
  <provides>
    <binary>culprit</binary>
    <binary>culprit-cli</binary>
    <binary>culprit-probe</binary>
    <mediatype>text/x-log</mediatype>
    <mediatype>text/x-job-log</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
