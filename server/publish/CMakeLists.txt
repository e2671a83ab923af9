undercrust_library(publish server_core web)
