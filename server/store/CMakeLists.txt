pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.37)

undercrust_library(store replay net os)
target_link_libraries(store PRIVATE PkgConfig::SQLITE PkgConfig::UTF8PROC PkgConfig::JANSSON PkgConfig::SODIUM)
if(NOT EMSCRIPTEN)
  add_subdirectory(postgres)
endif()

file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/db/*.sql)
embed_texts(store server/store/schema.h MIGRATIONS ${scripts})
