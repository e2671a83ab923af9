// What events look like, and the trails that things leave.
#include <stdio.h>

#include "client/games/ruins/painting.h"

enum { POP_TICKS = 14, REFUSAL_TICKS = 24, ARMED_TICKS = 80 };

static const SDL_Color GOLD = {255, 194, 51, 255}, ICE = {180, 255, 246, 255}, BLOOD = {207, 47, 63, 255},
                       STONE = {156, 157, 153, 255}, ACID = {140, 198, 83, 255}, EMBER = {247, 128, 31, 255},
                       EARTH = {156, 102, 61, 255};
static const Glow WARM = {1.1F, 0.85F, 0.4F}, COLD = {0.3F, 1, 1.3F};
static const Burst DUST = {
    .count = 5, .sprite = "ruins/dust", .scatter = {3, 2}, .speed = 0.7F, .drag = 0.08F, .life = 22};
static const Burst TWINKLES = {.count = 6,
                               .sprite = "effects/twinkle",
                               .scatter = {4, 4},
                               .drift = {0, -0.4F},
                               .speed = 1.1F,
                               .drag = 0.06F,
                               .life = 28};
static const Burst MENDING = {
    .count = 9, .sprite = "ruins/plus", .scatter = {9, 6}, .drift = {0, -0.6F}, .speed = 0.2F, .life = 36};
static const Burst BUBBLES = {
    .count = 1, .sprite = "ruins/bubble", .scatter = {5, 4}, .drift = {0, -0.4F}, .life = 30};

static void play(const RuinsPass *pass, const char *sprite, SDL_FPoint at, float ticks) {
    stage_burst(pass->stage, &(Burst){.count = 1, .sprite = sprite, .life = ticks}, at);
}

static void spray(const RuinsPass *pass, SDL_FPoint at, int count, float speed, SDL_Color colour) {
    stage_burst(pass->stage,
                &(Burst){.count = count,
                         .colour = colour,
                         .size = speed > 2 ? 3 : 2,
                         .drift = {0, -0.4F},
                         .speed = speed,
                         .gravity = 0.06F,
                         .drag = 0.07F,
                         .life = 12 + 6 * speed},
                at);
}

int32_t ruins_blow_angle(const RuinsPass *pass, SDL_FPoint at) {
    const Scene *scene = pass->scene;
    SDL_FPoint from = at;
    float least = INFINITY;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        float distance =
            figure->type == FIGURE_PLAYER ? hypotf(figure->x - at.x, figure->y - at.y) : INFINITY;
        if (distance >= least) continue;
        least = distance;
        from = figure_place(figure);
    }
    return angle_towards(from, at);
}

// Out of the far side of what was hit.
static void splatter(const RuinsPass *pass, SDL_FPoint at, int count, float speed, SDL_Color colour) {
    stage_burst(pass->stage,
                &(Burst){.count = count,
                         .colour = colour,
                         .size = 2,
                         .drift = place_towards((SDL_FPoint){0, -0.3F}, ruins_blow_angle(pass, at), speed),
                         .speed = speed / 2,
                         .gravity = 0.05F,
                         .drag = 0.1F,
                         .life = 22},
                at);
}

static void flash(const RuinsPass *pass, SDL_FPoint at, float radius, Glow glow, float ticks) {
    RaidEffects *game = &pass->ruins->game;
    if (!pass->stage->options.flashes) return;
    game->flashes[game->next_flash] = (Flash){{.at = at, .radius = radius, .glow = glow}, ticks, ticks};
    game->next_flash = (game->next_flash + 1) % RUINS_FLASHES;
}

static void stain(const RuinsPass *pass, SDL_FPoint at, const char *tag) {
    RaidEffects *game = &pass->ruins->game;
    game->stains[game->next_stain] = (Stain){ruins_sprite(pass, tag), place_moved(at, 0, 3)};
    game->next_stain = (game->next_stain + 1) % RUINS_STAINS;
}

static void shake(const RuinsPass *pass, SDL_FPoint at, float pixels) {
    if (stage_sees(pass->stage, at.x, at.y, 0)) stage_shake(pass->stage, pixels);
}

static void announce(const RuinsPass *pass, const char *text) {
    RaidEffects *game = &pass->ruins->game;
    SDL_strlcpy(game->notice, text, sizeof game->notice);
    game->notice_ticks = RUINS_NOTICE_TICKS;
}

