#include "client/play/playback.h"

#include <math.h>

#include "client/play/events.h"
#include "shared/base/memory.h"
#include "shared/level/build.h"

// A seek starts from the last bookmark before it.
enum { BOOKMARK_TICKS = 15 * TICKS_PER_SECOND, MAX_BOOKMARKS = WORLD_MAX_TICKS / BOOKMARK_TICKS + 1 };

typedef struct {
    ReplayCursor cursor;
    World world;
} Moment;

struct Playback {
    const Replay *replay;
    Level *dealt;       // may be NULL
    const Level *level; // that, or else the replay's
    PathScratch *scratch;
    double tick;
    Track track; // empty while it is simulated
    EventQueue events;
    Moment *bookmarks[MAX_BOOKMARKS];
    Moment now;
    World before;
};

static void keep_bookmark(Playback *playback) {
    Moment **bookmark = &playback->bookmarks[playback->now.world.head.tick / BOOKMARK_TICKS];
    if (*bookmark == NULL) *bookmark = memory_copy(&playback->now, sizeof(Moment));
}

Playback *playback_create(const Replay *replay, PathScratch *scratch) {
    Playback *playback = memory_alloc(1, sizeof *playback);
    playback->replay = replay;
    playback->dealt = level_dealt(replay->level, replay->head.seed);
    playback->level = playback->dealt != NULL ? playback->dealt : replay->level;
    playback->scratch = scratch;
    if (!replay_is_current(replay)) playback->track = replay_track(replay);
    playback->now.cursor = replay_cursor(replay);
    world_init(&playback->now.world, playback->level, replay->head.mode, replay->head.seed);
    keep_bookmark(playback);
    playback_seek(playback, 0);
    return playback;
}

void playback_destroy(Playback *playback) {
    if (playback == NULL) return;
    for (int32_t i = 0; i < MAX_BOOKMARKS; i++) free(playback->bookmarks[i]);
    free(playback->track.points);
    level_free(playback->dealt);
    free(playback);
}

bool playback_simulated(const Playback *playback) {
    return playback->track.count == 0;
}

double playback_tick(const Playback *playback) {
    return playback->tick;
}

// Without the rules, the level is shown as it begins, less its enemies and platforms, whose moves are not
// known.
static void set_stage(Playback *playback) {
    const Level *level = playback->level;
    int32_t room =
        playback->track
            .points[int_min((int32_t)playback->tick / REPLAY_POSE_TICKS, playback->track.count - 1)]
            .room;
    room = int_min(room, int_max(level->room_count - 1, 0));
    World *world = &playback->now.world;
    world_init(world, level->room_count > 0 ? level->rooms[room] : level, playback->replay->head.mode, 0);
    world->head.room = room;
    world->head.tick = (int32_t)playback->tick;
    for (int32_t i = 0; i < world->head.actor_count; i++) world->actors[i].state = ACTOR_GONE;
}

static void go_to(Playback *playback, double tick, bool with_events) {
    playback->tick = fmin(fmax(tick, 0), playback->replay->head.ticks);
    if (!playback_simulated(playback)) {
        set_stage(playback);
        return;
    }
    Moment *now = &playback->now;
    while (now->world.head.tick < fmax(playback->tick, 1) && replay_cursor_next(&now->cursor)) {
        Events events;
        world_copy(&playback->before, &now->world);
        world_step(&now->world, playback->level, now->cursor.inputs, playback->scratch, &events);
        if (with_events) event_queue_add(&playback->events, events.items, events.count);
        if (now->world.head.tick % BOOKMARK_TICKS == 0) keep_bookmark(playback);
    }
}

void playback_advance(Playback *playback, double ticks) {
    go_to(playback, playback->tick + fmax(ticks, 0), true);
}

void playback_seek(Playback *playback, double tick) {
    int32_t mark = (int32_t)fmin(fmax(tick - 1, 0), playback->replay->head.ticks) / BOOKMARK_TICKS;
    while (playback->bookmarks[mark] == NULL) mark--;
    playback->now = *playback->bookmarks[mark];
    world_copy(&playback->before, &playback->now.world);
    playback->events = (EventQueue){0};
    go_to(playback, tick, false);
}

static void add_tracked_players(const Playback *playback, Scene *scene) {
    const Track *track = &playback->track;
    int32_t index = int_min((int32_t)playback->tick / REPLAY_POSE_TICKS, track->count - 1);
    const TrackPoint *from = &track->points[index],
                     *to = &track->points[int_min(index + 1, track->count - 1)];
    scene->tick = (float)playback->tick;
    for (int32_t slot = WORLD_MAX_PLAYERS - 1; slot >= 0; slot--) {
        Figure *figure = scene_add_pose(scene, from->poses[slot], to->poses[slot], REPLAY_POSE_TICKS,
                                        (float)(playback->tick - index * REPLAY_POSE_TICKS));
        if (figure == NULL) continue;
        figure->id = scene->slot = slot;
        figure->ghost = false;
        figure->state_ticks = scene->tick;
        scene->focus_x = figure->x;
        scene->focus_y = figure->y;
    }
}

void playback_scene(const Playback *playback, Scene *scene) {
    const World *world = &playback->now.world;
    const Replay *replay = playback->replay;
    int32_t slot = 0;
    for (int32_t i = WORLD_MAX_PLAYERS - 1; i >= 0; i--)
        if (world->players[i].state != PLAYER_ABSENT) slot = i;
    scene_from_worlds(scene, playback->level, playback_simulated(playback) ? &playback->before : world, world,
                      (float)fmin(fmax(playback->tick + 1 - world->head.tick, 0), 1), slot);
    if (!playback_simulated(playback)) add_tracked_players(playback, scene);
    for (Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type == FIGURE_PLAYER) {
            figure->name = replay->head.names[figure->id];
            figure->own = figure->id == scene->slot;
        }
}

bool playback_next_event(Playback *playback, Event *event) {
    return event_queue_next(&playback->events, event);
}
