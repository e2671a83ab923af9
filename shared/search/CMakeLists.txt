undercrust_library(search level)
