add_library(net_rig STATIC rig.c rogue.c os_caller.c)
target_link_libraries(net_rig PUBLIC net-memory web support)

undercrust_test(cipher net)
undercrust_test(identity net Threads::Threads)
undercrust_test(delivery net_rig)
undercrust_test(handshake net_rig)
undercrust_test(guards net_rig)
undercrust_test(sockets net_rig)
