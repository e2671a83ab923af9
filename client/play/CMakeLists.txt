undercrust_library(play medals replay net PkgConfig::JANSSON m)
