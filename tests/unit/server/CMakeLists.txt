undercrust_test(config server)
undercrust_test(os_log server)
