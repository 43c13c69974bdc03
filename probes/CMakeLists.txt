culprit_library(culprit_probe_protocol protocol)
target_link_libraries(culprit_probe_protocol PRIVATE nlohmann_json::nlohmann_json)

culprit_library(culprit_probe_runner runner culprit_probe_protocol culprit_base)
target_link_libraries(culprit_probe_runner PRIVATE nlohmann_json::nlohmann_json Threads::Threads)

if(CULPRIT_BUILD_PROBE)
  add_subdirectory(worker)
endif()
