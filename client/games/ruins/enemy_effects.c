// What an enemy's events look like.
#include "client/games/ruins/effects.h"

static void slammed(const RuinsPass *pass, Blast blast) {
    SDL_FPoint at = vec_place(blast.at);
    if (blast.radius == 0) return;
    for (int32_t angle = 0; angle < ANGLE_TURN; angle += ANGLE_TURN / 12)
        stage_burst(pass->stage, &DUST, place_towards(at, angle, 0.9F * (float)blast.radius / FIXED_ONE));
    effect_play(pass, "ruins/wave", at, 14);
    effect_spray(pass, at, 26, 4, BITS_STONE);
    effect_stain(pass, at, "stain_soot");
    effect_shake(pass, at, 8);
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
        effect_explode(pass, RUINS_ART[kind].burst, at);
        return;
    }
    effect_splatter(pass, at, 12, 3.6F, RUINS_ART[kind].bits);
    effect_play(pass, RUINS_ART[kind].burst, at, large ? 18 : 13);
    effect_spray(pass, at, large ? 20 : 10, large ? 3 : 2.2F, RUINS_ART[kind].bits);
    effect_stain(pass, at, RUINS_ART[kind].stain);
    effect_flash(pass, at, large ? 90 : 44, GLOW_WARM, large ? 16 : 8);
    effect_shake(pass, at, large ? 4 : 2);
    if (!enemy_is_boss(kind)) return;
    effect_play(pass, "ruins/shock", at, 36);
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
    effect_flash(pass, at, 260, (Glow){1.5F, 2.2F, 2.5F}, 150);
    effect_shake(pass, at, 10);
}

void effect_of_enemy(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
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
        if (RUINS_ART[event->what].swivels) effect_flash(pass, at, 56, (Glow){1.2F, 0.4F, 0.2F}, 6);
        if (boss != NULL) slammed(pass, enemy_blast(boss, world->head.tick));
        if (boss != NULL && boss_move(boss) == MATRIARCH_CLUTCH) effect_announce(pass, "Smash the eggs!");
        if (event->what == OBJECT_HEALER) mended(pass, event);
        if (event->what == OBJECT_BURROWER) effect_spray(pass, at, 20, 3, BITS_EARTH);
        if (is_boss || event->what == OBJECT_BURROWER) effect_shake(pass, at, 2);
        break;
    case EVENT_ENEMY_HURT:
        effect_play(pass, event->what == OBJECT_BEAST ? "ruins/shatter" : "ruins/hit", at, 9);
        effect_splatter(pass, at, event->what == OBJECT_BEAST ? 14 : 7, is_boss ? 3.2F : 2.6F,
                        RUINS_ART[event->what].bits);
        effect_flash(pass, at, 30, GLOW_WARM, 4);
        effect_shake(pass, at, event->what == OBJECT_BEAST ? 3 : 1);
        break;
    case EVENT_ENEMY_UNHURT:
        effect_splatter(pass, at, 4, -2.4F, ENEMIES[event->what].guard_arc > 0 ? BITS_GOLD : BITS_STONE);
        break;
    case EVENT_ENEMY_STUNNED:
        stage_burst(pass->stage, &DUST, at);
        if (!RUINS_ART[event->what].heavy) break;
        effect_spray(pass, at, 12, 2.6F, BITS_STONE);
        effect_shake(pass, at, is_boss ? 7 : 3);
        break;
    case EVENT_ENEMY_ENRAGED:
        if (boss != NULL) effect_announce(pass, RUINS_ART[event->what].roars[boss_phase(boss)]);
        break;
    case EVENT_ENEMY_HATCHED: effect_spray(pass, at, 8, 1.5F, RUINS_ART[OBJECT_NEST].bits); break;
    case EVENT_ENEMY_DIED: enemy_died(pass, (ObjectKind)event->what, at); break;
    default: break;
    }
}
