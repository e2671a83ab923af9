find_library(WSLAY wslay REQUIRED)
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET GLOBAL nettle)
undercrust_library(net-websocket-native net-websocket ${WSLAY} PkgConfig::NETTLE)
# Outside a browser, this is the Line that the carrier talks to.
target_link_libraries(net-websocket PUBLIC net-websocket-native)
