if(NOT UNDERCRUST_CLIENT)
  return()
endif()

foreach(test keyboard profile os_alone)
  undercrust_test(${test} window_driver)
  add_dependencies(desk-${test} undercrust-server)
endforeach()
