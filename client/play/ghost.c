#include "client/play/playback.h"

#include "shared/base/memory.h"

typedef struct {
    Pose pose;
    int32_t state_since;
} Footprint;

struct Ghost {
    char name[NAME_SIZE];
    int32_t character;
    int32_t ticks_apart, count;
    Footprint *prints;
    int32_t splits[LEVEL_MAX_MARKERS];
};

static void simulate(Ghost *ghost, const Replay *replay, PathScratch *scratch) {
    World *world = memory_alloc(1, sizeof *world);
    world_init(world, replay->level, replay->head.mode, replay->head.seed);
    for (ReplayCursor cursor = replay_cursor(replay); replay_cursor_next(&cursor);) {
        Events events;
        world_step(world, replay->level, cursor.inputs, scratch, &events);
        const Player *player = &world->players[0];
        ghost->character = player->character;
        ghost->prints[ghost->count++] = (Footprint){player_pose(player), player->state_since};
        for (const Event *event = events.items; event < events.items + events.count; event++)
            if (event->kind == EVENT_CHECKPOINT && event->who == 0 && ghost->splits[event->serial] == 0)
                ghost->splits[event->serial] = world->head.tick;
    }
    free(world);
}

Ghost *ghost_create(const Replay *replay, PathScratch *scratch) {
    Ghost *ghost = memory_alloc(1, sizeof *ghost);
    TEXT_COPY(ghost->name, replay->head.names[0]);
    ghost->prints = memory_alloc((size_t)replay->head.ticks + 2, sizeof(Footprint));
    ghost->count = 1;
    ghost->ticks_apart = replay_is_current(replay) ? 1 : REPLAY_POSE_TICKS;
    if (replay_is_current(replay)) {
        simulate(ghost, replay, scratch);
        return ghost;
    }
    Track track = replay_track(replay);
    for (; ghost->count < track.count; ghost->count++)
        ghost->prints[ghost->count].pose = track.points[ghost->count].poses[0];
    free(track.points);
    return ghost;
}

void ghost_destroy(Ghost *ghost) {
    if (ghost != NULL) free(ghost->prints);
    free(ghost);
}

void ghost_add_to_scene(const Ghost *ghost, int32_t id, Scene *scene) {
    int32_t index = int_min((int32_t)scene->tick / ghost->ticks_apart, ghost->count - 1);
    const Footprint *from = &ghost->prints[index], *to = &ghost->prints[int_min(index + 1, ghost->count - 1)];
    Figure *figure = scene_add_pose(scene, from->pose, to->pose, ghost->ticks_apart,
                                    scene->tick - (float)(index * ghost->ticks_apart));
    if (figure == NULL) return;
    figure->id = id;
    figure->kind = ghost->character;
    figure->name = ghost->name;
    figure->state_ticks = scene->tick - (float)from->state_since;
}

int32_t ghost_split(const Ghost *ghost, int32_t marker) {
    return marker >= 0 && marker < LEVEL_MAX_MARKERS && ghost->splits[marker] > 0 ? ghost->splits[marker]
                                                                                  : -1;
}
