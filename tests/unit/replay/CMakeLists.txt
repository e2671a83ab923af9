undercrust_test(files play)
undercrust_test(growth replay)
