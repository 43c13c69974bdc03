# The worker is sent to other machines, so it links only probes/protocol. Of NVIDIA's it takes only the headers in
# CULPRIT_CUDA_HEADERS, and those found below.
add_library(culprit_cuda_headers INTERFACE)
target_include_directories(culprit_cuda_headers SYSTEM INTERFACE ${CULPRIT_CUDA_HEADERS})

function(culprit_optional_headers library header)
  find_path(CULPRIT_${library}_HEADERS ${header} HINTS ENV CULPRIT_GPU_HEADERS ${CULPRIT_CUDA_HEADERS}
            PATH_SUFFIXES include targets/x86_64-linux/include)
  if(CULPRIT_${library}_HEADERS)
    target_include_directories(culprit_cuda_headers SYSTEM INTERFACE ${CULPRIT_${library}_HEADERS})
    target_compile_definitions(culprit_cuda_headers INTERFACE CULPRIT_WITH_${library})
  else()
    message(WARNING "${header} was not found, so the probes that call that library will say that they cannot run. "
                    "Set CULPRIT_${library}_HEADERS to the folder that holds it.")
  endif()
endfunction()
culprit_optional_headers(CUDNN cudnn.h)
culprit_optional_headers(CUBLAS cublas_v2.h)

set(kernels ${CMAKE_CURRENT_SOURCE_DIR}/kernels.ptx)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${kernels} framework.py)
file(READ ${kernels} ptx)
configure_file(ptx.h.in include/ptx.h @ONLY)
file(READ framework.py script)
configure_file(framework_script.h.in include/framework_script.h @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h probes/*.cpp probes/*.h)
add_executable(culprit-probe ${sources})
target_compile_definitions(culprit-probe PRIVATE CULPRIT_VERSION="${PROJECT_VERSION}")
target_include_directories(culprit-probe PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(culprit-probe PRIVATE culprit_probe_protocol culprit_cuda_headers ${CMAKE_DL_LIBS})

# The driver compiles the PTX when a probe runs. Assembling it here only proves that it can.
find_program(CULPRIT_PTXAS ptxas HINTS ${CULPRIT_CUDA_HEADERS}/.. PATH_SUFFIXES bin)
if(CULPRIT_PTXAS)
  foreach(gpu sm_75 sm_90)
    add_custom_command(OUTPUT ${gpu}.cubin DEPENDS ${kernels} VERBATIM
                       COMMAND ${CULPRIT_PTXAS} --warning-as-error --gpu-name ${gpu} -o ${gpu}.cubin ${kernels})
    target_sources(culprit-probe PRIVATE ${gpu}.cubin)
  endforeach()
else()
  message(WARNING "ptxas was not found, so the probes' kernels are not checked. Set CULPRIT_PTXAS to its path.")
endif()

# The worker must find the user's libraries and never the build's, so it needs only the C library and loses the run
# path that a toolchain may add. A sanitizer's runtime cannot do without that path.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_options(culprit-probe PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections,--strip-all)
  add_custom_command(
    TARGET culprit-probe POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:culprit-probe> -P ${CMAKE_CURRENT_SOURCE_DIR}/remove_run_path.cmake
    VERBATIM)
endif()
