pkg_check_modules(FRIBIDI REQUIRED IMPORTED_TARGET fribidi)

undercrust_library(view play os PkgConfig::SDL2 PkgConfig::SDL2_IMAGE PkgConfig::SDL2_TTF PkgConfig::JANSSON
                   PkgConfig::UTF8PROC PkgConfig::FRIBIDI m)
include(text.cmake)
