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
} ReplayList;

static void add_file(void *context, const char *relative) {
    ReplayList *replays = context;
    const char *extension = strrchr(relative, '.');
    if (!extension || SDL_strcasecmp(extension, REPLAY_EXTENSION) != 0) return;
    replays->names = memory_grow(replays->names, replays->count, FILE_NAME_SIZE);
    text_copy(replays->names[replays->count++], FILE_NAME_SIZE, relative);
}

static void list_files(Ui *ui, ReplayList *replays) {
    Error error;
    replays->count = 0;
    if (os_exists(replays->folder.text) && !os_walk(replays->folder.text, add_file, replays, &error))
        ui_toast(ui, "%s", error.text);
}

static Path path_of(const ReplayList *replays, int index) {
    return path_join(replays->folder.text, replays->names[index]);
}

static void watch(Shell *shell, const char *path) {
    Error error;
    Replay *replay = replay_read(path, &error);
    if (replay)
        watch_open(shell, replay);
    else
        popup_tell(shell, "Replay", error.text);
}

static bool erase(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)shell, (void)choice, (void)typed;
    ReplayList *replays = context;
    if (remove(path_of(replays, replays->doomed).text) != 0)
        return error_set(error, "It cannot be deleted: %s.", strerror(errno));
    memmove(replays->names + replays->doomed, replays->names + replays->doomed + 1,
            (size_t)(--replays->count - replays->doomed) * FILE_NAME_SIZE);
    return true;
}

static void download_button(Shell *shell, SDL_Rect box, const char *path) {
    Widget widget = ui_row(&shell->ui, box, false);
    ui_text(&shell->ui, box, STYLE(SMALL, row_ink(widget, COLOUR_MUTED), CENTRE), "Download");
    if (widget.pressed) shell->browser->download(path);
}

static void frame(Shell *shell, void *state) {
    ReplayList *replays = state;
    Ui *ui = &shell->ui;
    SDL_Rect page = page_begin(ui, "Replays"), box = ui_panel(ui, box_centred(page, 380, page.h));
    if (!shell->browser)
        ui_text(ui, cut_bottom(&box, 10), STYLE(SMALL, COLOUR_FAINT, CENTRE), replays->folder.text);
    else if (ui_button(ui, box_centred(cut_bottom(&box, ROW_HEIGHT + GAP), 120, ROW_HEIGHT), "Open a file"))
        shell->browser->pick(replays->folder.text, REPLAY_EXTENSION);
    if (replays->count == 0)
        empty_note(ui, box, "Nothing saved yet",
                   "Choose a row of a board and save it, and the run will be here to watch.");
    ui_list(ui, box, &replays->list, replays->count, ROW_HEIGHT);
    int chosen = -1, doomed = -1;
    for (int i = replays->list.first; i < replays->list.end; i++) {
        SDL_Rect row = list_row(&replays->list, i), bin = cut_right(&row, 44);
        SDL_Rect copy = cut_right(&row, shell->browser ? 56 : 0);
        Widget widget = ui_row(ui, row, false), binned = ui_row(ui, bin, false);
        ui_textf(ui, box_inset(row, 8, 0), STYLE(BODY, row_ink(widget, COLOUR_CREAM), LEFT), "▶  %.*s",
                 (int)(strlen(replays->names[i]) - strlen(REPLAY_EXTENSION)), replays->names[i]);
        ui_text(ui, bin, STYLE(SMALL, row_ink(binned, COLOUR_MUTED), CENTRE), "Delete");
        if (shell->browser) download_button(shell, copy, path_of(replays, i).text);
        if (widget.pressed) chosen = i;
        if (binned.pressed) doomed = replays->doomed = i;
    }
    if (page_end(shell))
        screen_pop(shell);
    else if (chosen >= 0)
        watch(shell, path_of(replays, chosen).text);
    else if (doomed >= 0)
        popup_ask(shell, &(PopupDef){.title = "Delete this replay?",
                                     .text = replays->names[doomed],
                                     .choices = {"Delete"},
                                     .grave = true,
                                     .chosen = erase,
                                     .context = replays});
}

static void event(Shell *shell, void *state, const SDL_Event *event) {
    if (event->type != SDL_DROPFILE) return;
    list_files(&shell->ui, state);
    watch(shell, event->drop.file);
}

static void close_replays(Shell *shell, void *state) {
    (void)shell;
    free(((ReplayList *)state)->names);
}

void replays_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "replays",
                                      .state_size = sizeof(ReplayList),
                                      .frame = frame,
                                      .event = event,
                                      .close = close_replays};
    ReplayList *replays = screen_push(shell, &CLASS);
    replays->folder = path_join(shell->user.profile.folder.text, "replays");
    list_files(&shell->ui, replays);
}
