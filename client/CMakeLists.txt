add_executable(undercrust main.c)
target_link_libraries(undercrust PRIVATE screens)
add_dependencies(undercrust undercrust-server) # solo play starts it
