undercrust_test(pinned replay)

# After a change to the rules or to a room: cmake --build build --target record-descent
add_executable(descent-record record.c)
set_target_properties(descent-record PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(descent-record PRIVATE games replay)
add_custom_target(record-descent COMMAND descent-record ${CMAKE_CURRENT_SOURCE_DIR}/pair.run DEPENDS may-record)
