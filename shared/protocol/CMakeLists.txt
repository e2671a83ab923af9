undercrust_library(protocol sim PkgConfig::UTF8PROC)