static void fired(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    if (event->what <= WEAPON_BLADE || event->what >= WEAPON_COUNT) return;
    const WeaponClass *weapon = &WEAPONS[event->what];
    int32_t aim = pass->scene->world->players[event->who].controls.aim;
    flash(pass, place_towards(at, aim, 4), 60 + (float)weapon->knock / 20,
          event->what == WEAPON_BLASTER ? COLD : WARM, 6);
    if (event->who == pass->scene->slot) shake(pass, at, (float)weapon->recoil / 240);
    if (weapon->ammo > 0)
        stage_burst(pass->stage,
                    &(Burst){.count = 1,
                             .colour = GOLD,
                             .size = 2,
                             .drift = place_towards((SDL_FPoint){0, -1.4F}, aim, -0.7F),
                             .speed = 0.3F,
                             .gravity = 0.16F,
                             .life = 24},
                    at);
}

static void picked_up(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    const Level *level = pass->scene->level;
    stage_burst(pass->stage, &TWINKLES, at);
    if (event->what == OBJECT_CRYSTAL) {
        spray(pass, at, 8, 1.6F, ICE);
        flash(pass, at, 64, COLD, 16);
        if (pass->scene->world->head.mode == MODE_DESCENT) return; // it counts floors, and has no chest
        pass->ruins->game.loot_pop = POP_TICKS;
        if (pass->scene->world->head.loot == ruins_crystals_needed(level))
            announce(pass, "The chest is unlocked");
    }
    if (event->what == OBJECT_WEAPON && event->serial >= 0 && event->serial < level->pickups.count) {
        const WeaponClass *weapon = &WEAPONS[level->pickups.items[event->serial].params[WEAPON_KIND]];
        char text[sizeof pass->ruins->game.notice];
        snprintf(text, sizeof text, "%s: %s", weapon->name, weapon->help);
        announce(pass, text);
        play(pass, "ruins/wave", at, 20);
    }
}

// Poison wears a raider down without the moment's safety, or the jolt, of a blow.
static void hurt(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    const World *world = pass->scene->world;
    bool downed = event->kind == EVENT_DIED,
         blow = downed || world->head.tick < world->players[event->who].safe_until;
    spray(pass, at, downed ? 16 : blow ? 8 : 3, 1.9F, blow ? BLOOD : ACID);
    if (!blow) return;
    pass->ruins->game.wounded[event->who] = WOUND_TICKS;
    if (event->who == pass->scene->slot) stage_shake(pass->stage, downed ? 6 : 4);
}

// What only the followed player is told.
static void own_event(const RuinsPass *pass, const Event *event) {
    const World *world = pass->scene->world;
    RaidEffects *game = &pass->ruins->game;
    int32_t short_by = ruins_crystals_needed(pass->scene->level) - world->head.loot;
    char text[64];
    switch (event->kind) {

    case EVENT_DRY_FIRED: game->refusal = REFUSAL_TICKS; break;
    case EVENT_ARMED: game->armed = ARMED_TICKS; break;
    case EVENT_LEVELLED:
        snprintf(text, sizeof text, "Level %d",
                 raider_level(ruins_state(world)->raiders[event->who].gear.experience));
        announce(pass, text);
        break;
    case EVENT_CHEST_LOCKED:
        snprintf(text, sizeof text, "The chest needs %d more crystal%s", short_by, short_by == 1 ? "" : "s");
        announce(pass, short_by > 0 ? text : "The chest stays locked");
        break;
    default: break;
    }
}

static void raider_event(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    Stage *stage = pass->stage;
    if (event->who == pass->scene->slot) own_event(pass, event);
    switch (event->kind) {
    case EVENT_JUMPED: stage_burst(stage, &DUST, place_moved(at, 0, 4)); break;
    case EVENT_FIRED: fired(pass, event, at); break;
    case EVENT_PICKED_UP: picked_up(pass, event, at); break;
    case EVENT_POISONED: spray(pass, at, 10, 1.4F, ACID); break;
    case EVENT_HURT:
    case EVENT_DIED: hurt(pass, event, at); break;
    case EVENT_HEALED:
    case EVENT_REVIVED:
        stage_burst(stage, &MENDING, at);
        flash(pass, at, 60, (Glow){0.4F, 1, 0.4F}, 30);
        break;
    case EVENT_SWITCHED: announce(pass, "A door opens"); // fall through
    case EVENT_SPAWNED:
    case EVENT_CRAFTED: stage_burst(stage, &TWINKLES, at); break;
    case EVENT_LEVELLED:
    case EVENT_FINISHED:
        play(pass, "ruins/wave", at, 26);
        stage_burst(stage,
                    &(Burst){.count = 12,
                             .sprite = "effects/twinkle",
                             .speed = 2.6F,
                             .gravity = -0.05F,
                             .drag = 0.09F,
                             .life = 48},
                    at);
        flash(pass, at, 110, WARM, 45);
        break;
    default: break;
    }
}

