undercrust_library(support import net PkgConfig::CMOCKA)
