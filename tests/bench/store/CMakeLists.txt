pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)

undercrust_bench(board store-postgres PkgConfig::SQLITE)
undercrust_bench(shelves store support PkgConfig::SQLITE)

undercrust_bench(kills play net-enet PkgConfig::SQLITE)
target_sources(bench-kills PRIVATE os_victim.c)
add_dependencies(bench-kills undercrust-server)
add_test(NAME store-kills COMMAND bench-kills 3)

undercrust_bench(members play support Threads::Threads)
target_sources(bench-members PRIVATE fleet.c faults.c outages.c speeds.c os_relay.c os_victim.c)
add_dependencies(bench-members undercrust-server)
add_test(NAME postgres-faults COMMAND ${PROJECT_SOURCE_DIR}/tests/postgres run $<TARGET_FILE:bench-members> faults 2)
set_tests_properties(postgres-faults PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
