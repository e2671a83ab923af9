undercrust_test(pinned play)
add_custom_target(may-record COMMAND replays-pinned --before-recording)

# For tests/replays/portable/check.
add_executable(replay-flatten portable/flatten.c)
set_target_properties(replay-flatten PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(replay-flatten PRIVATE replay)
add_library(replay-simulate OBJECT portable/simulate.c portable/verify.c)

# After a change to the rules: cmake --build build --target record-jumbles
add_executable(jumbles-record record.c)
set_target_properties(jumbles-record PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(jumbles-record PRIVATE replay support)
add_custom_target(record-jumbles COMMAND jumbles-record ${CMAKE_CURRENT_SOURCE_DIR}/jumbles DEPENDS may-record)
