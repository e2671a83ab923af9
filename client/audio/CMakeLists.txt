undercrust_library(audio play os PkgConfig::SDL2 PkgConfig::SDL2_MIXER m)
