culprit_library(culprit_input . culprit_base)
target_link_libraries(culprit_input PRIVATE LibXml2::LibXml2 LibArchive::LibArchive ZLIB::ZLIB BZip2::BZip2
                                            ${LZMA_LIBRARY} PkgConfig::zstd nlohmann_json::nlohmann_json)
set_source_files_properties(compression.cpp PROPERTIES COMPILE_OPTIONS "-idirafter;${LZMA_INCLUDE_DIR}")
target_compile_definitions(culprit_input PRIVATE ZLIB_CONST)
