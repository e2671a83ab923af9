add_library(tiled_project STATIC files.c)
target_link_libraries(tiled_project PUBLIC import PkgConfig::JANSSON)

# `cmake --build build --target tiled-project` makes assets/tiled again from the tables and the sprites.
add_executable(make-tiled-project main.c pictures.c)
target_link_libraries(make-tiled-project PRIVATE tiled_project editor)
add_custom_target(tiled-project COMMAND ${CMAKE_COMMAND} -E env SDL_VIDEODRIVER=dummy
                                        $<TARGET_FILE:make-tiled-project> ${PROJECT_SOURCE_DIR}/assets/tiled)
