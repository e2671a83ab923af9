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

# An object library, so that its dial_start() is always the one that is linked.
add_library(theatre OBJECT theatre.c)
target_link_libraries(theatre PUBLIC window_driver rig)
foreach(function app_frame os_now_us os_sleep_us text_draw ui_sprite SDL_RenderCopy SDL_RenderFillRect)
  target_link_options(theatre INTERFACE LINKER:--wrap=${function})
endforeach()

foreach(test boards full_rooms handover hints walk)
  undercrust_test(${test} theatre)
endforeach()
