channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - patchelf
  - sysroot_linux-64=2.17 # the C library that culprit-cli and culprit-probe are linked against
  - libxml2-16=2.15.4=hbdfff7e_1 # the build without ICU, which would double the small tarball
  - freetype # holds the licence that libfreetype6 leaves out
