undercrust_library(server_core replay net store PkgConfig::SODIUM)
