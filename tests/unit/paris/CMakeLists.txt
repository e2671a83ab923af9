undercrust_test(campaign medals)
undercrust_test(daily games)
