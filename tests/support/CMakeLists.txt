undercrust_library(support level PkgConfig::CMOCKA)
