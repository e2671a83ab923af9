undercrust_test(config server)
