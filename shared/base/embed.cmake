# embed_texts(TARGET HEADER ARRAY FILE...): compiles the files into TARGET as ARRAY, strings and then NULL, which
# HEADER declares.
function(embed_texts target header array)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  foreach(file ${ARGN})
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters ${hex})
    string(APPEND texts "    (const char[]){${characters} 0},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${array}.c CONTENT [[
#include "${header}"

const char *const ${array}[] = {
${texts}    NULL,
};
]])
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${array}.c)
endfunction()
