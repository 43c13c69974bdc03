culprit_tests(gui_tests . culprit_gui test_support Qt6::Test Catch2::Catch2)
target_sources(gui_tests PRIVATE ../../probes/fake_machine.cpp)
target_compile_definitions(gui_tests PRIVATE CULPRIT_FAKE_NVIDIA="$<TARGET_FILE:fake_nvidia>"
                                             CULPRIT_WINDOW="$<TARGET_FILE:culprit>"
                                             CULPRIT_PROBE="$<TARGET_FILE:culprit-probe>")
target_precompile_headers(gui_tests PRIVATE <QApplication> <QTreeView> <catch2/catch_test_macros.hpp> <filesystem>)
add_dependencies(gui_tests fake_nvidia culprit culprit-probe)

add_executable(make_screenshot screenshot/make_screenshot.cpp)
set_target_properties(make_screenshot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(make_screenshot PRIVATE culprit_gui)

add_subdirectory(log)
add_subdirectory(../../bench/window bench)
