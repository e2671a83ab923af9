undercrust_test(campaign medals)
