// The replays in the profile's folder.
#include <errno.h>
#include <stdio.h>

#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { FILE_NAME_SIZE = 512 };

typedef struct {
    Path folder;
    char (*names)[FILE_NAME_SIZE];
    int count;
    int doomed; // the one that the player is being asked about
    List list;
} Shelf;

static void add_file(void *context, const char *relative) {
    Shelf *shelf = context;
    const char *extension = strrchr(relative, '.');
    if (!extension || SDL_strcasecmp(extension, REPLAY_EXTENSION) != 0) return;
    shelf->names = memory_grow(shelf->names, shelf->count, FILE_NAME_SIZE);
    text_copy(shelf->names[shelf->count++], FILE_NAME_SIZE, relative);
}

static void watch(App *app, const Shelf *shelf, int index) {
    Error error;
    Replay *replay = replay_read(path_join(shelf->folder.text, shelf->names[index]).text, &error);
    if (replay)
        watch_open(app, replay);
    else
        popup_tell(app, "Replay", error.text);
}

static bool erase(App *app, void *context, int choice, const char *typed, Error *error) {
    (void)app, (void)choice, (void)typed;
    Shelf *shelf = context;
    if (remove(path_join(shelf->folder.text, shelf->names[shelf->doomed]).text) != 0)
        return error_set(error, "It cannot be deleted: %s.", strerror(errno));
    memmove(shelf->names + shelf->doomed, shelf->names + shelf->doomed + 1,
            (size_t)(--shelf->count - shelf->doomed) * FILE_NAME_SIZE);
    return true;
}

static void frame(App *app, void *state) {
    Shelf *shelf = state;
    Ui *ui = &app->ui;
    SDL_Rect page = page_begin(app, "Replays"), box = ui_panel(ui, box_centred(page, 380, page.h));
    ui_text(ui, cut_bottom(&box, 10), STYLE(SMALL, COLOUR_FAINT, CENTRE), shelf->folder.text);
    if (shelf->count == 0)
        empty_note(ui, box, "Nothing saved yet",
                   "Choose a row of a board and save it, and the run will be here to watch.");
    ui_list(ui, box, &shelf->list, shelf->count, ROW_HEIGHT);
    int chosen = -1, doomed = -1;
    for (int i = shelf->list.first; i < shelf->list.end; i++) {
        SDL_Rect row = list_row(&shelf->list, i), bin = cut_right(&row, 44);
        Spot spot = ui_row(ui, row, false), binned = ui_row(ui, bin, false);
        ui_textf(ui, box_inset(row, 8, 0), STYLE(BODY, row_ink(spot, COLOUR_CREAM), LEFT), "▶  %.*s",
                 (int)(strlen(shelf->names[i]) - strlen(REPLAY_EXTENSION)), shelf->names[i]);
        ui_text(ui, bin, STYLE(SMALL, row_ink(binned, COLOUR_MUTED), CENTRE), "Delete");
        if (spot.pressed) chosen = i;
        if (binned.pressed) doomed = shelf->doomed = i;
    }
    if (page_end(app))
        app_pop(app);
    else if (chosen >= 0)
        watch(app, shelf, chosen);
    else if (doomed >= 0)
        popup_ask(app, &(PopupDef){.title = "Delete this replay?",
                                   .text = shelf->names[doomed],
                                   .choices = {"Delete"},
                                   .grave = true,
                                   .chosen = erase,
                                   .context = shelf});
}

static void close_shelf(App *app, void *state) {
    (void)app;
    free(((Shelf *)state)->names);
}

void replays_open(App *app) {
    static const ScreenClass CLASS = {
        .name = "replays", .state_size = sizeof(Shelf), .frame = frame, .close = close_shelf};
    Shelf *shelf = app_push(app, &CLASS);
    shelf->folder = path_join(app->profile.folder.text, "replays");
    Error error;
    if (os_exists(shelf->folder.text) && !os_walk(shelf->folder.text, add_file, shelf, &error))
        app_toast(app, "%s", error.text);
}
