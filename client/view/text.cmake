# Unifont draws every script that the game's own typefaces lack.
foreach(font unifont unifont_upper)
  string(TOUPPER ${font}_PATH variable)
  find_file(${variable} NAMES ${font}.otf ${font}.ttf PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES opentype/unifont truetype/unifont unifont OTF TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set_property(SOURCE text.c APPEND PROPERTY COMPILE_DEFINITIONS ${variable}="${${variable}}")
endforeach()
