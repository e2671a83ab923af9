pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)

undercrust_library(daemon store-postgres server_core net-enet publish PkgConfig::INIH PkgConfig::SODIUM Threads::Threads)

add_executable(undercrust-server main.c)
target_link_libraries(undercrust-server PRIVATE daemon)
