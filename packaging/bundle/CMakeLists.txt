# The objects of culprit-cli and culprit-probe, linked once more against an old C library, for `./dev package`.
set(CULPRIT_OLD_SYSROOT "" CACHE PATH "A sysroot of glibc 2.17, against which the packaged programs are linked")

add_library(old_glibc OBJECT EXCLUDE_FROM_ALL old_glibc.cpp)
set_target_properties(old_glibc PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_link_options(old_glibc INTERFACE LINKER:--wrap=posix_spawnattr_setsigdefault)
if(NOT CULPRIT_OLD_SYSROOT)
  return()
endif()

foreach(program culprit-cli culprit-probe)
  set(portable portable-${program})
  add_executable(${portable} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${program}>)
  set_target_properties(${portable} PROPERTIES OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/portable)
  target_link_options(${portable} PRIVATE $<TARGET_PROPERTY:${program},LINK_OPTIONS> --sysroot=${CULPRIT_OLD_SYSROOT})
  get_target_property(libraries ${program} LINK_LIBRARIES)
  # Until glibc 2.34 these are libraries of their own, and a static libstdc++ refers to the first only weakly.
  target_link_libraries(${portable} PRIVATE old_glibc ${libraries} -Wl,--no-as-needed,-lpthread,--as-needed dl rt)
endforeach()
