undercrust_library(net-websocket net)
if(NOT EMSCRIPTEN)
  add_subdirectory(native)
endif()
