undercrust_fuzzer(transport 3000 net-enet)
target_sources(fuzz-transport PRIVATE ../../unit/net/rogue.c ../../support/os_socket.c)
