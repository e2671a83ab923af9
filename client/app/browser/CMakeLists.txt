file(GLOB sources CONFIGURE_DEPENDS *.c)
if(NOT EMSCRIPTEN)
  # Plain C, which the native compiler and analyser check too.
  add_library(browser OBJECT ${sources})
  target_link_libraries(browser PRIVATE screens)
  return()
endif()

file(GLOB shared_sources CONFIGURE_DEPENDS ../*.c)
list(FILTER shared_sources EXCLUDE REGEX "\\.\\./(main|finder|hosting|os_.*)\\.c$")
add_executable(undercrust-browser ${sources} ${shared_sources})
target_link_libraries(undercrust-browser PRIVATE screens server_core store net-memory net-websocket)

# The functions of page.h that the page calls.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.h)
file(STRINGS page.h exports REGEX "^[a-z].*game_[a-z_]+\\(")
list(TRANSFORM exports REPLACE ".*(game_[a-z_]+)\\(.*" "_\\1")
list(JOIN exports "," exports)
set(bridge ${CMAKE_CURRENT_SOURCE_DIR}/bridge.js)
set_target_properties(undercrust-browser PROPERTIES OUTPUT_NAME game LINK_DEPENDS ${bridge})
target_link_options(undercrust-browser PRIVATE --js-library=${bridge} -sEXPORTED_FUNCTIONS=_main,_malloc,_free,${exports}
                    -sEXPORTED_RUNTIME_METHODS=FS,ccall,callMain -sINVOKE_RUN=0 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker
                    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=48MB -sTOTAL_STACK=8MB -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
                    -Wl,--wrap=calloc,--wrap=SDL_SetClipboardText,--wrap=SDL_SetTextInputRect,--wrap=SDL_SetWindowFullscreen)
