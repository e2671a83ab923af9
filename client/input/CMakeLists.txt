undercrust_library(input sim PkgConfig::SDL2 m)
