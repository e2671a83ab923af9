undercrust_bench(daily games os)
