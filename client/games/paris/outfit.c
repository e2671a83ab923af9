#include "client/games/paris/outfit.h"

#include <math.h>
#include <stdio.h>

#define MEDALS(n, kind) .feat = FEAT_MEDALS, .count = (n), .medal = MEDAL_##kind
#define BREAD(n) .feat = FEAT_LOOT, .count = (n)
#define DAYS(n) .feat = FEAT_DAYS, .count = (n)

// A hat's sheet has the name of its icon's tag.
static const Garment HATS[] = {
    {"Own hat", .note = "The one that came with the job."},
    {"Beret", "wardrobe/hat_beret", MEDALS(1, BRONZE)},
    {"Boater", "wardrobe/hat_boater", MEDALS(4, SILVER)},
    {"Bonnet", "wardrobe/hat_bonnet", DAYS(3)},
    {"Croissant", "wardrobe/hat_croissant", BREAD(150)},
    {"Képi", "wardrobe/hat_kepi", MEDALS(6, GOLD)},
    {"Fedora", "wardrobe/hat_fedora", MEDALS(24, BRONZE)},
    {"Top hat", "wardrobe/hat_top_hat", MEDALS(18, GOLD)},
    {"Golden toque", "wardrobe/hat_gold_toque", MEDALS(12, AUTHOR)},
    {0},
};

// In the order of the sheet `dyes`.
static const Garment COLOURS[] = {
    {"Any colour", .note = "In company, you are dealt one that tells you apart."},
    {"Red", "wardrobe/dye_red", .note = "Yours from the start."},
    {"Blue", "wardrobe/dye_blue", .note = "Yours from the start."},
    {"Yellow", "wardrobe/dye_yellow", BREAD(25)},
    {"Green", "wardrobe/dye_green", MEDALS(5, BRONZE)},
    {"Pink", "wardrobe/dye_pink", BREAD(90)},
    {"Cyan", "wardrobe/dye_cyan", MEDALS(10, SILVER)},
    {"Orange", "wardrobe/dye_orange", BREAD(240)},
    {"Black", "wardrobe/dye_black", MEDALS(1, AUTHOR)},
    {"Own clothes", "wardrobe/dye_white", .note = "With another hat, a baker's whites."},
    {0},
};

enum { OWN_CLOTHES = DEALT_COLOURS + 1 };

static const Garment TRAILS[] = {
    {"No trail", .note = "Only the dust of the street."},
    {"Flour", "effects/trail_flour", MEDALS(3, BRONZE)},
    {"Crumbs", "effects/trail_crumbs", BREAD(55)},
    {"Tricolour", "effects/trail_tricolour", DAYS(7)},
    {"Sparks", "effects/trail_sparks", MEDALS(12, GOLD)},
    {"Gold dust", "effects/trail_gold", MEDALS(5, AUTHOR)},
    {0},
};

// For each trail: pixels between its particles, how far they stray up and down, and their life in ticks.
static const struct {
    float apart_px, stray_px, life;
} LAYINGS[COUNT_OF(TRAILS)] = {{0}, {7, 4, 26}, {11, 3, 24}, {4, 0, 22}, {9, 5, 18}, {8, 6, 28}};

enum { TRAIL_HEIGHT_PX = 9, TRAIL_BEHIND_PX = 5, MOST_GHOST_TRAILS = 8, LONGEST_STRETCH_PX = 48 };

// Another player's game may have more of them.
static Outfit known(Outfit outfit) {
    for (Rack rack = 0; rack < RACK_COUNT; rack++)
        if (outfit.items[rack] < 0 || outfit.items[rack] >= rack_size(PARIS_WARDROBE.racks[rack]))
            outfit.items[rack] = 0;
    return outfit;
}

typedef struct {
    const Sprite *body, *hat; // both NULL for a baker in his own clothes
    int dye;
} Layers;

static Layers layers_of(const Sprites *sprites, int32_t character, Outfit outfit, const char *tag,
                        bool ghost) {
    outfit = known(outfit);
    int32_t hat = outfit.items[RACK_HAT], colour = outfit.items[RACK_COLOUR];
    if (colour == 0) colour = OWN_CLOTHES;
    if (hat == 0 && colour == OWN_CLOTHES) return (Layers){0};
    char sheet[16];
    snprintf(sheet, sizeof sheet, "%s%d", hat != 0 ? "bare" : "dyed",
             int_clamp(character, 0, CHARACTER_COUNT - 1));
    return (Layers){sprite_in(sprites, sheet, tag),
                    hat != 0 ? sprite_in(sprites, strchr(HATS[hat].icon, '/') + 1, tag) : NULL,
                    2 * colour - 1 + ghost};
}

void paris_stand_dressed(const Stage *stage, const Figure *baker, const Sprite *sprite, int frame,
                         SDL_FPoint at, float stretch, SpriteStyle style) {
    Layers layers = layers_of(stage->sprites, baker->kind, baker->outfit, sprite_tag(sprite),
                              baker->ghost || baker->away);
    style.dye = layers.dye;
    stage_stand(stage, layers.body != NULL ? layers.body : sprite, frame, at, stretch, style);
    if (layers.hat != NULL) stage_stand(stage, layers.hat, frame, at, stretch, style);
}

