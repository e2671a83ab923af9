add_subdirectory(browser)
if(EMSCRIPTEN)
  return()
endif()

pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET libqrencode)

undercrust_library(app screens server_core store publish net-enet net-memory PkgConfig::QRENCODE)
add_executable(undercrust main.c)
target_link_libraries(undercrust PRIVATE app)
