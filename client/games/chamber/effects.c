// What the Chamber's events look like: ink, dust, and Xylo's sparks.
#include "client/games/chamber/painting.h"

enum { GLAD_TICKS = 50 };

static const Burst PUFFS = {.count = 3,
                            .sprite = "lab/puff",
                            .scatter = {5, 1},
                            .drift = {0, -0.15F},
                            .speed = 0.6F,
                            .drag = 0.06F,
                            .life = 18};
static const Burst SPLAT = {.count = 1, .sprite = "lab/splat", .life = 20};
static const Burst DROPS = {.count = 6,
                            .colour = {18, 18, 20, 255},
                            .size = 3,
                            .scatter = {4, 4},
                            .drift = {0, -1},
                            .speed = 2,
                            .gravity = 0.16F,
                            .life = 32};
static const Burst GORE = {.count = 6,
                           .colour = {140, 27, 53, 255},
                           .size = 2,
                           .scatter = {4, 4},
                           .drift = {0, -1},
                           .speed = 2,
                           .gravity = 0.16F,
                           .life = 26};
static const Burst GLINTS = {
    .count = 4, .colour = {248, 246, 239, 255}, .size = 2, .scatter = {6, 4}, .speed = 2.4F, .life = 10};
static const Burst CONFETTI = {.count = 26,
                               .colour = {119, 119, 123, 255},
                               .size = 3,
                               .scatter = {6, 10},
                               .drift = {0, -1.6F},
                               .speed = 2.6F,
                               .gravity = 0.08F,
                               .drag = 0.04F,
                               .life = 50};

static void sparkle(Stage *stage, int32_t slot, SDL_FPoint at, int count, float speed) {
    char name[32];
    SDL_snprintf(name, sizeof name, "%s/spark", xylo_sheet(slot));
    Burst sparks = {.count = count, .sprite = name, .speed = speed, .drag = 0.08F, .life = 8 + 8 * speed};
    stage_burst(stage, &sparks, at);
}

static void xylo_event(XyloAnimation *lab, Stage *stage, const Scene *scene, const Event *event) {
    SDL_FPoint at = event_place(event), heart = {at.x, at.y - 8};
    bool own = event->who == scene->slot;
    switch ((EventKind)event->kind) {
    case EVENT_JUMPED:
    case EVENT_LANDED:
        lab->stretch = event->kind == EVENT_JUMPED ? 0.25F : -0.28F;
        stage_burst(stage, &PUFFS, at);
        break;
    case EVENT_BOUNCED: stage_burst(stage, &PUFFS, at); break;
    case EVENT_BONKED:
        for (int i = 0; i < 5; i++) stage_burst(stage, &GLINTS, heart);
        stage_shake(stage, own ? 2 : 0);
        break;
    case EVENT_GRABBED: lab->stretch = 0.14F; break;
    case EVENT_HURT:
        lab->hurt_ticks = XYLO_HURT_TICKS;
        sparkle(stage, event->who, heart, 9, 2.2F);
        stage_shake(stage, own ? 4 : 0);
        break;
    case EVENT_DIED:
    case EVENT_SPLASHED:
        sparkle(stage, event->who, heart, 26, 3.4F);
        stage_burst(stage, &DROPS, at);
        stage_shake(stage, own ? 7 : 2);
        break;
    case EVENT_HEALED:
    case EVENT_FINISHED:
    case EVENT_UPGRADED:
        lab->glad_ticks = GLAD_TICKS;
        stage_burst(stage, &CONFETTI, at);
        sparkle(stage, event->who, at, 16, 2.6F);
        break;
    case EVENT_SPAWNED:
    case EVENT_REVIVED:
        lab->stretch = 0.5F;
        sparkle(stage, event->who, heart, 10, 1.6F);
        break;
    case EVENT_SWITCHED:
        sparkle(stage, event->who, at, 10, 2);
        stage_shake(stage, 1.5F);
        break;
    case EVENT_SHOT_STOPPED:
        if (event->who >= 0)
            sparkle(stage, event->who, at, 3, 1.2F);
        else
            stage_burst(stage, &GORE, at);
        break;
    default: break;
    }
}

static void opened(ChamberDrawState *lab, Stage *stage, const Event *event) {
    stage_burst(stage, &PUFFS, event_place(event));
    if (event->what == OBJECT_CRACKED)
        stage_burst(stage, &DROPS, event_place(event));
    else
        lab->opening_ticks[(uint32_t)event->serial % LEVEL_MAX_BARRIERS] = DOOR_OPENING_TICKS;
}

static bool is_boss(const Event *event) {
    return chamber_sort(event->what) == SORT_BOSS;
}

static void burst(ChamberDrawState *lab, Stage *stage, SDL_FPoint at, bool boss) {
    for (int i = 0; i < (boss ? 9 : 1); i++) {
        SDL_FPoint part = {at.x + (float)((i + 1) % 3 * 20 - 20), at.y - (float)(i - i % 3) * 5};
        stage_burst(stage, &SPLAT, part);
        stage_burst(stage, &GORE, part);
        stage_burst(stage, &GORE, part);
        lab->stains[lab->stain_count++ % LAB_STAINS] = (SDL_Point){(int)part.x, (int)part.y};
    }
    stage_shake(stage, boss ? 9 : 2);
}

void lab_event(void *state, Stage *stage, const Scene *scene, const Event *event) {
    ChamberDrawState *lab = state;
    SDL_FPoint at = event_place(event), middle = {at.x, at.y - 7};
    switch ((EventKind)event->kind) {
    case EVENT_ENEMY_HURT:
    case EVENT_ENEMY_HATCHED: stage_burst(stage, &GORE, middle); break;
    case EVENT_ENEMY_UNHURT: stage_burst(stage, &GLINTS, middle); break;
    case EVENT_ENEMY_STUNNED:
    case EVENT_ENEMY_ENRAGED:
        stage_burst(stage, &PUFFS, at);
        stage_shake(stage, is_boss(event) ? 5 : 0);
        break;
    case EVENT_ENEMY_DIED: burst(lab, stage, middle, is_boss(event)); break;
    case EVENT_CRUMBLED: stage_burst(stage, &DROPS, middle); break;
    case EVENT_OPENED: opened(lab, stage, event); break;
    case EVENT_FLAG_RAISED: stage_burst(stage, &PUFFS, (SDL_FPoint){at.x, at.y + 8}); break;
    case EVENT_ROOM_CHANGED:
        lab->stain_count = 0;
        lab->award_ticks = scene->world->head.loot > 0 ? AWARD_TICKS : 0;
        lab->award_at = at;
        stage_burst(stage, &CONFETTI, middle);
        stage_burst(stage, &DROPS, middle);
        stage_shake(stage, 3);
        break;
    default: xylo_event(&lab->xylos[(uint32_t)event->who % PARTY_MAX], stage, scene, event);
    }
}
