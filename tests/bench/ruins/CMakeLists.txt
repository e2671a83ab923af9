undercrust_bench(ruins level)
