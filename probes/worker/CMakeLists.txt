add_library(culprit_cuda_headers INTERFACE)
target_include_directories(culprit_cuda_headers SYSTEM INTERFACE ${CULPRIT_CUDA_HEADERS})

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(culprit-probe ${sources})
target_compile_definitions(culprit-probe PRIVATE CULPRIT_VERSION="${PROJECT_VERSION}")
target_link_libraries(culprit-probe PRIVATE culprit_probe_protocol culprit_cuda_headers ${CMAKE_DL_LIBS})

# The worker must find the user's libraries and never the build's, so it needs only the C library and loses the run
# path that a toolchain may add. A sanitizer's runtime cannot do without that path.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(culprit-probe PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--strip-debug)
  add_custom_command(
    TARGET culprit-probe POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:culprit-probe> -P ${CMAKE_CURRENT_SOURCE_DIR}/remove_run_path.cmake
    VERBATIM)
endif()
