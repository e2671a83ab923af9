undercrust_test(solve level)
