undercrust_bench(ruins games os)
undercrust_bench(raids import os)
