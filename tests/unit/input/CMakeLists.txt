if(NOT UNDERCRUST_CLIENT)
  return()
endif()

undercrust_test(bindings input)
undercrust_test(devices input)
undercrust_test(drop input)
