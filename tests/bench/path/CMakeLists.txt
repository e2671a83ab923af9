add_library(movingai STATIC movingai.c)
target_link_libraries(movingai PUBLIC sim os m)
undercrust_bench(path movingai)
