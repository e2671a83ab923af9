#include "client/audio/listener.h"

#include <math.h>

#include "client/audio/sounds.h"

enum {
    NEAR_PX = 64,     // nothing fades within this,
    EARSHOT_PX = 420, // and little is heard beyond this: most of a screen away
    FULL_PAN_PX = 220,
    WALK_STRIDE_PX = 32,
    CLIMB_STRIDE_PX = 16,
    MAX_ENGINES = 3,
    WIND_KEY = 1 + WORLD_MAX_ACTORS, // after the engines'
};

static const float WIDEST_PAN = 0.8F; // a sound in one ear alone is tiring on headphones
static const float TEAMMATE_GAIN = 0.6F, NEWS_GAIN = 0.5F, RUN_SECONDS = 1.5F;
static const float CALM_PX_A_TICK = 3, GALE_PX_A_TICK = 6;

static const SoundSet *sounds_in(const Listener *listener, const Scene *scene) {
    return listener->sounds_of(scene->world->head.mode);
}

// The gain and the pan of a sound at this point.
static SoundDef placed(const SoundSet *sounds, const Scene *scene, float x, float y) {
    float across = x - scene->focus_x, distance = hypotf(across, y - scene->focus_y) / (float)sounds->earshot;
    float nearness = fmaxf(0, fminf(1, (EARSHOT_PX - distance) / (EARSHOT_PX - NEAR_PX)));
    return (SoundDef){.gain = nearness * sqrtf(nearness),
                      .pan = WIDEST_PAN * fmaxf(-1, fminf(across / FULL_PAN_PX, 1))};
}

// Without a speed, a sound of several takes is also detuned a little. Those of one take are tunes.
static void start(Listener *listener, const char *name, SoundDef play) {
    play.sound = name ? bank_find(listener->bank, name) : NULL;
    if (!play.sound || play.gain <= 0) return;
    int32_t *plays = &listener->plays[play.sound - listener->bank->sounds];
    play.take = *plays = (*plays + 1) % play.sound->take_count;
    if (play.speed == 0)
        play.speed =
            play.sound->take_count > 1 ? 0.96F + (float)random_below(&listener->random, 81) / 1000 : 1;
    mixer_play(listener->mixer, play);
}

void listener_cue(Listener *listener, Cue cue) {
    start(listener, sound_of_cue(cue),
          (SoundDef){.rank = cue >= CUE_JINGLE_WON ? RANK_JINGLE : RANK_OWN, .gain = 1});
}

// ---- Events

static bool by_a_player(const Event *event) {
    return event->kind <= EVENT_FINISHED || event->kind == EVENT_SHOT_RETURNED;
}

// What concerns the whole party is heard from any distance.
static bool is_news(const SoundSet *sounds, const Event *event) {
    switch (event->kind) {
    case EVENT_DIED:
    case EVENT_REVIVED:
    case EVENT_PINGED:
    case EVENT_SWITCHED:
    case EVENT_FINISHED:
    case EVENT_RUSH:
    case EVENT_FLAG_RAISED:
    case EVENT_ROOM_CHANGED: return true;
    default: return !by_a_player(event) && sounds_of_object(sounds, event->what)->carries;
    }
}

// Each of a run is a step up a scale that has no third, and so suits major and minor. The top is a trill.
static float next_in_run(Listener *listener) {
    static const float SEMITONES[] = {0, 2, 5, 7, 12, 14, 17, 19};
    listener->run = listener->run_seconds > 0 ? listener->run + 1 : 0;
    if (listener->run == COUNT_OF(SEMITONES)) listener->run -= 2;
    listener->run_seconds = RUN_SECONDS;
    return exp2f(SEMITONES[listener->run] / 12);
}

void listener_event(Listener *listener, const Scene *scene, const Event *event) {
    const SoundSet *sounds = sounds_in(listener, scene);
    SoundDef play = placed(sounds, scene, (float)event->x / FIXED_ONE, (float)event->y / FIXED_ONE);
    bool loot = event->kind == EVENT_PICKED_UP && event->what == MODES[scene->level->mode]->game->loot;
    if (by_a_player(event) && event->who == scene->slot) {
        play = (SoundDef){.rank = RANK_OWN, .gain = 1, .speed = loot ? next_in_run(listener) : 0};
    } else if (is_news(sounds, event)) {
        play.rank = RANK_WARNING;
        play.gain = fmaxf(play.gain, NEWS_GAIN);
    } else if (event->kind == EVENT_ENEMY_WARNED) {
        play.rank = RANK_WARNING;
        play.gain = sqrtf(play.gain); // it carries further
    } else {
        play.rank = event->kind == EVENT_SHOT_STOPPED ? RANK_AMBIENT : RANK_CROWD;
        play.gain *= by_a_player(event) ? TEAMMATE_GAIN : 1;
    }
    if (loot && play.speed == 0) play.speed = 1;
    start(listener, sound_of_event(sounds, scene, event), play);
}

