// From the command line to the first screen.
#include "client/app/app.h"
#include "shared/base/memory.h"
#include "shared/import/load.h"

static void join_as_told(Shell *shell) {
    const AppDef *def = &((App *)shell)->def;
    (def->connect ? rooms_open : levels_open_solo)(shell);
    if (!def->level && !def->room && def->mode < 0) return;
    JoinMessage join = {.mode = def->mode, .ready = def->level || !def->connect};
    TEXT_COPY(join.level, def->level ? def->level : "");
    TEXT_COPY(join.room, def->room ? def->room : "");
    game_join(shell, &join);
}

static void practise_file(Shell *shell) {
    const char *file = ((App *)shell)->def.level;
    Error error;
    Level *level = level_load(file, &error);
    if (level)
        game_practise(shell, level, file);
    else
        popup_tell(shell, "Broken level", error.text);
}

bool launch(App *app, Error *error) {
    const AppDef *def = &app->def;
    title_open(&app->shell);
    if (def->edit) return edit_open(&app->shell, def->edit, error);
    if (def->replay) {
        Replay *replay = replay_read(def->replay, error);
        if (replay) watch_open(&app->shell, replay);
        return replay;
    }
    Destination destination = {.kind = def->connect ? SERVER_REMOTE : SERVER_SOLO};
    TEXT_COPY(destination.address, def->connect ? def->connect : "");
    TEXT_COPY(destination.password, def->password ? def->password : "");
    if (def->level && level_is_file_name(def->level)) {
        Level *level = level_load(def->level, error);
        if (!level) return false;
        level_free(level);
        connect_open(&app->shell, &destination, practise_file);
    } else if (def->connect || def->level || def->room || def->mode >= 0) {
        connect_open(&app->shell, &destination, join_as_told);
    }
    return true;
}
