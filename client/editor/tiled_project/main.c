// make-tiled-project FOLDER: writes the Tiled project. The build's target tiled-project runs it.
#include <SDL_image.h>
#include <stdio.h>

#include "client/editor/tiled_project/files.h"
#include "client/editor/tiled_project/pictures.h"
#include "client/games/looks.h"
#include "shared/base/os.h"

static _Noreturn void fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(EXIT_FAILURE);
}

static void write_file(void *folder, const char *name, const char *text) {
    Path path = path_join(folder, name);
    Error error;
    if (!os_make_folder(path_parent(path.text).text, &error) ||
        !os_write_file(path.text, text, strlen(text), FILE_ORDINARY, &error))
        fail(error.text);
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') fail("Usage: make-tiled-project FOLDER");
    tiled_project_visit(write_file, argv[1]);

    Error error;
    Canvas *canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, &error);
    Sprites *sprites = canvas != NULL ? sprites_load(canvas, &error) : NULL;
    if (sprites == NULL) fail(error.text);
    View *view = view_create(canvas, sprites, painter_of);
    for (SheetKind sheet = 0; sheet < SHEET_COUNT; sheet++) {
        char name[64];
        snprintf(name, sizeof name, "undercrust-%s.png", SHEETS[sheet].name);
        SDL_Surface *picture = tileset_picture(canvas, view, sprites, sheet);
        if (IMG_SavePNG(picture, path_join(argv[1], name).text) != 0) fail(IMG_GetError());
        SDL_FreeSurface(picture);
    }
    view_destroy(view);
    sprites_free(sprites);
    canvas_destroy(canvas);
    return EXIT_SUCCESS;
}
