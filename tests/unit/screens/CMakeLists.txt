if(NOT UNDERCRUST_CLIENT)
  return()
endif()

foreach(test settings field scores text title widgets)
  undercrust_test(${test} screens)
endforeach()
undercrust_test(sdl_traps screens)
