undercrust_library(ui view input)
