if(NOT UNDERCRUST_CLIENT)
  return()
endif()

add_library(window_driver STATIC driver.c ../os_program.c)
target_link_libraries(window_driver PUBLIC app support)
target_compile_definitions(window_driver PRIVATE ${PLACES})

foreach(test playthrough joining level_file hosting)
  undercrust_test(${test} window_driver)
endforeach()
target_sources(client-hosting PRIVATE ../web/os_http.c)
target_link_libraries(client-hosting PRIVATE net-websocket-native)
add_dependencies(client-joining undercrust-server)

# An object library, so that its wrappers are always linked.
add_library(harness OBJECT harness.c assets.c)
target_link_libraries(harness PUBLIC window_driver rig)
foreach(function app_frame os_now_us os_sleep_us text_draw ui_sprite ui_sprite_frame
                 SDL_RenderCopy SDL_RenderFillRect SDL_RenderFillRects SDL_RenderClear software_light software_enlarge
                 IMG_Load aseprite_read bank_load)
  target_link_options(harness INTERFACE LINKER:--wrap=${function})
endforeach()

foreach(test boards camp career community daily_menu evening full_rooms handover hints invites links publishing relic_cards rivals upsets walk)
  undercrust_test(${test} harness)
endforeach()
undercrust_test(moving harness twins)
target_sources(client-invites PRIVATE ../web/os_http.c)
target_link_options(client-career PRIVATE LINKER:--wrap=audio_cue)

add_library(phone OBJECT phone.c)
target_link_libraries(phone PUBLIC harness)
target_link_options(phone INTERFACE LINKER:--wrap=SDL_GetWindowSize)
foreach(test touch_desk touch_menus touch_play)
  undercrust_test(${test} phone harness)
endforeach()
target_link_libraries(client-walk PRIVATE phone)
