pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)

undercrust_bench(board store-postgres PkgConfig::SQLITE)
undercrust_bench(shelves store support PkgConfig::SQLITE)

undercrust_bench(kills play net-enet PkgConfig::SQLITE)
target_sources(bench-kills PRIVATE os_victim.c)
add_dependencies(bench-kills undercrust-server)
add_test(NAME store-kills COMMAND bench-kills 3)
