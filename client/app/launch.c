// From the command line to the first screen.
#include "client/app/app.h"
#include "shared/base/memory.h"
#include "shared/import/load.h"

static void start_errand(Shell *shell, const AppDef *def) {
    Errand errand = {.mode = def->mode, .daily = def->daily};
    TEXT_COPY(errand.room, def->room ? def->room : "");
    TEXT_COPY(errand.level, def->level ? def->level : "");
    TEXT_COPY(errand.run, def->run ? def->run : "");
    TEXT_COPY(errand.ghost, def->ghost ? def->ghost : "");
    errand_start(shell, def->connect, def->password ? def->password : "", errand);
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
    if (def->level && level_is_file_name(def->level)) {
        Level *level = level_load(def->level, error);
        if (!level) return false;
        level_free(level);
        connect_open(&app->shell, &(Destination){.kind = SERVER_SOLO}, practise_file);
    } else if (def->connect || def->level || def->room || def->mode >= 0 || def->run || def->ghost) {
        start_errand(&app->shell, def);
    }
    return true;
}