// ---- What goes on

// In pixels a tick; 0 off the ground.
static float pace_of(const Figure *player) {
    bool afoot = player->state == PLAYER_RUNNING || player->state == PLAYER_CLIMBING;
    return afoot ? hypotf(player->vx, player->vy) : 0;
}

static void hear_feet(Listener *listener, const Scene *scene, const Figure *player, float seconds) {
    const SoundSet *sounds = sounds_in(listener, scene);
    bool climbing = player->state == PLAYER_CLIMBING;
    float *to_step = &listener->to_step[player->id], pace = pace_of(player);
    *to_step -= pace * TICKS_PER_SECOND * seconds / (climbing ? CLIMB_STRIDE_PX : WALK_STRIDE_PX);
    if (pace == 0) *to_step = 0.4F; // the first step comes early, but not on top of a landing
    if (*to_step > 0) return;
    *to_step = 1 + fmodf(*to_step, 1);
    SoundDef play = placed(sounds, scene, player->x, player->y);
    play.rank = player->own ? RANK_OWN : RANK_AMBIENT;
    play.gain *= player->own ? 1 : TEAMMATE_GAIN;
    start(listener, climbing ? sounds->usual[EVENT_GRABBED] : sounds->step, play);
}

static void hear_wind(Listener *listener, const Scene *scene, const Figure *player) {
    const char *name = sounds_in(listener, scene)->wind;
    float haste = fminf(1, (fabsf(player->vx) - CALM_PX_A_TICK) / (GALE_PX_A_TICK - CALM_PX_A_TICK));
    const Sound *wind = name && player->own && haste > 0 ? bank_find(listener->bank, name) : NULL;
    if (wind)
        mixer_hold(listener->mixer, WIND_KEY,
                   (SoundDef){.sound = wind, .rank = RANK_OWN, .gain = haste, .speed = 0.8F + haste / 2});
}

typedef struct {
    int32_t key;
    const char *name;
    SoundDef play;
} Engine;

// Keeps the loudest, in order. An engine's pitch follows its speed, and drops as it goes by.
static void consider_engine(Engine engines[MAX_ENGINES], const SoundSet *sounds, const Scene *scene,
                            const Figure *car) {
    const char *name = sounds->object(car->kind)->engine;
    if (!name) return;
    Engine engine = {1 + car->id, name, placed(sounds, scene, car->x, car->y)};
    float approach = -car->vx * fmaxf(-1, fminf((car->x - scene->focus_x) / NEAR_PX, 1));
    engine.play.gain *= engine.play.gain;
    float revs = fabsf(car->vx) / (float)(1 + sounds->object(car->kind)->extra_gears);
    engine.play.speed = (0.8F + 0.4F * revs + 0.02F * (float)(car->id % 4)) * exp2f(approach / 20);
    for (int32_t i = 0; i < MAX_ENGINES; i++) {
        if (engine.play.gain <= engines[i].play.gain) continue;
        Engine quieter = engines[i];
        engines[i] = engine;
        engine = quieter;
    }
}

void listener_update(Listener *listener, const Scene *scene, float seconds) {
    listener->run_seconds = fmaxf(0, listener->run_seconds - seconds);
    if (!scene) return;
    Engine engines[MAX_ENGINES] = {0};
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type == FIGURE_ACTOR) consider_engine(engines, sounds_in(listener, scene), scene, figure);
        // A finished world stands still, with its players in mid-stride.
        if (figure->type == FIGURE_PLAYER && !figure->ghost && !figure->away &&
            scene->world->head.outcome == OUTCOME_PLAYING) {
            hear_feet(listener, scene, figure, seconds);
            hear_wind(listener, scene, figure);
        }
    }
    for (Engine *engine = engines; engine < engines + MAX_ENGINES && engine->key != 0; engine++) {
        engine->play.sound = bank_find(listener->bank, engine->name);
        if (engine->play.sound) mixer_hold(listener->mixer, engine->key, engine->play);
    }
}
