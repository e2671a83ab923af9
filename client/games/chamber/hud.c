// The Chamber's figures, kept to the room's ceiling and floor: health and gifts, the round and what is left
// of it, the score, and the teammates. Also the words that explain the gifts.
#include "client/games/chamber/painting.h"

// Lengths are in the world's pixels.
enum { MARGIN = 4, HEART_STEP = 10, MOST_TASK_ICONS = 10 };

// An effect's lines are short enough for gifts that stand three cells apart.
static const struct {
    const char *name, *effect[2];
} GIFTS[GIFT_COUNT] = {[GIFT_HEAL] = {"Heal", {"Fills all", "hearts"}},
                       [GIFT_HEALTH] = {"Heart", {"One more", "heart"}},
                       [GIFT_JUMP] = {"Jump", {"Higher,", "further"}},
                       [GIFT_DAMAGE] = {"Damage", {"Shots hit", "harder"}},
                       [GIFT_SPEED] = {"Speed", {"Move", "faster"}}};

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
    for (Gift gift = GIFT_JUMP; gift < GIFT_COUNT; gift++) {
        int32_t count = chamber_state(world)->xylos[slot].gifts[gift];
        if (count == 0) continue;
        char text[16];
        SDL_snprintf(text, sizeof text, "%d", count);
        row.x += MARGIN * stage->canvas->scale;
        put_sprite(&row, lab_sprite(stage, "gift_icon"), (int)gift, 13);
        put_text(&row, TEXT_SMALL, ALIGN_LEFT, LAB_GREY, text);
    }
}

static void draw_round(const Stage *stage, const ChamberDrawState *lab, const Scene *scene, int middle_y) {
    Canvas *canvas = stage->canvas;
    int middle = canvas->window_width / 2, gap = 6 * canvas->scale;
    char text[32];
    SDL_snprintf(text, sizeof text, "Round %d", chamber_round(scene->world));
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

// On a plate of ink, centred on a point of the level and kept inside the window.
static void put_label(const Stage *stage, SDL_FPoint over, TextSize size, const char *text) {
    Canvas *canvas = stage->canvas;
    SDL_Point at = stage_to_window(stage, over);
    int scale = canvas->scale, half = text_width(canvas, size, text) / 2 + 3 * scale;
    int height = text_line_height(canvas, size) + scale;
    HudRow row = {stage, int_clamp(at.x, half, canvas->window_width - half), at.y};
    const SDL_Rect plate[] = {
        {row.x - half, at.y - height / 2, 2 * half, height - scale},
        {row.x - half + scale, at.y - height / 2 - scale, 2 * (half - scale), height + scale}};
    canvas_set_colour(canvas, LAB_INK);
    SDL_RenderFillRects(canvas->renderer, plate, COUNT_OF(plate));
    put_text(&row, size, ALIGN_CENTRE, LAB_PAPER, text);
}

static void put_notice(const Stage *stage, const Scene *scene, const char *text) {
    put_label(stage, (SDL_FPoint){(float)(scene->level->width * TILE_PX) / 2, 2 * TILE_PX}, TEXT_BODY, text);
}

// All of them, from anywhere in the room: standing at one to read it would take it.
static void explain_gifts(const Stage *stage, const Scene *scene) {
    const Level *room = scene->level;
    bool any = false;
    for (int32_t i = 0; i < room->markers.count; i++) {
        const LevelObject *marker = &room->markers.items[i];
        if (marker->kind != OBJECT_UPGRADE) continue;
        Gift gift = (Gift)marker->params[UPGRADE_GIFT];
        if (!chamber_gift_offered(scene->world, scene->slot, gift)) continue;
        any = true;
        SDL_FPoint foot = lab_cell_foot(marker->cell);
        put_label(stage, (SDL_FPoint){foot.x, foot.y - 61}, TEXT_BODY, GIFTS[gift].name);
        put_label(stage, (SDL_FPoint){foot.x, foot.y - 48}, TEXT_SMALL, GIFTS[gift].effect[0]);
        put_label(stage, (SDL_FPoint){foot.x, foot.y - 37}, TEXT_SMALL, GIFTS[gift].effect[1]);
    }
    if (any) put_notice(stage, scene, "Stand at a gift to take it. One each.");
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
    if (seated && !chamber_sliding(world) && player_active(&world->players[scene->slot]))
        explain_gifts(stage, scene);
    if (seated && world->players[scene->slot].state == PLAYER_DEAD && world->head.outcome == OUTCOME_PLAYING)
        put_notice(stage, scene, "You return with the next flag");
    if (lab->award_ticks > 0) {
        char text[16];
        SDL_snprintf(text, sizeof text, "+%d", chamber_state(world)->award);
        float risen = 14 * lab_ease(lab_share(AWARD_TICKS - lab->award_ticks, 24));
        put_label(stage, (SDL_FPoint){lab->award_at.x, lab->award_at.y - 28 - risen}, TEXT_BODY, text);
    }
}
