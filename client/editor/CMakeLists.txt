add_subdirectory(model)
undercrust_library(editor editor_model looks protocol)
if(EMSCRIPTEN)
  set_source_files_properties(solver.c PROPERTIES HEADER_FILE_ONLY ON) # client/app/browser has its own
else()
  add_subdirectory(tiled_project)
endif()
