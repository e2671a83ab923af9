undercrust_library(server_core import replay net store PkgConfig::SODIUM)
file(GLOB order_sources CONFIGURE_DEPENDS orders/*.c)
target_sources(server_core PRIVATE ${order_sources})
