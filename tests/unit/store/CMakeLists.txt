pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)

add_library(store-samples STATIC samples.c)
target_link_libraries(store-samples PUBLIC store support PkgConfig::SQLITE)

undercrust_test(boards store-samples)
