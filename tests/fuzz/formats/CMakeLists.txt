undercrust_fuzzer(level 20000 import)
