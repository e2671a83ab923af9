// The small effects that events and trails are made of. Particles go to the stage, and the rest to
// RaidEffects.
#pragma once

#include "client/games/ruins/painting.h"

static const SDL_Color BITS_GOLD = {255, 194, 51, 255}, BITS_ICE = {180, 255, 246, 255},
                       BITS_BLOOD = {207, 47, 63, 255}, BITS_STONE = {156, 157, 153, 255},
                       BITS_ACID = {140, 198, 83, 255}, BITS_EMBER = {247, 128, 31, 255},
                       BITS_EARTH = {156, 102, 61, 255};
static const Glow GLOW_WARM = {1.1F, 0.85F, 0.4F}, GLOW_COLD = {0.3F, 1, 1.3F};
static const Burst DUST = {
    .count = 5, .sprite = "ruins/dust", .scatter = {3, 2}, .speed = 0.7F, .drag = 0.08F, .life = 22};
static const Burst MENDING = {
    .count = 9, .sprite = "ruins/plus", .scatter = {9, 6}, .drift = {0, -0.6F}, .speed = 0.2F, .life = 36};

// ---- effects.c

// A sprite's frames, once.
void effect_play(const RuinsPass *pass, const char *sprite, SDL_FPoint at, float ticks);
void effect_spray(const RuinsPass *pass, SDL_FPoint at, int count, float speed, SDL_Color colour);
// Out of the far side of what was hit.
void effect_splatter(const RuinsPass *pass, SDL_FPoint at, int count, float speed, SDL_Color colour);
void effect_flash(const RuinsPass *pass, SDL_FPoint at, float radius, Glow glow, float ticks);
void effect_stain(const RuinsPass *pass, SDL_FPoint at, const char *tag);
// Only if the place is in the picture.
void effect_shake(const RuinsPass *pass, SDL_FPoint at, float pixels);
void effect_announce(const RuinsPass *pass, const char *text);
void effect_explode(const RuinsPass *pass, const char *fireball, SDL_FPoint at);

// ---- raider_effects.c and enemy_effects.c

void effect_of_raider(const RuinsPass *pass, const Event *event, SDL_FPoint at);
void effect_of_enemy(const RuinsPass *pass, const Event *event, SDL_FPoint at);
