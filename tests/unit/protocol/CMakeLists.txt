undercrust_test(messages protocol)
undercrust_test(names protocol)
