undercrust_library(support import store-postgres net-enet net-websocket-native PkgConfig::CMOCKA)
