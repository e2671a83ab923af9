add_executable(undercrust main.c)
target_link_libraries(undercrust PRIVATE screens)
