undercrust_fuzzer(level 20000 import)
undercrust_fuzzer(href 50000 base)
