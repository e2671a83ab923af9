# The libraries of the browser client, built from the sources that deploy/browser/sources unpacks. Each is given the
# name that pkg-config gives it natively, and has only the parts that the game uses.
set(FROM ${PROJECT_BINARY_DIR}/sources)
set(MADE ${PROJECT_BINARY_DIR}/include)
include_directories(SYSTEM ${MADE})

macro(pkg_check_modules)
endmacro()
add_library(threads INTERFACE)
add_library(Threads::Threads ALIAS threads)

# source_library(NAME PACKAGE FILES GLOB... [HEADERS FOLDER...] [DEFINE MACRO...] [USES LIBRARY...] [FAST])
function(source_library name package)
  cmake_parse_arguments(PARSE_ARGV 2 ARG FAST "" "FILES;HEADERS;DEFINE;USES")
  list(TRANSFORM ARG_FILES PREPEND ${FROM}/${package}/)
  list(TRANSFORM ARG_HEADERS PREPEND ${FROM}/${package}/)
  file(GLOB sources ${ARG_FILES})
  add_library(${package} STATIC ${sources})
  add_library(PkgConfig::${name} ALIAS ${package})
  set_target_properties(${package} PROPERTIES C_EXTENSIONS ON COMPILE_OPTIONS "-w;$<IF:$<BOOL:${ARG_FAST}>,-O2,-Oz>")
  target_compile_definitions(${package} PRIVATE NDEBUG _GNU_SOURCE ${ARG_DEFINE})
  target_include_directories(${package} SYSTEM PUBLIC ${ARG_HEADERS})
  target_link_libraries(${package} PUBLIC ${ARG_USES})
endfunction()

# made_header(TEMPLATE NAME=VALUE...): fills in a header as the library's own build would.
function(made_header template header)
  foreach(setting ${ARGN})
    string(REPLACE "=" ";" setting ${setting})
    set(${setting})
  endforeach()
  configure_file(${FROM}/${template} ${MADE}/${header} @ONLY)
endfunction()

set(sdl_folders . atomic audio cpuinfo events file haptic joystick libm locale power render sensor stdlib thread timer video
                audio/emscripten filesystem/emscripten joystick/emscripten locale/emscripten video/emscripten loadso/dlopen
                render/opengles2 render/software sensor/dummy thread/generic timer/unix video/yuv2rgb audio/disk audio/dummy
                hidapi)
list(TRANSFORM sdl_folders REPLACE "(.+)" "src/\\1/*.c")
source_library(SDL2 libsdl2 FAST FILES ${sdl_folders} HEADERS include DEFINE SDL_HAVE_YUV=0 SDL_HAVE_RLE=0 SDL_HAVE_BLIT_AUTO=0)
source_library(SDL2_IMAGE libsdl2-image FAST FILES IMG*.c HEADERS . DEFINE LOAD_PNG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0 USES libsdl2)
source_library(SDL2_MIXER libsdl2-mixer FAST FILES src/*.c src/codecs/music_ogg_stb.c src/codecs/load_*.c src/codecs/mp3utils.c
               HEADERS include src src/codecs DEFINE MUSIC_OGG OGG_USE_STB USES libsdl2)

file(CONFIGURE OUTPUT ${MADE}/freetype_modules.h CONTENT "FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
")
source_library(ZLIB zlib FILES adler32.c crc32.c inf*.c zutil.c HEADERS . DEFINE DYNAMIC_CRC_TABLE)
source_library(FREETYPE freetype HEADERS include USES zlib
               FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftglyph.c src/base/ftinit.c
                     src/base/ftstroke.c src/base/ftsystem.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c
                     src/pshinter/pshinter.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c
               DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB FT_CONFIG_MODULES_H="freetype_modules.h")
source_library(SDL2_TTF libsdl2-ttf FILES SDL_ttf.c HEADERS . USES libsdl2 freetype)

made_header(fribidi/lib/fribidi-config.h.in fribidi-config.h SIZEOF_INT=4)
source_library(FRIBIDI fribidi FILES lib/*.c HEADERS lib DEFINE HAVE_STRINGIZE STDC_HEADERS HAVE_STDLIB_H HAVE_STRING_H)
made_header(jansson/src/jansson_config.h.in jansson_config.h json_inline=inline json_have_long_long=1 json_have_localeconv=0
            json_have_atomic_builtins=0 json_have_sync_builtins=0)
file(CONFIGURE OUTPUT ${MADE}/jansson_private_config.h CONTENT "#define HAVE_STDINT_H 1\n")
source_library(JANSSON jansson FAST FILES src/*.c HEADERS src DEFINE HAVE_CONFIG_H)
made_header(libsodium/src/libsodium/include/sodium/version.h.in sodium/version.h SODIUM_LIBRARY_VERSION_MAJOR=0
            SODIUM_LIBRARY_VERSION_MINOR=0)
source_library(SODIUM libsodium FAST HEADERS src/libsodium/include src/libsodium/include/sodium
               FILES src/libsodium/sodium/[cru]*.c src/libsodium/randombytes/*.c src/libsodium/crypto_*/*.c
                     src/libsodium/crypto_*/*/*.c src/libsodium/crypto_*/*/*/*.c
               DEFINE CONFIGURED NATIVE_LITTLE_ENDIAN HAVE_WEAK_SYMBOLS)
target_include_directories(libsodium PRIVATE ${MADE}/sodium)
file(CONFIGURE OUTPUT ${MADE}/expat_config.h CONTENT "")
source_library(EXPAT expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c HEADERS expat/lib
               DEFINE BYTEORDER=1234 XML_DEV_URANDOM XML_NS XML_DTD XML_GE=1 XML_CONTEXT_BYTES=1024)
source_library(CSV libcsv FILES libcsv.c HEADERS .)
set(CSV_LIBRARY libcsv CACHE STRING "")
source_library(UTF8PROC utf8proc FILES utf8proc.c HEADERS .)
source_library(ZSTD libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c HEADERS lib
               DEFINE ZSTD_NO_INLINE ZSTD_NO_TRACE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
# Without a write-ahead log, the database is one whole file between any two frames.
source_library(SQLITE sqlite3 FILES sqlite3.c HEADERS .
               DEFINE SQLITE_THREADSAFE=0 SQLITE_OMIT_WAL SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED SQLITE_OMIT_JSON
                      SQLITE_OMIT_SHARED_CACHE SQLITE_OMIT_UTF16 SQLITE_TEMP_STORE=3 SQLITE_MAX_MMAP_SIZE=0)
