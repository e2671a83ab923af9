undercrust_test(pinned lab_rig replay)

# After a change to the rules or to a room: cmake --build build --target record-chamber
add_executable(chamber-record record.c)
set_target_properties(chamber-record PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(chamber-record PRIVATE lab_rig replay)
add_custom_target(record-chamber COMMAND chamber-record ${CMAKE_CURRENT_SOURCE_DIR}/long.run DEPENDS may-record)
