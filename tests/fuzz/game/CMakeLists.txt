undercrust_fuzzer(server 1000 net-memory daemon support)
undercrust_fuzzer(client 2000 net-memory play support)
undercrust_fuzzer(replay 1000 play support)
undercrust_fuzzer(upload 300 server_core support)
