undercrust_library(games sim)

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
  get_filename_component(folder ${list} DIRECTORY)
  get_filename_component(game ${folder} NAME)
  add_subdirectory(${game})
  target_link_libraries(games PUBLIC ${game})
endforeach()

# The engine declares MODES and this table defines it, so the linker goes round these libraries more than once.
target_link_libraries(sim INTERFACE $<LINK_ONLY:games>)
set_target_properties(games PROPERTIES LINK_INTERFACE_MULTIPLICITY 4)
