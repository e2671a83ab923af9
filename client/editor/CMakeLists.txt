add_subdirectory(model)
undercrust_library(editor editor_model looks protocol)
add_subdirectory(tiled_project)
