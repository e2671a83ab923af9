#include <stdio.h>

#include "client/app/finder.h"
#include "client/app/flags.h"

enum { EXIT_USAGE = 2 };

static int fail(Error *error, int status) {
    text_make_plain(error->text);
    fprintf(stderr, "undercrust: %s\n", error->text);
    return status;
}

int main(int argc, char **argv) {
    AppDef def = {.finder = &NATIVE_FINDER};
    Error error;
    FlagsResult flags = flags_read(argc, argv, &def, &error);
    if (flags != FLAGS_READ) return flags == FLAGS_ANSWERED ? EXIT_SUCCESS : fail(&error, EXIT_USAGE);
    App *app = app_create(&def, &error);
    if (!app) return fail(&error, EXIT_FAILURE);
    while (app_frame(app)) {
    }
    app_destroy(app);
    SDL_Quit();
    return EXIT_SUCCESS;
}