static void exploded(const RuinsPass *pass, const char *fireball, SDL_FPoint at) {
    play(pass, fireball, at, 20);
    spray(pass, at, 22, 3.6F, EMBER);
    stage_burst(pass->stage,
                &(Burst){.count = 10,
                         .sprite = "ruins/dust",
                         .scatter = {14, 14},
                         .drift = {0, -0.3F},
                         .speed = 1,
                         .drag = 0.05F,
                         .life = 50},
                at);
    stain(pass, at, "stain_soot");
    flash(pass, at, 150, (Glow){2, 1.3F, 0.5F}, 22);
    shake(pass, at, 6);
}

static void slammed(const RuinsPass *pass, Blast blast) {
    SDL_FPoint at = {(float)blast.at.x / FIXED_ONE, (float)blast.at.y / FIXED_ONE};
    if (blast.radius == 0) return;
    for (int32_t angle = 0; angle < ANGLE_TURN; angle += ANGLE_TURN / 12)
        stage_burst(pass->stage, &DUST, place_towards(at, angle, 0.9F * (float)blast.radius / FIXED_ONE));
    play(pass, "ruins/wave", at, 14);
    spray(pass, at, 26, 4, STONE);
    stain(pass, at, "stain_soot");
    shake(pass, at, 8);
}

static void mended(const RuinsPass *pass, const Event *event) {
    const Scene *scene = pass->scene;
    const World *world = scene->world;
    if (event->who < 0 || event->who >= world->head.actor_count) return;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type == FIGURE_ACTOR &&
            healer_tends(world, scene->level, &world->actors[event->who], &world->actors[figure->id]))
            stage_burst(pass->stage, &MENDING, figure_place(figure));
}

static void enemy_died(const RuinsPass *pass, ObjectKind kind, SDL_FPoint at) {
    bool large = enemy_is_large(kind);
    if (kind == OBJECT_KEG) {
        exploded(pass, RUINS_ART[kind].burst, at);
        return;
    }
    splatter(pass, at, 12, 3.6F, RUINS_ART[kind].bits);
    play(pass, RUINS_ART[kind].burst, at, large ? 18 : 13);
    spray(pass, at, large ? 20 : 10, large ? 3 : 2.2F, RUINS_ART[kind].bits);
    stain(pass, at, RUINS_ART[kind].stain);
    flash(pass, at, large ? 90 : 44, WARM, large ? 16 : 8);
    shake(pass, at, large ? 4 : 2);
    if (!enemy_is_boss(kind)) return;
    play(pass, "ruins/shock", at, 36);
    stage_burst(pass->stage,
                &(Burst){.count = kind == OBJECT_BEAST ? VICTOR_CRYSTALS : BOSS_CRYSTALS,
                         .sprite = "ruins/crystal",
                         .scatter = {24, 24},
                         .speed = 5,
                         .drag = 0.04F,
                         .life = 150},
                at);
    stage_burst(pass->stage,
                &(Burst){.count = 9, .sprite = "ruins/shatter", .speed = 2, .drag = 0.05F, .life = 30}, at);
    flash(pass, at, 260, (Glow){1.5F, 2.2F, 2.5F}, 150);
    shake(pass, at, 10);
}

