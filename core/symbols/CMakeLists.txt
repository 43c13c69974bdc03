culprit_library(culprit_symbols . culprit_base)
target_include_directories(culprit_symbols SYSTEM PRIVATE ${LLVM_DEMANGLE_HEADERS})
target_link_libraries(culprit_symbols PRIVATE ${LLVM_DEMANGLE_LIBRARY} elfutils::dw ZLIB::ZLIB)
