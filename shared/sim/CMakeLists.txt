file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(sim STATIC ${sources})
target_link_libraries(sim PUBLIC base)
