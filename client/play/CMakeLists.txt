undercrust_library(play replay net PkgConfig::JANSSON m)
