undercrust_test(campaign level replay)
