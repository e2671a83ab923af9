// Dust, crumbs and sparks: a fixed pool, in which the newest replace the oldest. They are for the eye alone,
// and have random numbers of their own. Whoever declares a pool owns it; all zero is an empty one.
#pragma once

#include "client/view/sprite.h"
#include "shared/base/random.h"

enum { PARTICLES_MAX = 768 };

// Lengths are level pixels and times are ticks.
typedef struct {
    int count;
    const char *sprite; // plays once over each one's life; without it they are squares
    SDL_Color colour;   // of the squares
    int size;           // of the squares, which shrink as they age
    SDL_FPoint scatter; // each starts up to this far from the place
    SDL_FPoint drift;   // a velocity that they share
    float speed;        // and up to this much more, in any direction
    float gravity;
    float drag; // the share of its speed that each loses in a tick
    float life; // the longest; some last little over half of it
    bool flipped;
} Burst;

typedef struct {
    SDL_FPoint at, velocity;
    float gravity, drag, age, life;
    const Sprite *sprite;
    SDL_Color colour;
    int size;
    bool flipped;
} Particle;

typedef struct {
    Particle items[PARTICLES_MAX];
    int next;
    Random random;
} Particles;

void particles_add(Particles *particles, const Sprites *sprites, const Burst *burst, SDL_FPoint at);
void particles_advance(Particles *particles, float ticks);
// `part` is the part of the level that is being drawn.
void particles_draw(const Particles *particles, SDL_Renderer *renderer, SDL_Rect part);
// From -1 to 1.
float particles_random(Particles *particles);
