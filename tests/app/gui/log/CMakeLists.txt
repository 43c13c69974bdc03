culprit_tests(log_tests . culprit_gui test_support rapidcheck Qt6::Test Catch2::Catch2)
target_sources(log_tests PRIVATE ../main.cpp ../driver.cpp)
target_compile_definitions(log_tests PRIVATE CULPRIT_PROBE="$<TARGET_FILE:culprit-probe>")
target_precompile_headers(log_tests PRIVATE <QApplication> <QTest> <QTreeView> <catch2/catch_test_macros.hpp> <filesystem>)
