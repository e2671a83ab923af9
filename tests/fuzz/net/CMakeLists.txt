undercrust_fuzzer(transport 3000 net-enet)
target_sources(fuzz-transport PRIVATE ../../unit/net/rogue.c ../../support/os_socket.c)

undercrust_fuzzer(websocket 5000 web)
target_sources(fuzz-websocket PRIVATE ../../unit/net/os_caller.c)
