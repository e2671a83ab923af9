// What the parts of the Ruins' painter share. The ground is drawn first and the light multiplied over it.
// Whatever stands is then drawn from back to front, tinted by the light at its feet but never lost in the
// dark.
#pragma once

#include <math.h>

#include "client/games/look.h"
#include "client/games/ruins/light.h"
#include "client/games/ruins/survey.h"
#include "shared/games/ruins/query.h"

enum {
    RUINS_FLASHES = 24,
    RUINS_STAINS = 96,
    RUINS_NOTICE_TICKS = 150,
    DOOR_SINK_TICKS = 20,
    WOUND_TICKS = 20, // also how long a raider takes to fall
    WALL_LIP_PX = 4,  // a wall's top overhangs the cell behind it by this
    HAND_PX = 1,      // weapons and shots are drawn this far above their place
};

// A sprite that waits for its turn.
typedef struct {
    float depth; // the y of its foot
    int order;
    const Sprite *sprite;
    int frame;
    SDL_FPoint at; // its centre
    SpriteStyle style;
} QueuedSprite;

typedef struct {
    Lamp lamp;
    float ticks, life; // it fades as the first runs down from the second
} Flash;

typedef struct {
    const Sprite *sprite;
    SDL_FPoint at;
} Stain;

typedef enum { PANEL_OWN, PANEL_MATES, PANEL_TOP, PANEL_HOTBAR, PANEL_MAP, PANEL_COUNT } HudPanel;

// What is remembered of one game. Timers run down in ticks of real time, as the world stops when a raid ends.
typedef struct {
    Flash flashes[RUINS_FLASHES];
    Stain stains[RUINS_STAINS];
    int next_flash, next_stain;
    float sinking[LEVEL_MAX_BARRIERS];
    float wounded[PARTY_MAX];
    float loot_pop, refusal, armed, notice_ticks;
    char notice[96];
    float health_trail, beast_trail; // shares, which follow the bars down
    float fades[PANEL_COUNT];
    int32_t depth; // of the floor that all this belongs to
} RaidEffects;

typedef struct {
    FloorPlan plan;
    LightMap *light;
    QueuedSprite *queue;
    int queued, queue_capacity;
    RaidEffects game;
    Survey survey;
    Scene shown; // the frame's, without the enemies that a secret hides
} RuinsDrawState;

// What every layer is handed, to draw one frame or show one event.
typedef struct {
    RuinsDrawState *ruins;
    Stage *stage;
    const Scene *scene;
} RuinsPass;

typedef struct {
    float radius;
    Glow glow;
    float flicker; // the share of its light that comes and goes
} LampClass;

typedef enum {
    WARNING_AIM,   // a ray for each shot, or else chevrons along its lunge
    WARNING_LANE,  // chevrons between edges as wide as its body
    WARNING_DIAL,  // a circle that fills
    WARNING_BLAST, // the circle that it will strike
    WARNING_MOVE,  // whichever suits a boss's move
} WarningShape;

// A class's row in objects.c. An enemy's sheet has the name of its class.
typedef struct {
    ObjectLook look;
    LampClass lamp;
    SDL_Color bits; // what an enemy is made of, and what its death leaves
    const char *burst, *stain;
    struct {
        WarningShape shape;
        float most_px;    // a shot's ray shows no more of its way than this; 0 for all of it
        SDL_Color colour; // in place of red and then yellow
    } warning;
    const char *roars[BOSS_PHASES]; // what is said as each of a boss's phases begins
    bool flat;                      // it is part of the floor
    bool swivels;                   // a gun, with a frame for each way that it points
    bool heavy; // it paws the ground, raises dust, and shakes the room when it hits a wall
} RuinsArt;

extern const RuinsArt RUINS_ART[OBJECT_LIMIT];
extern const Painter RUINS_PAINTER;
extern const SoundSet RUINS_SOUNDS;
extern const Lessons RUINS_LESSONS;
extern const struct CampLook RUINS_CAMP;

static inline bool enemy_is_large(ObjectKind kind) {
    return ENEMIES[kind].radius > PX(6);
}

// How far a raider has come from their level to the next.
static inline float ruins_level_share(int32_t experience) {
    int32_t level = raider_level(experience), from = raider_experience_for(level);
    if (level == RAIDER_MAX_LEVEL) return 1;
    return (float)(experience - from) / (float)(raider_experience_for(level + 1) - from);
}

// ---- pass.c

const Sprite *ruins_sprite(const RuinsPass *pass, const char *tag);
void ruins_put(const RuinsPass *pass, const char *tag, int frame, SDL_FPoint centre);
// The frame that a looping sprite shows now, if it began `offset` ticks early.
int ruins_frame_now(const RuinsPass *pass, const Sprite *sprite, int offset);
// Those of equal depth are drawn in the order given.
void ruins_queue(const RuinsPass *pass, QueuedSprite queued);
void ruins_draw_queue(const RuinsPass *pass);
// The light at a place, as a tint no darker than `least`.
SpriteStyle ruins_lit(const RuinsPass *pass, SDL_FPoint at, float least);
// How far a line goes before it meets a wall or a door, up to `most`.
float ruins_reach(const RuinsPass *pass, SDL_FPoint from, int32_t angle, float most);
// Whether something that blinks is on. It stays on where flashes are switched off.
bool ruins_blink(const RuinsPass *pass, float period_ticks);

// ---- The layers, from the bottom

