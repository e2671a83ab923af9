// The Chamber's figures, kept to the room's ceiling and floor: health and gifts, the round and what is left
// of it, the score, and the teammates.
#include "client/games/chamber/painting.h"

// Lengths are in the world's pixels.
enum { MARGIN = 4, HEART_STEP = 10, GIFT_STEP = 13, MOST_TASK_ICONS = 10 };

// A place on the window that moves right as things are put there.
typedef struct {
    const Stage *stage;
    int x, middle_y;
} HudRow;

static void put_sprite(HudRow *row, const Sprite *sprite, int frame, int step) {
    int scale = row->stage->canvas->scale;
    sprite_draw(sprite, frame, row->x, row->middle_y - sprite_size(sprite).y / 2 * scale, scale, false);
    row->x += step * scale;
}

static void put_text(HudRow *row, TextSize size, TextAlign align, SDL_Color colour, const char *text) {
    Canvas *canvas = row->stage->canvas;
    row->x += text_draw(canvas, row->x, row->middle_y - text_line_height(canvas, size) / 2,
                        (TextStyle){size, colour, align, false, 0}, text);
}

static void put_hearts(HudRow *row, const World *world, int32_t slot) {
    const Sprite *heart = sprite_in(row->stage->sprites, xylo_sheet(slot), "heart");
    int32_t health = world->players[slot].health;
    // The last heart beats.
    int lift = health == 1 && (int)row->stage->clock % 40 < 6 ? row->stage->canvas->scale : 0;
    row->middle_y -= lift;
    for (int32_t i = 0; i < xylo_max_health(&chamber_state(world)->xylos[slot]); i++)
        put_sprite(row, heart, i < health, HEART_STEP);
    row->middle_y += lift;
}

static void draw_own(const Stage *stage, const World *world, int32_t slot, int middle_y) {
    HudRow row = {stage, int_max(stage->canvas->area.x, 0) + MARGIN * stage->canvas->scale, middle_y};
    put_hearts(&row, world, slot);
    // The gifts go down the wall.
    const Xylo *xylo = &chamber_state(world)->xylos[slot];
    int scale = stage->canvas->scale;
    for (Gift gift = GIFT_JUMP; gift < GIFT_COUNT; gift++) {
        if (xylo->gifts[gift] == 0) continue;
        char text[16];
        SDL_snprintf(text, sizeof text, "%d", xylo_gifts(xylo, gift));
        row = (HudRow){stage, int_max(stage->canvas->area.x, 0) + scale, row.middle_y + GIFT_STEP * scale};
        put_sprite(&row, lab_sprite(stage, "gift_icon"), gift, GIFT_STEP);
        if (xylo_gifts(xylo, gift) > 1) put_text(&row, TEXT_SMALL, ALIGN_LEFT, LAB_PENCIL, text);
    }
}

static void draw_round(const Stage *stage, const ChamberDrawState *lab, const Scene *scene, int middle_y) {
    Canvas *canvas = stage->canvas;
    int middle = canvas->window_width / 2, gap = 6 * canvas->scale;
    char text[32];
    SDL_snprintf(text, sizeof text, "Round %d", chamber_round(scene->world));
    if (chamber_state(scene->world)->opening > 0) SDL_strlcpy(text, "Practice", sizeof text);
    if (scene->world->head.outcome == OUTCOME_WON) SDL_strlcpy(text, "Free", sizeof text);
    int half = text_width(canvas, TEXT_BODY, text) / 2;
    HudRow row = {stage, middle - half, middle_y};
    put_text(&row, TEXT_BODY, ALIGN_LEFT, LAB_PAPER, text);
    row.x += gap;
    SDL_snprintf(text, sizeof text, "%06d", (int)lab->score);
    put_text(&row, TEXT_SMALL, ALIGN_LEFT, LAB_GREY, text);
    row.x += gap;
    RoomTasks tasks = chamber_tasks(scene->world, scene->level);
    for (int32_t i = 0; i < int_min(tasks.switches + tasks.monsters, MOST_TASK_ICONS); i++)
        put_sprite(&row, lab_sprite(stage, "task"), i >= tasks.switches, 9);
}

static void draw_teammates(const Stage *stage, const Scene *scene) {
    const Canvas *canvas = stage->canvas;
    const World *world = scene->world;
    int32_t slots[PARTY_MAX], count = 0, width = 0;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        if (slot == scene->slot || world->players[slot].seat == SEAT_EMPTY) continue;
        slots[count++] = slot;
        width += 19 + HEART_STEP * (1 + xylo_max_health(&chamber_state(world)->xylos[slot]));
    }
    int bottom = int_min(canvas->area.y + canvas->area.h, canvas->window_height);
    HudRow row = {stage, (canvas->window_width - (width - HEART_STEP) * canvas->scale) / 2,
                  bottom - 8 * canvas->scale};
    for (int32_t i = 0; i < count; i++) {
        const Player *player = &world->players[slots[i]];
        int face = player->state == PLAYER_DEAD ? 1 : 2 * (player->seat == SEAT_AWAY);
        row.middle_y -= 3 * canvas->scale;
        put_sprite(&row, sprite_in(stage->sprites, xylo_sheet(slots[i]), "face"), face, 19);
        row.middle_y += 3 * canvas->scale;
        put_hearts(&row, world, slots[i]);
        row.x += HEART_STEP * canvas->scale;
    }
}

void lab_draw_hud(void *state, Stage *stage, const Scene *scene) {
    const ChamberDrawState *lab = state;
    const World *world = scene->world;
    const Canvas *canvas = stage->canvas;
    bool seated = scene->slot < PARTY_MAX && world->players[scene->slot].seat != SEAT_EMPTY;
    int middle_y = int_max(canvas->area.y, 0) + 8 * canvas->scale;
    if (seated) draw_own(stage, world, scene->slot, middle_y);
    draw_round(stage, lab, scene, middle_y);
    draw_teammates(stage, scene);
    lab_draw_signs(stage, lab, scene);
}
