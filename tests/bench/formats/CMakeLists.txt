undercrust_bench(load level)
