add_library(fake-net OBJECT fake_net.c)

undercrust_fuzzer(server 1500 fake-net server support)
undercrust_fuzzer(client 4000 fake-net play support)
undercrust_fuzzer(replay 4000 play support)
