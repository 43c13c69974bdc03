# QMetaObject::invokeMethodImpl(), in the overload for function objects.
string(CONCAT invoke _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeE
                     xPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE)

# Other builds leave it out, but tell the linter how to read it.
add_library(queued_calls STATIC EXCLUDE_FROM_ALL queued_calls.cpp)
target_compile_definitions(queued_calls PRIVATE CULPRIT_INVOKE_METHOD="${invoke}")
target_link_libraries(queued_calls PRIVATE Qt6::Core)
target_link_options(queued_calls INTERFACE LINKER:--wrap=${invoke})
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  target_link_libraries(culprit_gui INTERFACE queued_calls)
endif()
