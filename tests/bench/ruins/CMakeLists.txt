undercrust_bench(ruins games os)
