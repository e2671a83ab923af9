undercrust_library(net os PkgConfig::SODIUM PkgConfig::UTF8PROC)
add_subdirectory(enet)
add_subdirectory(memory)
add_subdirectory(websocket)
