undercrust_library(server_core import replay net store PkgConfig::SODIUM)
