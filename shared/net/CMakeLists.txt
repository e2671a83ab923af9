undercrust_library(net os PkgConfig::SODIUM PkgConfig::UTF8PROC)
add_subdirectory(enet)
add_subdirectory(memory)
target_link_libraries(net INTERFACE net-enet)