// At the marks that he has passed since the last frame, so that it is as dense at any speed and frame rate.
static void lay_trail(const Stage *stage, Particles *trails, const Figure *baker, int32_t trail) {
    float apart = LAYINGS[trail].apart_px, way = copysignf(1, baker->vx);
    float passed = fminf(fabsf(baker->vx) * stage->ticks, LONGEST_STRETCH_PX);
    float to_last_mark = way * baker->x - floorf(way * baker->x / apart) * apart;
    const Burst burst = {1, TRAILS[trail].icon, .scatter = {0, LAYINGS[trail].stray_px},
                         .life = LAYINGS[trail].life, .flipped = way < 0};
    for (int mark = 0; to_last_mark + (float)mark * apart < passed; mark++) {
        float back = to_last_mark + (float)mark * apart;
        particles_add(trails, stage->sprites, &burst,
                      (SDL_FPoint){roundf(baker->x - way * (back + TRAIL_BEHIND_PX)),
                                   baker->y - TRAIL_HEIGHT_PX - baker->vy * back / fabsf(baker->vx)});
    }
}

void paris_draw_outfit_trails(const ParisPass *pass, Particles *trails) {
    const Scene *scene = pass->scene;
    if (pass->stage->still) return;
    particles_advance(trails, pass->stage->ticks);
    int ghosts = 0; // a crowd's would hide the street
    for (const Figure *baker = scene->figures; baker < scene->figures + scene->figure_count; baker++) {
        int32_t trail = baker->type == FIGURE_PLAYER ? known(baker->outfit).items[RACK_TRAIL] : 0;
        if (trail != 0 && fabsf(baker->vx) > 1 && !baker->away && baker->state != PLAYER_DEAD &&
            baker->state != PLAYER_FINISHED && stage_sees(pass->stage, baker->x, baker->y, TILE_PX) &&
            (!baker->ghost || ghosts++ < MOST_GHOST_TRAILS))
            lay_trail(pass->stage, trails, baker, trail);
    }
    particles_draw(trails, pass->stage->canvas->renderer, pass->stage->part);
}

// ---- In the menus

static void put(Ui *ui, SDL_Rect box, const Sprite *sprite, int frame, int zoom, int dye) {
    SDL_Point size = sprite_size(sprite);
    sprite_draw_styled(sprite, frame, ui_to_window(ui, box_centred(box, size.x * zoom, size.y * zoom)),
                       (SpriteStyle){.dye = dye});
}

// As it streams from a baker who runs on the spot, to the edge of the box.
static void draw_trail(Ui *ui, SDL_Rect box, int32_t trail, int foot, int zoom) {
    const Sprite *sprite = sprite_find(ui->sprites, TRAILS[trail].icon);
    int apart = (int)LAYINGS[trail].apart_px, stray = (int)LAYINGS[trail].stray_px;
    int run = (int)(ui->seconds * TICKS_PER_SECOND), length = box.w / 2 / zoom - TRAIL_BEHIND_PX - 3;
    for (int back = run % apart; back < length; back += apart) {
        int up = TRAIL_HEIGHT_PX + cell_noise((run - back) / apart, 0) % (2 * stray + 1) - stray;
        put(ui, (SDL_Rect){box.x + box.w / 2 - (back + TRAIL_BEHIND_PX) * zoom, foot - up * zoom, 0, 0},
            sprite, back * sprite_frame_count(sprite) / length, zoom, 0);
    }
}

static void draw_model(Ui *ui, SDL_Rect box, Model model, int zoom) {
    static const char *const TAGS[] = {
        [STANCE_REST] = "stand", [STANCE_CHEER] = "cheer", [STANCE_RUN] = "run"};
    char own[32];
    snprintf(own, sizeof own, "baker%d/%s", model.character, TAGS[model.stance]);
    const Sprite *sprite = sprite_find(ui->sprites, own);
    int32_t trail = known(model.outfit).items[RACK_TRAIL];
    if (model.stance == STANCE_RUN && trail != 0)
        draw_trail(ui, box, trail, box.y + (box.h + sprite_size(sprite).y * zoom) / 2, zoom);
    Layers layers = layers_of(ui->sprites, model.character, model.outfit, TAGS[model.stance], false);
    int frame = sprite_frame_at(sprite, ui->seconds * TICKS_PER_SECOND);
    if (layers.body == NULL) ui_sprite(ui, box, own, zoom);
    put(ui, box, layers.body, frame, zoom, layers.dye);
    put(ui, box, layers.hat, frame, zoom, layers.dye);
}

const Wardrobe PARIS_WARDROBE = {{[RACK_HAT] = HATS, [RACK_COLOUR] = COLOURS, [RACK_TRAIL] = TRAILS},
                                 draw_model};
