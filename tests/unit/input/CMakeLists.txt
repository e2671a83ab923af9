if(NOT UNDERCRUST_CLIENT)
  return()
endif()

undercrust_test(bindings looks)
undercrust_test(devices looks)
undercrust_test(drop looks)
