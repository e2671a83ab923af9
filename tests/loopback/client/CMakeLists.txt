if(NOT UNDERCRUST_CLIENT)
  return()
endif()

add_library(window_driver STATIC driver.c ../os_program.c)
target_link_libraries(window_driver PUBLIC screens support)
target_compile_definitions(window_driver PRIVATE ${PLACES})

foreach(test playthrough joining level_file)
  undercrust_test(${test} window_driver)
  add_dependencies(client-${test} undercrust-server)
endforeach()
