undercrust_test(pinned replay)

# After a change to the rules or to a dungeon: cmake --build build --target record-ruins
add_executable(ruins-record record.c)
set_target_properties(ruins-record PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_compile_definitions(ruins-record PRIVATE ${PLACES})
target_link_libraries(ruins-record PRIVATE import replay)
add_custom_target(record-ruins COMMAND ruins-record DEPENDS may-record)
