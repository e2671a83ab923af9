// The Chamber's painter: what is drawn over what.
#include <math.h>

#include "client/games/chamber/painting.h"

static const float GROW_TICKS = 12; // at the end of a slide, in which the new room's furniture springs up

static void reset(void *state) {
    ChamberDrawState *lab = state;
    SDL_zerop(lab);
}

// The room is two pixels taller than the smallest picture, and the camera must not wander over them.
static void aim(void *state, const Stage *stage, const Scene *scene, CameraAim *camera) {
    (void)state;
    (void)stage;
    if (scene->level->height == CHAMBER_HEIGHT) camera->bounds.h = CANVAS_HEIGHT;
}

static void advance(ChamberDrawState *lab, const Stage *stage, const Scene *scene) {
    bool sliding = lab_slide_ticks(scene) < CHAMBER_SLIDE_TICKS;
    lab->gear_turn = fmodf(lab->gear_turn + stage->ticks * (sliding ? 0.6F : 0.04F), 1024);
    lab->award_ticks = fmaxf(lab->award_ticks - stage->ticks, 0);
    float score = (float)chamber_state(scene->world)->score, behind = score - lab->score;
    lab->score = fminf(lab->score + (behind / 12 + 1) * stage->ticks, score);
    for (int32_t i = 0; i < scene->level->barriers.count; i++)
        lab->opening_ticks[i] = fmaxf(lab->opening_ticks[i] - stage->ticks, 0);
}

static void draw_stains(const Stage *stage, const ChamberDrawState *lab) {
    for (int i = 0; i < int_min(lab->stain_count, LAB_STAINS); i++) {
        SDL_FPoint at = {(float)lab->stains[i].x, (float)lab->stains[i].y};
        stage_centre(stage, lab_sprite(stage, "stain"), i, at, (SpriteStyle){0});
    }
}

static void draw(void *state, Stage *stage, const Scene *scene) {
    ChamberDrawState *lab = state;
    const Level *room = scene->level;
    float grown = lab_share(lab_slide_ticks(scene) - CHAMBER_SLIDE_TICKS + GROW_TICKS, GROW_TICKS);
    if (!stage->still) advance(lab, stage, scene);
    int wall = chamber_label(room).kind == ROOM_ESCAPE ? WING_COUNT
                                                       : (int)chamber_wing(scene->world, room) - WING_TESTS;
    lab_draw_surroundings(stage, lab, (SDL_Point){room->width * TILE_PX, room->height * TILE_PX}, wall,
                          scene->focus_x);
    if (wall == 0) lab_draw_tally(stage, scene->world->head.loot);
    if (!stage->still) draw_stains(stage, lab);
    if (grown >= 1) lab_draw_tracks(stage, scene);
    if (!lab_draw_slide(stage, &lab->slide, scene)) {
        lab_draw_shadows(stage, (BlockLayout){room, room->terrain});
        lab_draw_blocks(stage, (BlockLayout){room, room->terrain});
    }
    lab_draw_fittings(stage, room, scene->world, grown);
    lab_draw_fixtures(stage, lab, scene, grown);
    lab_draw_flag(stage, scene, grown);
    lab_draw_omens(stage, scene, ACTOR_WARNING);
    lab_draw_actors(stage, scene, grown);
    lab_draw_omens(stage, scene, ACTOR_ATTACKING);
    lab_draw_flood(stage, scene);
    stage_draw_particles(stage);
    lab_draw_xylos(stage, lab, scene);
    lab_draw_shots(stage, scene);
}

// The bare room, with a floor and walls.
static void draw_backdrop(void *state, Stage *stage, Theme theme, float scroll_px) {
    (void)theme;
    ChamberDrawState *lab = state;
    const SDL_Point size = {CHAMBER_WIDTH * TILE_PX, CHAMBER_HEIGHT * TILE_PX};
    stage->part.x = (size.x - stage->part.w) / 2;
    stage->part.y = (size.y - stage->part.h) / 2;
    lab->gear_turn = fmodf(fabsf(scroll_px) / 4, 1024);
    lab_draw_surroundings(stage, lab, size, 0, (float)size.x * (1 + sinf(scroll_px / 40)) / 2);
    uint8_t terrain[LAB_CELLS];
    for (int i = 0; i < LAB_CELLS; i++) {
        int x = i % CHAMBER_WIDTH, y = i / CHAMBER_WIDTH;
        bool wall = x == 0 || x == CHAMBER_WIDTH - 1 || y == 0 || y >= CHAMBER_HEIGHT - 2;
        terrain[i] = wall ? TERRAIN_SOLID : TERRAIN_EMPTY;
    }
    const Level room = {.width = CHAMBER_WIDTH, .height = CHAMBER_HEIGHT};
    lab_draw_shadows(stage, (BlockLayout){&room, terrain});
    lab_draw_blocks(stage, (BlockLayout){&room, terrain});
}

const Painter CHAMBER_PAINTER = {.state_size = sizeof(ChamberDrawState),
                                 .reset = reset,
                                 .aim = aim,
                                 .event = lab_event,
                                 .draw = draw,
                                 .draw_hud = lab_draw_hud,
                                 .draw_backdrop = draw_backdrop,
                                 .name_height_px = 24,
                                 .nameless_dead = true};
