pkg_check_modules(SQLITE_FOR_TESTS REQUIRED IMPORTED_TARGET sqlite3)

add_library(rig STATIC rig.c raw.c os_program.c)
target_link_libraries(rig PUBLIC daemon play support)

foreach(name race race_links rooms outfits podium matching fairness leaving stalls places reloading daily descent party party_links scramble progress purchases identity guards hosting admin programs reference)
  undercrust_test(${name} rig)
endforeach()
target_link_libraries(loopback-hosting PRIVATE PkgConfig::SQLITE_FOR_TESTS)
target_link_libraries(loopback-purchases PRIVATE PkgConfig::SQLITE_FOR_TESTS)
add_dependencies(loopback-purchases undercrust-server)
add_dependencies(loopback-programs undercrust-server undercrust-tool)
add_dependencies(loopback-progress undercrust-server)
add_dependencies(loopback-daily undercrust-tool)
