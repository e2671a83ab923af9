add_subdirectory(ui)
