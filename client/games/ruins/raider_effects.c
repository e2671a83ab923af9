// What a raider's events look like.
#include <stdio.h>

#include "client/games/ruins/effects.h"

enum { POP_TICKS = 14, REFUSAL_TICKS = 24, ARMED_TICKS = 80 };

static const Burst TWINKLES = {.count = 6,
                               .sprite = "effects/twinkle",
                               .scatter = {4, 4},
                               .drift = {0, -0.4F},
                               .speed = 1.1F,
                               .drag = 0.06F,
                               .life = 28};

static void fired(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    if (event->what <= WEAPON_BLADE || event->what >= WEAPON_COUNT) return;
    const WeaponClass *weapon = &WEAPONS[event->what];
    int32_t aim = pass->scene->world->players[event->who].controls.aim;
    effect_flash(pass, place_towards(at, aim, 4), 60 + (float)weapon->knock / 20,
                 event->what == WEAPON_BLASTER ? GLOW_COLD : GLOW_WARM, 6);
    if (event->who == pass->scene->slot) effect_shake(pass, at, (float)weapon->recoil / 240);
    if (weapon->ammo > 0)
        stage_burst(pass->stage,
                    &(Burst){.count = 1,
                             .colour = BITS_GOLD,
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
        effect_spray(pass, at, 8, 1.6F, BITS_ICE);
        effect_flash(pass, at, 64, GLOW_COLD, 16);
        if (pass->scene->world->head.mode == MODE_DESCENT) return; // it counts floors, and has no chest
        pass->ruins->game.loot_pop = POP_TICKS;
        if (pass->scene->world->head.loot == ruins_crystals_needed(level))
            effect_announce(pass, "The chest is unlocked");
    }
    if (event->what == OBJECT_WEAPON && event->serial >= 0 && event->serial < level->pickups.count) {
        const WeaponClass *weapon = &WEAPONS[level->pickups.items[event->serial].params[WEAPON_KIND]];
        char text[sizeof pass->ruins->game.notice];
        snprintf(text, sizeof text, "%s: %s", weapon->name, weapon->help);
        effect_announce(pass, text);
        effect_play(pass, "ruins/wave", at, 20);
    }
}

// Poison wears a raider down without the moment's safety, or the jolt, of a blow.
static void hurt(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    const World *world = pass->scene->world;
    bool downed = event->kind == EVENT_DIED,
         blow = downed || world->head.tick < world->players[event->who].safe_until;
    effect_spray(pass, at, downed ? 16 : blow ? 8 : 3, 1.9F, blow ? BITS_BLOOD : BITS_ACID);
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
        effect_announce(pass, text);
        break;
    case EVENT_CHEST_LOCKED:
        snprintf(text, sizeof text, "The chest needs %d more crystal%s", short_by, short_by == 1 ? "" : "s");
        effect_announce(pass, short_by > 0 ? text : "The chest stays locked");
        break;
    default: break;
    }
}

void effect_of_raider(const RuinsPass *pass, const Event *event, SDL_FPoint at) {
    Stage *stage = pass->stage;
    if (event->who == pass->scene->slot) own_event(pass, event);
    switch (event->kind) {
    case EVENT_JUMPED: stage_burst(stage, &DUST, place_moved(at, 0, 4)); break;
    case EVENT_FIRED: fired(pass, event, at); break;
    case EVENT_PICKED_UP: picked_up(pass, event, at); break;
    case EVENT_POISONED: effect_spray(pass, at, 10, 1.4F, BITS_ACID); break;
    case EVENT_HURT:
    case EVENT_DIED: hurt(pass, event, at); break;
    case EVENT_HEALED:
    case EVENT_REVIVED:
        stage_burst(stage, &MENDING, at);
        effect_flash(pass, at, 60, (Glow){0.4F, 1, 0.4F}, 30);
        break;
    case EVENT_SWITCHED: effect_announce(pass, "A door opens"); // fall through
    case EVENT_SPAWNED:
    case EVENT_CRAFTED: stage_burst(stage, &TWINKLES, at); break;
    case EVENT_LEVELLED:
    case EVENT_FINISHED:
        effect_play(pass, "ruins/wave", at, 26);
        stage_burst(stage,
                    &(Burst){.count = 12,
                             .sprite = "effects/twinkle",
                             .speed = 2.6F,
                             .gravity = -0.05F,
                             .drag = 0.09F,
                             .life = 48},
                    at);
        effect_flash(pass, at, 110, GLOW_WARM, 45);
        break;
    default: break;
    }
}
