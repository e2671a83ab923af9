pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)

add_library(store-samples STATIC samples.c os_trouble.c)
target_link_libraries(store-samples PUBLIC store net support PkgConfig::SQLITE)
target_compile_definitions(store-samples PRIVATE KEPT_DIR="${CMAKE_CURRENT_SOURCE_DIR}/kept")

undercrust_test(boards store-samples)
undercrust_test(players store-samples)
undercrust_test(safety store-samples)
undercrust_test(kept store-samples)
undercrust_test(parties store-samples)
undercrust_test(browse store-samples)
undercrust_test(courses store-samples)
undercrust_test(replays store-samples)
undercrust_test(erasing store-samples)
undercrust_test(members store-samples)

undercrust_test_program(shared store-samples)
undercrust_on_postgres(store store-shared store-boards store-players store-parties store-browse store-courses store-replays store-members)
