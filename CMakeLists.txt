cmake_minimum_required(VERSION 3.21)
project(Undercrust VERSION 0.2.0 LANGUAGES C)

option(UNDERCRUST_CLIENT "Build the game's window (needs SDL2)" ON)
option(UNDERCRUST_TESTS "Build the tests and benchmarks (needs cmocka)" ON)
option(UNDERCRUST_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions stay on in a release: they guard against programmers' mistakes and cost little.
set(CMAKE_C_FLAGS_RELEASE "-O2 -g")

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wold-style-definition -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wdouble-promotion
                    $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>)
add_compile_definitions(_GNU_SOURCE UNDERCRUST_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR})

if(EMSCRIPTEN)
  include(deploy/browser/libraries.cmake)
else()
  find_package(PkgConfig REQUIRED)
  find_package(Threads REQUIRED)
endif()
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)

# undercrust_library(NAME LIBRARY...): the C files of the current folder, and all that they may use.
function(undercrust_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# Programs find their files in ../share/undercrust, in the build folder as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/undercrust)
foreach(folder assets levels)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/undercrust/${folder} SYMBOLIC)
endforeach()

set(folders shared/base shared/sim shared/level shared/search shared/games shared/import
            shared/protocol shared/replay shared/medals shared/net server/store server/core client/play)
if(NOT EMSCRIPTEN)
  list(APPEND folders server/web server/publish server/daemon client/tool)
endif()
if(UNDERCRUST_CLIENT)
  pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
  pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET SDL2_image)
  pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET SDL2_ttf)
  pkg_check_modules(SDL2_MIXER REQUIRED IMPORTED_TARGET SDL2_mixer)
  add_compile_definitions(SDL_DISABLE_IMMINTRIN_H) # most of the time that it takes to read SDL.h
  list(APPEND folders client/view client/audio client/input client/ui client/games client/editor client/screens client/app)
endif()
foreach(folder ${folders})
  add_subdirectory(${folder})
endforeach()
if(EMSCRIPTEN)
  add_subdirectory(tests/browser)
  return()
endif()
add_subdirectory(deploy)

# Everything that lands in bin/, without the tests.
add_custom_target(programs DEPENDS undercrust-server undercrust-tool $<$<BOOL:${UNDERCRUST_CLIENT}>:undercrust>)

if(UNDERCRUST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
