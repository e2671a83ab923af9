undercrust_library(support import net-enet PkgConfig::CMOCKA)
