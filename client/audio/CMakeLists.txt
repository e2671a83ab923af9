undercrust_library(audio play)
