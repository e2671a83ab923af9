undercrust_test(files play)
undercrust_test(growth replay)
undercrust_test(suspect replay)
target_sources(replay-suspect PRIVATE script.c)
