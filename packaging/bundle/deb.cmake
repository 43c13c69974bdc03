# TREE=FOLDER VERSION=VERSION GLIBC=OLDEST cpack --config deb.cmake: packs the folder as /usr.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALLED_DIRECTORIES "$ENV{TREE};usr")
set(CPACK_PACKAGE_NAME culprit)
set(CPACK_PACKAGE_VERSION $ENV{VERSION})
set(CPACK_PACKAGE_FILE_NAME culprit)
set(CPACK_PACKAGE_CONTACT "The Culprit contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "finds the root cause in the crash log of a GPU program")
set(CPACK_PACKAGE_DESCRIPTION
    "Culprit reads the logs of a failed job, points at the error that started it all,
names the rank, and says what to try. It has a window, a command line, and probes
that check a machine's GPUs against a log. It works offline.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE amd64)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
# The libraries are bundled, but read the system's fonts, keyboard layouts and certificates.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= $ENV{GLIBC}), fontconfig-config, xkb-data, libx11-data")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
