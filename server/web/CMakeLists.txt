pkg_check_modules(MICROHTTPD REQUIRED IMPORTED_TARGET libmicrohttpd)

undercrust_library(web store import net-websocket-native Threads::Threads)
target_link_libraries(web PRIVATE PkgConfig::MICROHTTPD PkgConfig::JANSSON csv)
embed_texts(web server/web/routes.h WEB_TEXTS ${CMAKE_CURRENT_SOURCE_DIR}/style.css ${CMAKE_CURRENT_SOURCE_DIR}/shapes.svg)
