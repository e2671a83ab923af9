undercrust_library(level sim os PkgConfig::ZSTD)
