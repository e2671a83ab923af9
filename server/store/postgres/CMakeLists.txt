pkg_check_modules(POSTGRES REQUIRED IMPORTED_TARGET libpq>=14)

undercrust_library(store-postgres store)
target_link_libraries(store-postgres PRIVATE PkgConfig::POSTGRES PkgConfig::SQLITE)
