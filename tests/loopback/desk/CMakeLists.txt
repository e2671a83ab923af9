if(NOT UNDERCRUST_CLIENT)
  return()
endif()

foreach(test keyboard profile os_alone)
  undercrust_test(${test} window_driver)
endforeach()
add_dependencies(desk-keyboard undercrust-server)
