undercrust_test(config daemon)
undercrust_test(os_log daemon)
