undercrust_test(files play)
