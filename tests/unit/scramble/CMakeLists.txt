undercrust_test(rules level)
undercrust_test(arenas import os)
target_sources(scramble-arenas PRIVATE round.c)
