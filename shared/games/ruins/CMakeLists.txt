undercrust_library(ruins search)
