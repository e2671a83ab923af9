undercrust_library(input games PkgConfig::SDL2 m)
