undercrust_library(play level protocol)
