pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)

undercrust_bench(board store PkgConfig::SQLITE)
