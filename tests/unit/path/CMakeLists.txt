undercrust_test(search sim)
undercrust_test(files movingai)
undercrust_test(reference movingai)
