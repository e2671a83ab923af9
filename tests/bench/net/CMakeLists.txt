undercrust_bench(transport net)
