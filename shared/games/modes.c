#include "shared/games/modes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/sim/fields.h"
#include "shared/sim/step.h"

#define MODE_ENTRY(name, id, definition) [id] = &(definition),

const ModeInfo *const MODES[MODE_LIMIT] = {MODE_TABLE(MODE_ENTRY)};

#define NEED(member) \
    if (!mode->member) return #member

static const char *classes_lack(const GameInfo *game) {
    for (ObjectKind kind = 0; kind < OBJECT_LIMIT; kind++) {
        const ObjectClass *class = game->objects[kind];
        if (class == NULL) continue;
        if (object_class(kind) == NULL || object_class(int_max(kind - 1, 0)) == NULL ||
            strcmp(class->name, object_class(kind)->name) != 0)
            return "the next free id for a class";
        if (class->role >= ROLE_ENEMY && (class->actor == NULL || class->actor->think == NULL))
            return "an enemy's behaviour";
    }
    return NULL;
}

const char *mode_lacks(const ModeInfo *mode) {
    NEED(name);
    NEED(title);
    NEED(loot);
    NEED(rules_version);
    NEED(view);
    NEED(min_players);
    NEED(max_players);
    NEED(boards[0].name);
    NEED(rules);
    NEED(rules->state);
    NEED(rules->begin);
    NEED(rules->join);
    NEED(rules->play);
    NEED(rules->fly);
    NEED(rules->judge);
    NEED(rules->fits);
    NEED(progress);
    NEED(progress->gear);
    NEED(progress->level);
    NEED(progress->clears_needed);
    NEED(game);
    NEED(game->title);
    NEED(game->chapter);
    NEED(game->objects[OBJECT_START]);
    NEED(game->stock[STOCK_TERRAIN]);
    NEED(game->stock[STOCK_THEME]);
    NEED(game->loot);
    NEED(game->starter);
    NEED(game->check);
    NEED(game->solve);
    NEED(game->pilot);
    if (MODES[mode->level_mode] == NULL || MODES[mode->level_mode]->game != mode->game) return "level_mode";
    if (mode->rules->state->size > WORLD_STATE_BYTES) return "room for its state";
    return classes_lack(mode->game);
}

Mode mode_of_game(const GameInfo *game) {
    Mode mode = 0;
    while (MODES[mode]->game != game) mode++;
    return mode;
}

Mode mode_of_next_game(Mode after) {
    int32_t chapter = after < 0 ? 1 : MODES[after]->game->chapter + 1;
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (MODES[mode]->game->chapter == chapter) return MODES[mode]->level_mode;
    return -1;
}

const Generator *generator_named(const char *id) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const Generator *generator = MODES[mode]->game->generator;
        if (generator != NULL && strcmp(generator->id, id) == 0) return generator;
    }
    return NULL;
}

// Before main(), in every program that knows the modes.
__attribute__((constructor)) static void check_modes(void) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const char *lack = MODES[mode] != NULL ? mode_lacks(MODES[mode]) : "a row in the table";
        if (lack == NULL) continue;
        fprintf(stderr, "the definition of mode %d lacks %s\n", mode, lack);
        abort();
    }
}
