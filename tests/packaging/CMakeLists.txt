# The quick checks. Those that need root and a clean system are in ./prove.
if(Python3_FOUND)
  file(GLOB suites CONFIGURE_DEPENDS *_test.py)
  foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME packaging/${name} COMMAND Python3::Interpreter -B ${suite})
    set_tests_properties(packaging/${name} PROPERTIES ENVIRONMENT
      "PYTHONPATH=${PROJECT_SOURCE_DIR}/packaging/bundle:${PROJECT_SOURCE_DIR}/packaging/manual;CMAKE=${CMAKE_COMMAND};CULPRIT_BIN=${PROJECT_BINARY_DIR}/bin")
  endforeach()
endif()
