file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(culprit-cli ${sources})
target_compile_definitions(culprit-cli PRIVATE CULPRIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(culprit-cli PRIVATE culprit_triage culprit_rerun CLI11::CLI11)
