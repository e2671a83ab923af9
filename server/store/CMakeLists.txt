pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.37)

# The files of db/, in order, become the array MIGRATIONS.
file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/db/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script ${scripts})
  file(READ ${script} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters ${hex})
  string(APPEND rows "    (const char[]){${characters} 0},\n")
endforeach()
file(CONFIGURE OUTPUT migrations.c CONTENT [[
#include "server/store/schema.h"

const char *const MIGRATIONS[] = {
${rows}    NULL,
};
]])

undercrust_library(store protocol os)
target_sources(store PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/migrations.c)
target_link_libraries(store PRIVATE PkgConfig::SQLITE)
