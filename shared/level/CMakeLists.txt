undercrust_library(level sim PkgConfig::ZSTD)
