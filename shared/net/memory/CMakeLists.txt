undercrust_library(net-memory net)
