pkg_check_modules(FRIBIDI REQUIRED IMPORTED_TARGET fribidi)

undercrust_library(view play os PkgConfig::SDL2 PkgConfig::SDL2_IMAGE PkgConfig::SDL2_TTF PkgConfig::JANSSON
                   PkgConfig::UTF8PROC PkgConfig::FRIBIDI m)
# The lighting's loops are worth vectorising, and nothing that is drawn needs exact rounding.
set_source_files_properties(../games/ruins/light.c PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3;-ffast-math>")
file(GLOB painters CONFIGURE_DEPENDS ../games/*/*.c)
target_sources(view PRIVATE ${painters})
include(text.cmake)
