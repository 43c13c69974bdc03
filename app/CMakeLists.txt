add_subdirectory(cli)
if(CULPRIT_BUILD_GUI)
  add_subdirectory(gui)
endif()
