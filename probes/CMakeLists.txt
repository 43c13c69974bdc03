culprit_library(culprit_probe_protocol protocol)
target_link_libraries(culprit_probe_protocol PRIVATE nlohmann_json::nlohmann_json compiled_cli11)

culprit_library(culprit_probe_runner runner culprit_probe_protocol culprit_report)
target_link_libraries(culprit_probe_runner PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

culprit_library(culprit_capture capture culprit_probe_runner)
culprit_embed(culprit_capture captureScripts resources/capture/*.sh)

culprit_library(culprit_rerun rerun culprit_probe_runner culprit_capture)

culprit_library(culprit_cluster cluster culprit_probe_runner culprit_triage)
target_link_libraries(culprit_cluster PRIVATE nlohmann_json::nlohmann_json LibArchive::LibArchive PkgConfig::zstd)

if(CULPRIT_BUILD_PROBE)
  add_subdirectory(worker)
  culprit_unity(culprit-probe)
  culprit_use_precompiled(standard culprit-probe)
endif()
