undercrust_test(bests play)
undercrust_test(events play)
undercrust_test(profile play)
undercrust_test(saving play)
