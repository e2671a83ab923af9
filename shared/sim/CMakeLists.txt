undercrust_library(sim base)
