undercrust_library(paris search)

file(GLOB segments CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/daily/*.txt)
embed_texts(paris shared/games/paris/daily.h DAILY_TEXTS ${segments})
