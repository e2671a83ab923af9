include(embed.cmake)

add_library(base STATIC bits.c error.c fixed.c hash.c href.c memory.c text.c)

# Apart from base, so that the simulation cannot reach the operating system.
file(GLOB sources CONFIGURE_DEPENDS os_*.c)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/os_system\\.c$") # client/app/browser has its own
endif()
add_library(os STATIC ${sources})
target_link_libraries(os PUBLIC base Threads::Threads)
