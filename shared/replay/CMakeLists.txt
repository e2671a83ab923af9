undercrust_library(replay level protocol os)
