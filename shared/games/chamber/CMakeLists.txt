undercrust_library(chamber search)
