undercrust_bench(transport net-enet)
