undercrust_library(looks ui audio games)
file(GLOB game_sources CONFIGURE_DEPENDS */*.c)
target_sources(looks PRIVATE ${game_sources})
# The lighting's loops are worth vectorising, and nothing that is drawn needs exact rounding.
set_source_files_properties(ruins/light.c PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release,Browser>:-O3;-ffast-math>")
