// From the command line to the first screen.
#include "client/screens/screens.h"
#include "shared/base/memory.h"
#include "shared/import/load.h"

static void join_as_told(App *app) {
    const AppDef *def = &app->def;
    (def->connect ? rooms_open : levels_open_solo)(app);
    if (!def->level && !def->room && def->mode < 0) return;
    JoinMessage join = {.mode = def->mode, .ready = def->level || !def->connect};
    TEXT_COPY(join.level, def->level ? def->level : "");
    TEXT_COPY(join.room, def->room ? def->room : "");
    game_join(app, &join);
}

static void practise_file(App *app) {
    Error error;
    Level *level = level_load(app->def.level, &error);
    if (level)
        game_practise(app, level, app->def.level);
    else
        popup_tell(app, "Broken level", error.text);
}

bool launch(App *app, Error *error) {
    const AppDef *def = &app->def;
    title_open(app);
    if (def->edit) return edit_open(app, def->edit, error);
    if (def->replay) {
        Replay *replay = replay_read(def->replay, error);
        if (replay) watch_open(app, replay);
        return replay;
    }
    Destination destination = {.kind = def->connect ? SERVER_REMOTE : SERVER_SOLO};
    TEXT_COPY(destination.address, def->connect ? def->connect : "");
    TEXT_COPY(destination.password, def->password ? def->password : "");
    if (def->level && level_is_file_name(def->level)) {
        Level *level = level_load(def->level, error);
        if (!level) return false;
        level_free(level);
        connect_open(app, &destination, practise_file);
    } else if (def->connect || def->level || def->room || def->mode >= 0) {
        connect_open(app, &destination, join_as_told);
    }
    return true;
}
