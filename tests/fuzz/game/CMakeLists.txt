add_library(fake-net OBJECT fake_net.c)

undercrust_fuzzer(server 1000 fake-net daemon support)
undercrust_fuzzer(client 2000 fake-net play support)
undercrust_fuzzer(replay 1000 play support)
