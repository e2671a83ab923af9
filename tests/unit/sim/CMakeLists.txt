add_library(stage STATIC stage.c)
target_link_libraries(stage PUBLIC support)

undercrust_test(movement stage)
undercrust_test(paris stage)
undercrust_test(properties protocol)
undercrust_test(modes games)
undercrust_test(numbers base m)
