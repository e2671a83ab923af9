add_subdirectory(model)
undercrust_library(editor editor_model ui protocol)
add_subdirectory(tiled_project)
