file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(undercrust-tool ${sources})
target_link_libraries(undercrust-tool PRIVATE import play net-enet net-websocket-native PkgConfig::JANSSON)
