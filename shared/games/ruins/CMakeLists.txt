undercrust_library(ruins search)

file(GLOB rooms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/descent/*.txt)
embed_texts(ruins shared/games/ruins/descent_parts.h DESCENT_TEXTS ${rooms})
