undercrust_library(paris search)
