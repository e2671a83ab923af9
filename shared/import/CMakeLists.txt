pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
find_library(CSV_LIBRARY csv REQUIRED)

undercrust_library(import games os)
file(GLOB tiled_sources CONFIGURE_DEPENDS tiled/*.c)
target_sources(import PRIVATE ${tiled_sources})
target_link_libraries(import PRIVATE PkgConfig::EXPAT PkgConfig::JANSSON PkgConfig::SODIUM PkgConfig::ZLIB
                                    PkgConfig::UTF8PROC ${CSV_LIBRARY} m)
