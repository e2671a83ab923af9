undercrust_test(messages protocol)
undercrust_test(names protocol)
undercrust_test(newer_server play net-memory)
