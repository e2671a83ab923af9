pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)

add_library(store-samples STATIC samples.c os_trouble.c)
target_link_libraries(store-samples PUBLIC store net support PkgConfig::SQLITE)

undercrust_test(boards store-samples)
undercrust_test(players store-samples)
undercrust_test(safety store-samples)
undercrust_test(kept store-samples)
