add_library(net_rig STATIC rig.c)
target_link_libraries(net_rig PUBLIC net support)

undercrust_test(delivery net_rig)
