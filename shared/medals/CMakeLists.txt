undercrust_library(medals replay search)
