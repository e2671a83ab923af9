undercrust_library(ui view)