void ruins_draw_floor(const RuinsPass *pass);
void ruins_draw_walls(const RuinsPass *pass);
void ruins_draw_scenery(const RuinsPass *pass);
void ruins_draw_fittings(const RuinsPass *pass);
void ruins_draw_light(const RuinsPass *pass);
void ruins_draw_warnings(const RuinsPass *pass);
void ruins_queue_scenery(const RuinsPass *pass);
void ruins_queue_fixtures(const RuinsPass *pass);
void ruins_queue_raider(const RuinsPass *pass, const Figure *figure);
void ruins_queue_enemy(const RuinsPass *pass, const Figure *figure);
void ruins_draw_shot(const RuinsPass *pass, const Figure *figure);
void ruins_queue_banners(const RuinsPass *pass);
// Gives false for a shot that is left to ruins_draw_shot().
bool ruins_draw_missile(const RuinsPass *pass, const Figure *figure);
void ruins_draw_bulwarks(const RuinsPass *pass);
void ruins_draw_signs(const RuinsPass *pass);
void ruins_draw_paths(const RuinsPass *pass);
void ruins_draw_hud(void *state, Stage *stage, const Scene *scene);

// ---- What the layers ask of each other

// Which of the theme's hangings is on the wall in this cell, or -1. The first gives light.
int ruins_hanging(const FloorPlan *plan, int x, int y);
// Whether something of the theme's grows or stands on top of this cell's wall, and whether such things shine.
bool ruins_crested(const FloorPlan *plan, int x, int y);
bool ruins_crests_glow(const RuinsPass *pass);
// Whether flames rise from this cell. In a bed of fire only every other has them, so that figures can be
// seen.
bool ruins_ablaze(const FloorPlan *plan, int x, int y);
// Where the flame of a torch in this cell burns.
SDL_FPoint ruins_torch_flame(const FloorPlan *plan, int x, int y);
// The level's, or the first of the Ruins' if that belongs to another world.
Theme ruins_theme(const Level *level);
const Sprite *ruins_themed(const RuinsPass *pass, const char *tag);
// The sprite for a figure's state, or for a raider who is being revived.
const Sprite *ruins_raider_sprite(const Sprites *sprites, const Figure *figure, bool reviving);
const Sprite *ruins_enemy_sprite(const Sprites *sprites, const Figure *figure, const Actor *actor,
                                 const char *suffix);
const Sprite *ruins_shot_sprite(const Sprites *sprites, ShotKind kind);
const Sprite *ruins_weapon_sprite(const Sprites *sprites, Weapon weapon, const char *suffix);
// The way that a blow at this place most likely went: away from the nearest raider.
int32_t ruins_blow_angle(const RuinsPass *pass, SDL_FPoint at);
const Sprite *ruins_missile_sprite(const Sprites *sprites, const Figure *figure);
// The boss, once its fight has begun; or NULL.
const Actor *ruins_roused_boss(const World *world);
// About what a raider or an enemy covers, from its place.
SDL_Rect ruins_figure_extent(const Figure *figure);
// With a capital. `kind` may be any number.
ShortText ruins_thing_name(ObjectKind kind, const char *otherwise);
void ruins_draw_report(Ui *ui, SDL_Rect box, const World *world, int32_t slot);
// Gives false for an event that is left to ruins_event().
bool ruins_gear_event(const RuinsPass *pass, const Event *event);
bool ruins_chest_ready(const World *world, const LevelObject *chest);

void ruins_event(void *state, Stage *stage, const Scene *scene, const Event *event);
// Runs the timers down, and leaves the trails of whatever moves or burns.
void ruins_advance(const RuinsPass *pass);

extern const SDL_Color BEAST_COLOURS[BOSS_PHASES];

static inline SDL_FPoint figure_place(const Figure *figure) {
    return (SDL_FPoint){figure->x, figure->y};
}

static inline SDL_FPoint vec_place(Vec at) {
    return (SDL_FPoint){(float)at.x / FIXED_ONE, (float)at.y / FIXED_ONE};
}

static inline SDL_FPoint cell_place(int x, int y) {
    return (SDL_FPoint){((float)x + 0.5F) * TILE_PX, ((float)y + 0.5F) * TILE_PX};
}

static inline SDL_FPoint place_moved(SDL_FPoint at, float dx, float dy) {
    return (SDL_FPoint){at.x + dx, at.y + dy};
}

static inline SDL_FPoint place_towards(SDL_FPoint at, int32_t angle, float length) {
    float radians = (float)angle * (2 * (float)M_PI / ANGLE_TURN);
    return place_moved(at, length * cosf(radians), length * sinf(radians));
}

static inline int32_t angle_towards(SDL_FPoint from, SDL_FPoint to) {
    return (int32_t)lroundf(atan2f(to.y - from.y, to.x - from.x) * (ANGLE_TURN / 2.0F / (float)M_PI));
}

// For sprites whose 32 frames go clockwise from the right.
static inline int frame_pointing(int32_t angle) {
    return int_floor_div(angle + ANGLE_TURN / 64, ANGLE_TURN / 32);
}

static inline bool angle_is_left(int32_t angle) {
    return int_abs(angle_between(0, angle)) > ANGLE_TURN / 4;
}

// For sprites drawn in `count` directions from straight up to straight down, and mirrored for the left.
static inline int facing_of(int32_t angle, int count) {
    return (int_abs(angle_between(-ANGLE_TURN / 4, angle)) * (count - 1) + ANGLE_TURN / 4) / (ANGLE_TURN / 2);
}
