undercrust_library(support level net PkgConfig::CMOCKA)
