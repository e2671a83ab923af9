pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet)
undercrust_library(net os PkgConfig::ENET PkgConfig::SODIUM PkgConfig::UTF8PROC)