static void enemy_event(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    const World *world = pass->scene->world;
    bool is_boss = enemy_is_boss(event->what);
    const Actor *boss = is_boss && event->who >= 0 && event->who < world->head.actor_count
                            ? &world->actors[event->who]
                            : NULL;
    switch (event->kind) {
    case EVENT_ENEMY_NOTICED:
        stage_burst(
            pass->stage,
            &(Burst){.count = 1, .sprite = "ruins/notice", .drift = {0, -1}, .drag = 0.2F, .life = 30},
            place_moved(at, 0, -12));
        break;
    case EVENT_ENEMY_ATTACKED:
        if (RUINS_ART[event->what].swivels) flash(pass, at, 56, (Glow){1.2F, 0.4F, 0.2F}, 6);
        if (boss != NULL) slammed(pass, enemy_blast(boss, world->head.tick));
        if (boss != NULL && boss_move(boss) == MATRIARCH_CLUTCH) announce(pass, "Smash the eggs!");
        if (event->what == OBJECT_HEALER) mended(pass, event);
        if (event->what == OBJECT_BURROWER) spray(pass, at, 20, 3, EARTH);
        if (is_boss || event->what == OBJECT_BURROWER) shake(pass, at, 2);
        break;
    case EVENT_ENEMY_HURT:
        play(pass, event->what == OBJECT_BEAST ? "ruins/shatter" : "ruins/hit", at, 9);
        splatter(pass, at, event->what == OBJECT_BEAST ? 14 : 7, is_boss ? 3.2F : 2.6F,
                 RUINS_ART[event->what].bits);
        flash(pass, at, 30, WARM, 4);
        shake(pass, at, event->what == OBJECT_BEAST ? 3 : 1);
        break;
    case EVENT_ENEMY_UNHURT:
        splatter(pass, at, 4, -2.4F, ENEMIES[event->what].guard_arc > 0 ? GOLD : STONE);
        break;
    case EVENT_ENEMY_STUNNED:
        stage_burst(pass->stage, &DUST, at);
        if (!RUINS_ART[event->what].heavy) break;
        spray(pass, at, 12, 2.6F, STONE);
        shake(pass, at, is_boss ? 7 : 3);
        break;
    case EVENT_ENEMY_ENRAGED:
        if (boss != NULL) announce(pass, RUINS_ART[event->what].roars[boss_phase(boss)]);
        break;
    case EVENT_ENEMY_HATCHED: spray(pass, at, 8, 1.5F, RUINS_ART[OBJECT_NEST].bits); break;
    case EVENT_ENEMY_DIED: enemy_died(pass, (ObjectKind)event->what, at); break;
    default: break;
    }
}

static void opened(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    stage_burst(pass->stage, &DUST, place_moved(at, 0, 6));
    shake(pass, at, 2);
    if (event->what == OBJECT_CRACKED) spray(pass, at, 18, 2.6F, STONE);
    if (event->serial >= 0 && event->serial < LEVEL_MAX_BARRIERS)
        pass->ruins->game.sinking[event->serial] = DOOR_SINK_TICKS;
}

void ruins_event(void *state, Stage *stage, const Scene *scene, const Event *event) {
    const RuinsPass pass = {state, stage, scene};
    SDL_FPoint at = event_place(event);
    if (event->kind < EVENT_ENEMY_NOTICED) {
        if (event->who >= 0 && event->who < PARTY_MAX) raider_event(&pass, event, at);
    } else if (event->kind <= EVENT_ENEMY_HATCHED) {
        if (object_class(event->what) != NULL && RUINS_ART[event->what].burst != NULL)
            enemy_event(&pass, event, at);
    } else if (event->kind == EVENT_SHOT_STOPPED &&
               (event->what == SHOT_BOMB || event->what == SHOT_MORTAR)) {
        exploded(&pass, "keg/fireball_small", at);
    } else if (event->kind == EVENT_SHOT_STOPPED && (event->what == SHOT_SHARD || event->what == SHOT_DRIP)) {
        play(&pass, event->what == SHOT_SHARD ? "ruins/shatter" : "ruins/pop", at, 14);
        spray(&pass, at, 12, 2.6F, event->what == SHOT_SHARD ? STONE : ACID);
        shake(&pass, at, 2);
    } else if (event->kind == EVENT_SHOT_STOPPED) {
        spray(&pass, at, event->what == SHOT_PELLET ? 1 : 4, 1.3F,
              event->what == SHOT_EMBER                                    ? EMBER
              : event->what == SHOT_VENOM || event->what == SHOT_SPIT      ? ACID
              : event->what == SHOT_BLASTER || event->what >= SHOT_CRYSTAL ? ICE
                                                                           : GOLD);
    } else if (event->kind == EVENT_SHOT_RETURNED) {
        play(&pass, "effects/ring", at, 12);
        flash(&pass, at, 60, COLD, 10);
    } else if (event->kind == EVENT_OPENED) {
        opened(&pass, event, at);
    }
}

static void trail_boss(const RuinsPass *pass, const Figure *figure) {
    Stage *stage = pass->stage;
    const Actor *boss = &pass->scene->world->actors[figure->id];
    SDL_FPoint at = figure_place(figure),
               somewhere = place_moved(at, 24 * particles_random(&stage->particles),
                                       20 * particles_random(&stage->particles) - 14);
    SDL_Color colour = BEAST_COLOURS[boss_phase(boss)];
    if (stage_every(stage, 5))
        stage_burst(stage, &(Burst){.count = 1, .colour = colour, .size = 2, .drift = {0, -0.5F}, .life = 40},
                    somewhere);
    if (figure->state == ACTOR_WARNING && boss_move(boss) == BOSS_ROAR && stage_every(stage, 18)) {
        play(pass, "ruins/shock", at, 30);
        shake(pass, at, 4);
    }
    if (boss->health == 0 && stage_every(stage, 9)) {
        play(pass, "ruins/shatter", somewhere, 14);
        spray(pass, somewhere, 8, 3.4F, colour);
        shake(pass, at, 2 + 3 * fminf(figure->state_ticks / BOSS_DEATH_TICKS, 1));
    }
}

