undercrust_library(protocol games PkgConfig::UTF8PROC)
