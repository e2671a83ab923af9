undercrust_fuzzer(transport 3000 net support)
target_sources(fuzz-transport PRIVATE ../../unit/net/rogue.c)