static void trail(const RuinsPass *pass, const Figure *figure) {
    Stage *stage = pass->stage;
    const World *world = pass->scene->world;
    SDL_FPoint at = figure_place(figure);
    Burst puff = DUST;
    puff.count = 1;
    puff.speed = 0.1F;
    bool rushing = false;
    if (figure->type == FIGURE_PLAYER) {
        rushing =
            figure->state == PLAYER_JUMPING || (figure->state == PLAYER_RUNNING && stage_every(stage, 16));
        if (figure->id < PARTY_MAX &&
            world->head.tick < ruins_state(world)->raiders[figure->id].poisoned_until &&
            stage_every(stage, 7))
            stage_burst(stage, &BUBBLES, place_moved(at, 0, -6));
    } else if (figure->type == FIGURE_ACTOR) {
        rushing =
            figure->state == ACTOR_LEAPING || (figure->state == ACTOR_ATTACKING &&
                                               RUINS_ART[figure->kind].heavy && !enemy_is_boss(figure->kind));
        if (figure->kind == OBJECT_BURROWER && !enemy_is_exposed(&world->actors[figure->id]) &&
            stage_every(stage, 4))
            spray(pass, place_moved(at, 0, 2), 2, 0.9F, EARTH);
        if (enemy_is_boss(figure->kind)) trail_boss(pass, figure);
    } else if ((figure->kind == SHOT_BLASTER || figure->kind == SHOT_RETURNED) && stage_every(stage, 1)) {
        stage_burst(stage, &(Burst){.count = 1, .colour = ICE, .size = 2, .scatter = {3, 3}, .life = 20}, at);
    }
    if (rushing && stage_every(stage, 2)) stage_burst(stage, &puff, place_moved(at, 0, 4));
}

// Sparks rise from a few cells picked at random, and motes hang over the rest.
static void stir_the_air(const RuinsPass *pass) {
    Stage *stage = pass->stage;
    SDL_Rect cells = stage_cells(stage, 0);
    for (int i = 0; i < 24; i++) {
        int x = cells.x + random_below(&stage->particles.random, cells.w),
            y = cells.y + random_below(&stage->particles.random, cells.h);
        PlanCell cell = plan_cell(&pass->ruins->plan, x, y);
        Burst speck = {.count = 1,
                       .colour = EMBER,
                       .size = 1,
                       .scatter = {4, 4},
                       .drift = {0.05F, -0.4F},
                       .speed = 0.15F,
                       .life = 50};
        if (cell.prop == PROP_TORCH) {
            stage_burst(stage, &speck, ruins_torch_flame(&pass->ruins->plan, x, y));
        } else if (cell.terrain == TERRAIN_FIRE) {
            stage_burst(stage, &speck, cell_place(x, y));
        } else if (cell.prop == PROP_MUSHROOMS || (i == 0 && cell.terrain != TERRAIN_SOLID)) {
            speck.colour = cell.prop == PROP_MUSHROOMS ? ICE : STONE;
            speck.drift.y = -0.08F;
            speck.life = 130;
            stage_burst(stage, &speck, cell_place(x, y));
        }
    }
}

static void run_down(float *timers, int count, float ticks) {
    for (int i = 0; i < count; i++) timers[i] = SDL_max(timers[i] - ticks, 0);
}

void ruins_advance(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    RaidEffects *game = &pass->ruins->game;
    float ticks = pass->stage->ticks;
    float *timers[] = {&game->loot_pop, &game->refusal, &game->armed, &game->notice_ticks};
    for (int i = 0; i < COUNT_OF(timers); i++) run_down(timers[i], 1, ticks);
    for (int i = 0; i < RUINS_FLASHES; i++) run_down(&game->flashes[i].ticks, 1, ticks);
    run_down(game->sinking, LEVEL_MAX_BARRIERS, ticks);
    run_down(game->wounded, PARTY_MAX, ticks);
    if (stage_every(pass->stage, 3)) stir_the_air(pass);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (scene->world->head.outcome == OUTCOME_PLAYING &&
            stage_sees(pass->stage, figure->x, figure->y, 2 * TILE_PX))
            trail(pass, figure);
}
