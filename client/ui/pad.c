#include "client/ui/pad.h"

#include <assert.h>

enum { ROW_STEP_DOTS = 40, ROW_MIDDLE_DOTS = 18, SMALL_LABEL_DOTS = 19, PLAYER_PX = 12 };

static const float FAINT = 0.7F;

static const struct {
    const char *tag;
    int side_dots, sign_zoom;
} SHAPES[] = {[ZONE_BIG] = {"big", 54, 3}, [ZONE_PLAIN] = {"plain", 40, 2}, [ZONE_SMALL] = {"small", 28, 2}};

// Where the sticks are shown until a thumb lands, as pad_add() counts.
static const SDL_Point MOVE_REST_DOTS = {56, 46}, AIM_REST_DOTS = {104, 60};

static void add(Ui *ui, Zone zone) {
    assert(ui->pad.count < PAD_MAX_ZONES);
    ui->pad.zones[ui->pad.count++] = zone;
}

static SDL_Point from_corner(const Ui *ui, SDL_Point at_dots, bool left) {
    const Touch *touch = &ui->devices->touch;
    return (SDL_Point){left ? at_dots.x * touch->dot : touch->window.x - at_dots.x * touch->dot,
                       touch->window.y - at_dots.y * touch->dot};
}

static SDL_Rect square(const Ui *ui, SDL_Point middle, ZoneShape shape) {
    int side = SHAPES[shape].side_dots * ui->devices->touch.dot;
    return (SDL_Rect){middle.x - side / 2, middle.y - side / 2, side, side};
}

void pad_add(Ui *ui, Verb verb, const char *label, ZoneShape shape, SDL_Point at_dots) {
    add(ui, (Zone){verb, label, shape, square(ui, from_corner(ui, at_dots, ui->pad.mirrored), shape)});
}

void pad_add_small(Ui *ui, Verb verb, const char *label) {
    const Touch *touch = &ui->devices->touch;
    SDL_Point middle = {touch->window.x - ROW_STEP_DOTS / 2 * touch->dot, ROW_MIDDLE_DOTS * touch->dot};
    for (int i = 0; i < ui->pad.count; i++)
        if (ui->pad.zones[i].shape == ZONE_SMALL) middle.x -= ROW_STEP_DOTS * touch->dot;
    add(ui, (Zone){verb, label, ZONE_SMALL, square(ui, middle, ZONE_SMALL)});
}

void pad_add_of_hud(Ui *ui, Verb verb, SDL_Rect box) {
    int px = ui->canvas->scale;
    add(ui, (Zone){verb, NULL, ZONE_OF_HUD, {box.x * px, box.y * px, box.w * px, box.h * px}});
}

int pad_row_foot(const Ui *ui) {
    int foot = (ROW_MIDDLE_DOTS + SMALL_LABEL_DOTS) * ui->devices->touch.dot - ui->origin.y;
    return SDL_max(0, foot / ui->canvas->scale + GAP);
}

// One stick or button.
typedef struct {
    Ui *ui;
    float fade;
} Piece;

static Piece piece_at(Ui *ui, SDL_Point middle, SDL_Point player) {
    int reach = SHAPES[ZONE_BIG].side_dots * ui->devices->touch.dot / 2 + PLAYER_PX * ui->canvas->scale;
    return (Piece){ui, SDL_max(abs(middle.x - player.x), abs(middle.y - player.y)) < reach ? FAINT : 0};
}

static void draw_sprite(Piece piece, const char *tag, int frame, SDL_Point middle, int zoom) {
    const Sprite *sprite = sprite_in(piece.ui->sprites, "touch", tag);
    zoom *= piece.ui->devices->touch.dot;
    SDL_Point size = {sprite_size(sprite).x * zoom, sprite_size(sprite).y * zoom};
    sprite_draw_styled(sprite, frame,
                       (SDL_Rect){middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y},
                       (SpriteStyle){.fade = piece.fade});
}

static void draw_button(Ui *ui, const Zone *zone, SDL_Point player) {
    int dot = ui->devices->touch.dot, zoom = SHAPES[zone->shape].sign_zoom;
    bool held = devices_held(ui->devices, zone->verb), small = zone->shape == ZONE_SMALL;
    SDL_Point middle = {zone->box.x + zone->box.w / 2, zone->box.y + zone->box.h / 2};
    Piece piece = piece_at(ui, middle, player);
    draw_sprite(piece, SHAPES[zone->shape].tag, held, middle, 1);
    draw_sprite(piece, VERBS[zone->verb].name, held, (SDL_Point){middle.x, middle.y - (small ? 0 : 4 * dot)},
                zoom);
    middle.y +=
        (small ? SMALL_LABEL_DOTS : 4 * zoom + 1) * dot - text_line_height(ui->canvas, TEXT_SMALL) / 2;
    text_draw(ui->canvas, middle.x, middle.y,
              OUTLINED(SMALL, colour_faded(COLOUR_CREAM, 1 - piece.fade), CENTRE), zone->label);
}

static void draw_stick(Ui *ui, FingerRole role, SDL_Point rest, SDL_Point player) {
    const Touch *touch = &ui->devices->touch;
    const Finger *finger = touch_finger(touch, role);
    SDL_Point knob = rest, middle = rest;
    if (finger) {
        knob = (SDL_Point){(int)finger->at.x, (int)finger->at.y};
        middle = (SDL_Point){knob.x - (int)(finger->push_dots.x * (float)touch->dot),
                             knob.y - (int)(finger->push_dots.y * (float)touch->dot)};
    }
    Piece piece = piece_at(ui, middle, player);
    draw_sprite(piece, role == FINGER_AIMS ? "sights" : "ways", 0, middle, 1);
    draw_sprite(piece, "small", finger != NULL, knob, 1);
    if (role == FINGER_AIMS) draw_sprite(piece, "fire", finger != NULL, knob, 2);
}

void pad_draw(Ui *ui, SDL_Point player) {
    const Pad *pad = &ui->pad;
    if (!ui_by_touch(ui)) return;
    if (pad->stick.reach_dots > 0)
        draw_stick(ui, FINGER_MOVES, from_corner(ui, MOVE_REST_DOTS, !pad->mirrored), player);
    if (pad->aims) draw_stick(ui, FINGER_AIMS, from_corner(ui, AIM_REST_DOTS, pad->mirrored), player);
    for (const Zone *zone = pad->zones; zone < pad->zones + pad->count; zone++)
        if (zone->shape != ZONE_OF_HUD) draw_button(ui, zone, player);
}
