pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

undercrust_library(server replay net store web PkgConfig::INIH PkgConfig::SODIUM Threads::Threads)

add_executable(undercrust-server main.c)
target_link_libraries(undercrust-server PRIVATE server)
