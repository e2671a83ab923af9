undercrust_library(app screens server_core store net-enet net-memory)
add_executable(undercrust main.c)
target_link_libraries(undercrust PRIVATE app)
