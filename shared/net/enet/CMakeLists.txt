pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)
undercrust_library(net-enet net PkgConfig::ENET)
