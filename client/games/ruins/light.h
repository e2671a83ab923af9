// Light in the ruins. Lamps are summed on a map a quarter as wide and high as the picture, which is then
// stretched over it in one multiplying pass. A frame is: begin, add each lamp, finish, draw.
#pragma once

#include "client/games/ruins/plan.h"
#include "client/view/canvas.h"

enum { LIGHT_MARGIN_CELLS = 10 }; // lamps further than this outside the picture are left out

// What each of a picture's colours is multiplied by: 1 shows it as painted, and more makes it glow.
typedef struct {
    float r, g, b;
} Glow;

typedef struct {
    SDL_FPoint at; // in level pixels
    float radius;
    Glow glow;      // at its middle
    SDL_FPoint aim; // of length 1 for a flashlight's cone; zero for a lamp that shines all round
} Lamp;

typedef struct LightMap LightMap;

LightMap *light_create(void);
void light_destroy(LightMap *map);

// `part` is the picture's, in level pixels, and no larger than a canvas. The map borrows the plan until
// light_finish(). `brightness` runs from 0 to 1, and 0.5 leaves `ambient` as it is.
void light_begin(LightMap *map, const FloorPlan *plan, SDL_Rect part, Glow ambient, float brightness);
void light_add(LightMap *map, Lamp lamp);
void light_finish(LightMap *map);
// Outside the picture it gives the nearest edge's.
Glow light_at(const LightMap *map, SDL_FPoint at);
// The picture's rim is multiplied by `rim` as well.
void light_draw(LightMap *map, Canvas *canvas, Glow rim);

static inline Glow glow_times(Glow glow, float factor) {
    return (Glow){glow.r * factor, glow.g * factor, glow.b * factor};
}

static inline Glow glow_plus(Glow a, Glow b) {
    return (Glow){a.r + b.r, a.g + b.g, a.b + b.b};
}
