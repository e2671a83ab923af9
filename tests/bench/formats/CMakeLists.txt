undercrust_bench(load import)
