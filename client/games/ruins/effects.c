// The small effects, and what the events of shots and doors look like.
#include "client/games/ruins/effects.h"

void effect_play(const RuinsPass *pass, const char *sprite, SDL_FPoint at, float ticks) {
    stage_burst(pass->stage, &(Burst){.count = 1, .sprite = sprite, .life = ticks}, at);
}

void effect_spray(const RuinsPass *pass, SDL_FPoint at, int count, float speed, SDL_Color colour) {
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

void effect_splatter(const RuinsPass *pass, SDL_FPoint at, int count, float speed, SDL_Color colour) {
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

void effect_flash(const RuinsPass *pass, SDL_FPoint at, float radius, Glow glow, float ticks) {
    RaidEffects *game = &pass->ruins->game;
    if (!pass->stage->options.flashes) return;
    game->flashes[game->next_flash] = (Flash){{.at = at, .radius = radius, .glow = glow}, ticks, ticks};
    game->next_flash = (game->next_flash + 1) % RUINS_FLASHES;
}

void effect_stain(const RuinsPass *pass, SDL_FPoint at, const char *tag) {
    RaidEffects *game = &pass->ruins->game;
    game->stains[game->next_stain] = (Stain){ruins_sprite(pass, tag), place_moved(at, 0, 3)};
    game->next_stain = (game->next_stain + 1) % RUINS_STAINS;
}

void effect_shake(const RuinsPass *pass, SDL_FPoint at, float pixels) {
    if (stage_sees(pass->stage, at.x, at.y, 0)) stage_shake(pass->stage, pixels);
}

void effect_announce(const RuinsPass *pass, const char *text) {
    RaidEffects *game = &pass->ruins->game;
    SDL_strlcpy(game->notice, text, sizeof game->notice);
    game->notice_ticks = RUINS_NOTICE_TICKS;
}

void effect_explode(const RuinsPass *pass, const char *fireball, SDL_FPoint at) {
    effect_play(pass, fireball, at, 20);
    effect_spray(pass, at, 22, 3.6F, BITS_EMBER);
    stage_burst(pass->stage,
                &(Burst){.count = 10,
                         .sprite = "ruins/dust",
                         .scatter = {14, 14},
                         .drift = {0, -0.3F},
                         .speed = 1,
                         .drag = 0.05F,
                         .life = 50},
                at);
    effect_stain(pass, at, "stain_soot");
    effect_flash(pass, at, 150, (Glow){2, 1.3F, 0.5F}, 22);
    effect_shake(pass, at, 6);
}

static void opened(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    stage_burst(pass->stage, &DUST, place_moved(at, 0, 6));
    effect_shake(pass, at, 2);
    if (event->what == OBJECT_CRACKED) effect_spray(pass, at, 18, 2.6F, BITS_STONE);
    if (event->serial >= 0 && event->serial < LEVEL_MAX_BARRIERS)
        pass->ruins->game.sinking[event->serial] = DOOR_SINK_TICKS;
}

void ruins_event(void *state, Stage *stage, const Scene *scene, const Event *event) {
    const RuinsPass pass = {state, stage, scene};
    SDL_FPoint at = event_place(event);
    if (event->kind < EVENT_ENEMY_NOTICED) {
        if (event->who >= 0 && event->who < PARTY_MAX) effect_of_raider(&pass, event, at);
    } else if (event->kind <= EVENT_ENEMY_HATCHED) {
        if (object_class(event->what) != NULL && RUINS_ART[event->what].burst != NULL)
            effect_of_enemy(&pass, event, at);
    } else if (event->kind == EVENT_SHOT_STOPPED &&
               (event->what == SHOT_BOMB || event->what == SHOT_MORTAR)) {
        effect_explode(&pass, "keg/fireball_small", at);
    } else if (event->kind == EVENT_SHOT_STOPPED && (event->what == SHOT_SHARD || event->what == SHOT_DRIP)) {
        effect_play(&pass, event->what == SHOT_SHARD ? "ruins/shatter" : "ruins/pop", at, 14);
        effect_spray(&pass, at, 12, 2.6F, event->what == SHOT_SHARD ? BITS_STONE : BITS_ACID);
        effect_shake(&pass, at, 2);
    } else if (event->kind == EVENT_SHOT_STOPPED) {
        effect_spray(&pass, at, event->what == SHOT_PELLET ? 1 : 4, 1.3F,
                     event->what == SHOT_EMBER                                    ? BITS_EMBER
                     : event->what == SHOT_VENOM || event->what == SHOT_SPIT      ? BITS_ACID
                     : event->what == SHOT_BLASTER || event->what >= SHOT_CRYSTAL ? BITS_ICE
                                                                                  : BITS_GOLD);
    } else if (event->kind == EVENT_SHOT_RETURNED) {
        effect_play(&pass, "effects/ring", at, 12);
        effect_flash(&pass, at, 60, GLOW_COLD, 10);
    } else if (event->kind == EVENT_OPENED) {
        opened(&pass, event, at);
    }
}
