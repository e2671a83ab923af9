if(NOT UNDERCRUST_CLIENT)
  return()
endif()

undercrust_test(edits editor_model)
undercrust_test(drafts editor_model)
undercrust_test(in_place editor_model)
undercrust_test(tiled_project tiled_project)
undercrust_test(window editor)
