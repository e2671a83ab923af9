pkg_check_modules(SQLITE_FOR_TESTS REQUIRED IMPORTED_TARGET sqlite3)

add_library(rig STATIC rig.c raw.c os_program.c)
target_link_libraries(rig PUBLIC daemon play support)
target_link_options(rig INTERFACE LINKER:--wrap=catalog_load)

# An object library, so that its wrappers are always linked.
add_library(twins OBJECT twins.c)
target_link_libraries(twins PUBLIC rig)
target_link_options(twins INTERFACE LINKER:--wrap=daemon_update)
undercrust_test(one_place twins)
target_sources(loopback-one_place PRIVATE web/os_http.c)

foreach(name race race_links sockets rooms outfits playlist podium matching fairness leaving stalls places reloading upgrade daily descent party party_links scramble progress purchases identity guards hosting admin programs reference)
  undercrust_test(${name} rig)
endforeach()
target_link_libraries(loopback-hosting PRIVATE PkgConfig::SQLITE_FOR_TESTS)
target_link_libraries(loopback-upgrade PRIVATE PkgConfig::SQLITE_FOR_TESTS)
target_link_libraries(loopback-purchases PRIVATE PkgConfig::SQLITE_FOR_TESTS)
add_dependencies(loopback-purchases undercrust-server)
add_dependencies(loopback-programs undercrust-server undercrust-tool)
add_dependencies(loopback-progress undercrust-server)
add_dependencies(loopback-daily undercrust-tool)
