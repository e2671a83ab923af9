undercrust_library(support import net-enet net-websocket-native PkgConfig::CMOCKA)
