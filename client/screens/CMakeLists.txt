undercrust_library(screens looks editor import PkgConfig::JANSSON)
file(GLOB screen_sources CONFIGURE_DEPENDS desk/*.c menus/*.c game/*.c)
target_sources(screens PRIVATE ${screen_sources})
