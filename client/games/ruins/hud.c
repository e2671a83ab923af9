// The party at the top left, the raid's aim at the top middle, and the hotbar at the bottom. Lengths here are
// in the canvas's pixels, counted from the window's top left.
#include <stdio.h>

#include "client/games/ruins/painting.h"
#include "shared/base/text.h"

enum {
    MARGIN = 5,
    PADDING = 4,
    OWN_WIDTH = 116,
    OWN_HEIGHT = 27,
    MATE_WIDTH = 78,
    MATE_HEIGHT = 17,
    TOP_HEIGHT = 20,
    SLOT_WIDTH = 26,
    SLOT_HEIGHT = 24,
    BEAST_WIDTH = 200
};

static const SDL_Color CREAM = {255, 248, 227, 255}, GOLD = {255, 194, 51, 255}, PALE = {185, 155, 196, 255},
                       URGENT = {255, 148, 120, 255}, PLATE = {27, 18, 38, 255}, TROUGH = {70, 48, 87, 255},
                       HEALTH = {207, 47, 63, 255}, POISON = {85, 160, 68, 255}, ICE = {79, 227, 238, 255},
                       SHINE = {255, 255, 255, 70}, SHADE = {27, 18, 38, 170};

typedef struct {
    const RuinsPass *pass;
    Canvas *canvas;
    const World *world;
    int slot, width, height;
} Hud;

static void fill(const Hud *hud, SDL_Rect rect, SDL_Color colour) {
    int scale = hud->canvas->scale;
    canvas_fill(hud->canvas, (SDL_Rect){rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale},
                colour);
}

static void draw_plate(const Hud *hud, SDL_Rect rect) {
    for (int far = 0; far < 2; far++) {
        fill(hud, (SDL_Rect){rect.x + 1, rect.y + far * (rect.h - 1), rect.w - 2, 1}, TROUGH);
        fill(hud, (SDL_Rect){rect.x + far * (rect.w - 1), rect.y + 1, 1, rect.h - 2}, TROUGH);
    }
    fill(hud, (SDL_Rect){rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 2}, PLATE);
}

static void draw_icon(const Hud *hud, const Sprite *sprite, int frame, SDL_Point centre, SpriteStyle style) {
    SDL_Point size = sprite_size(sprite);
    int scale = hud->canvas->scale;
    sprite_draw_styled(sprite, frame,
                       (SDL_Rect){(centre.x - size.x / 2) * scale, (centre.y - size.y / 2) * scale,
                                  size.x * scale, size.y * scale},
                       style);
}

static void draw_tag(const Hud *hud, const char *tag, int frame, SDL_Point centre) {
    draw_icon(hud, ruins_sprite(hud->pass, tag), frame, centre, (SpriteStyle){0});
}

// `at.y` is the middle of the line. Gives the width.
static int draw_words(const Hud *hud, SDL_Point at, TextStyle style, const char *text) {
    int scale = hud->canvas->scale, half = text_line_height(hud->canvas, style.size) / scale / 2;
    style.max_width *= scale;
    return text_draw(hud->canvas, at.x * scale, (at.y - half) * scale, style, text) / scale;
}

static int width_of(const Hud *hud, TextSize size, const char *text) {
    return text_width(hud->canvas, size, text) / hud->canvas->scale;
}

static void draw_digit(const Hud *hud, int32_t digit, SDL_Point centre, SDL_Color colour) {
    draw_icon(hud, ruins_sprite(hud->pass, "digits"), digit, centre, (SpriteStyle){.tint = colour});
}

static int part_of(int length, float share) {
    return (int)ceilf((float)length * SDL_clamp(share, 0, 1));
}

// What was just lost lingers in `trail`, which may be NULL.
static void draw_bar(const Hud *hud, SDL_Rect rect, float share, float *trail, SDL_Color colour) {
    fill(hud, rect, TROUGH);
    if (trail != NULL) {
        *trail = fmaxf(share, *trail - hud->pass->stage->ticks / 200);
        fill(hud, (SDL_Rect){rect.x, rect.y, part_of(rect.w, *trail), rect.h}, CREAM);
    }
    rect.w = part_of(rect.w, share);
    fill(hud, rect, colour);
    fill(hud, (SDL_Rect){rect.x, rect.y, rect.w, rect.h / 3}, SHINE);
}

static void draw_health(const Hud *hud, int slot, SDL_Rect rect, float *trail) {
    const Player *player = &hud->world->players[slot];
    const Raider *raider = &ruins_state(hud->world)->raiders[slot];
    float share = (float)player->health / (float)raider_max_health(&raider->gear);
    if (player->state == PLAYER_DEAD)
        draw_bar(hud, rect, (float)raider->revive_ticks / REVIVE_TICKS, NULL, POISON);
    else
        draw_bar(hud, rect, share, trail,
                 hud->world->head.tick < raider->poisoned_until ? POISON
                 : share <= 0.25F && ruins_blink(hud->pass, 30) ? URGENT
                                                                : HEALTH);
}

static void draw_face(const Hud *hud, int slot, SDL_Point centre) {
    const Player *player = &hud->world->players[slot];
    char name[24];
    snprintf(name, sizeof name, "raider%d/face", player->character);
    draw_icon(hud, sprite_find(hud->pass->stage->sprites, name), 0, centre,
              (SpriteStyle){.fade = player_active(player) || player->state == PLAYER_FINISHED ? 0 : 0.55F});
    if (player->state == PLAYER_DEAD) draw_tag(hud, "help", !ruins_blink(hud->pass, 32), centre);
    if (hud->world->head.tick < ruins_state(hud->world)->raiders[slot].poisoned_until)
        draw_tag(hud, "poison", 0, (SDL_Point){centre.x + 4, centre.y + 4});
}

static void draw_own(const Hud *hud) {
    const Player *player = &hud->world->players[hud->slot];
    const Loadout *gear = &ruins_state(hud->world)->raiders[hud->slot].gear;
    const SDL_Rect health = {MARGIN + 23, MARGIN + PADDING, OWN_WIDTH - 23 - PADDING, 10};
    int32_t level = raider_level(gear->experience), from = raider_experience_for(level);
    char text[32];
    draw_plate(hud, (SDL_Rect){MARGIN, MARGIN, OWN_WIDTH, OWN_HEIGHT});
    draw_face(hud, hud->slot, (SDL_Point){MARGIN + 11, MARGIN + OWN_HEIGHT / 2});
    draw_health(hud, hud->slot, health, &hud->pass->ruins->game.health_trail);
    snprintf(text, sizeof text, "%d / %d", player->health, raider_max_health(gear));
    draw_words(hud, (SDL_Point){health.x + health.w / 2, health.y + health.h / 2},
               (TextStyle){TEXT_SMALL, CREAM, ALIGN_CENTRE, true, 0},
               player->state == PLAYER_DEAD ? "Down" : text);
    snprintf(text, sizeof text, "Level %d", level);
    int used = draw_words(hud, (SDL_Point){health.x, MARGIN + 21},
                          (TextStyle){.size = TEXT_SMALL, .colour = GOLD}, text) +
               PADDING;
    draw_bar(hud, (SDL_Rect){health.x + used, MARGIN + 19, health.w - used, 3},
             level == RAIDER_MAX_LEVEL
                 ? 1
                 : (float)(gear->experience - from) / (float)(raider_experience_for(level + 1) - from),
             NULL, GOLD);
}

static void draw_mates(const Hud *hud) {
    const Scene *scene = hud->pass->scene;
    int y = MARGIN + OWN_HEIGHT + 2;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type != FIGURE_PLAYER || figure->ghost || figure->id >= PARTY_MAX ||
            figure->id == hud->slot)
            continue;
        const SDL_Rect health = {MARGIN + 19, y + 12, MATE_WIDTH - 19 - PADDING, 3};
        draw_plate(hud, (SDL_Rect){MARGIN, y, MATE_WIDTH, MATE_HEIGHT});
        draw_face(hud, figure->id, (SDL_Point){MARGIN + 9, y + 8});
        draw_tag(hud, "badge", figure->id, (SDL_Point){health.x + 3, y + 6});
        draw_words(
            hud, (SDL_Point){health.x + 9, y + 6},
            (TextStyle){.size = TEXT_SMALL, .colour = figure->away ? PALE : CREAM, .max_width = health.w - 7},
            figure->name != NULL && figure->name[0] != '\0' ? figure->name : RAIDERS[figure->kind].name);
        draw_health(hud, figure->id, health, NULL);
        y += MATE_HEIGHT + 1;
    }
}

static void draw_beast(const Hud *hud, const Actor *beast) {
    const SDL_Rect plate = {(hud->width - BEAST_WIDTH) / 2, MARGIN, BEAST_WIDTH, 23},
                   bar = {plate.x + PADDING, plate.y + 13, plate.w - 2 * PADDING, 6};
    int32_t phase = boss_phase(beast);
    char text[32];
    snprintf(text, sizeof text, "Phase %d of %d", phase + 1, BOSS_PHASES);
    draw_plate(hud, plate);
    draw_words(hud, (SDL_Point){bar.x, plate.y + 7}, (TextStyle){.size = TEXT_SMALL, .colour = CREAM},
               ENEMIES[beast->kind].name);
    draw_words(hud, (SDL_Point){bar.x + bar.w / 2, plate.y + 7},
               (TextStyle){.size = TEXT_SMALL, .colour = PALE, .align = ALIGN_CENTRE},
               ticks_to_text(hud->world->head.tick).text);
    draw_words(hud, (SDL_Point){bar.x + bar.w, plate.y + 7},
               (TextStyle){.size = TEXT_SMALL, .colour = BEAST_COLOURS[phase], .align = ALIGN_RIGHT}, text);
    draw_bar(hud, bar, (float)beast->health / (float)enemy_max_health(beast),
             &hud->pass->ruins->game.beast_trail, BEAST_COLOURS[phase]);
    for (int i = 1; i < BOSS_PHASES; i++)
        fill(hud, (SDL_Rect){bar.x + bar.w * i / BOSS_PHASES - 1, bar.y, 2, bar.h}, PLATE);
}

static void draw_aim(const Hud *hud) {
    const WorldHeader *head = &hud->world->head;
    const RaidEffects *game = &hud->pass->ruins->game;
    int32_t needed = ruins_crystals_needed(hud->pass->scene->level);
    ShortText time = ticks_to_text(head->tick);
    char found[16], rest[16] = "";
    snprintf(found, sizeof found, "%d", head->loot);
    if (needed > 0) snprintf(rest, sizeof rest, " / %d", needed);
    int width = 52 + width_of(hud, TEXT_HEADING, found) + width_of(hud, TEXT_BODY, rest) +
                width_of(hud, TEXT_BODY, time.text);
    SDL_Point at = {(hud->width - width) / 2, MARGIN + TOP_HEIGHT / 2};
    draw_plate(hud, (SDL_Rect){at.x, MARGIN, width, TOP_HEIGHT});
    draw_tag(hud, "crystal", 0, (SDL_Point){at.x + 10, at.y - (int)(game->loot_pop / 4)});
    at.x += 19;
    at.x += draw_words(
        hud, at,
        (TextStyle){.size = TEXT_HEADING,
                    .colour = game->loot_pop > 0 || (needed > 0 && head->loot >= needed) ? ICE : CREAM},
        found);
    at.x += draw_words(hud, at, (TextStyle){.size = TEXT_BODY, .colour = PALE}, rest);
    draw_icon(hud, sprite_find(hud->pass->stage->sprites, "paris/clock"), 0, (SDL_Point){at.x + 18, at.y},
              (SpriteStyle){0});
    draw_words(hud, (SDL_Point){at.x + 27, at.y},
               (TextStyle){.size = TEXT_BODY, .colour = head->outcome == OUTCOME_WON ? GOLD : CREAM},
               time.text);
}

static void draw_slot(const Hud *hud, Weapon weapon, SDL_Point centre) {
    const Raider *raider = &ruins_state(hud->world)->raiders[hud->slot];
    const WeaponClass *class = &WEAPONS[weapon];
    bool owned = raider_owns(&raider->gear, (int32_t)weapon), held = raider->weapon == (int32_t)weapon,
         loaded = raider_can_fire(&raider->gear, (int32_t)weapon);
    centre.y -= 2 * held;
    draw_tag(hud, "slot", held ? 1 : owned ? 0 : 2, centre);
    draw_icon(hud, ruins_weapon_sprite(hud->pass->stage->sprites, weapon, ""), 0, centre,
              owned ? (SpriteStyle){.fade = loaded ? 0 : 0.55F}
                    : (SpriteStyle){.white = true, .tint = TROUGH});
    draw_digit(hud, (int32_t)weapon + 1, (SDL_Point){centre.x - 9, centre.y - 7},
               held    ? GOLD
               : owned ? PALE
                       : TROUGH);
    if (!owned || class->ammo + class->crystals == 0) return;
    draw_digit(hud, class->ammo + class->crystals, (SDL_Point){centre.x + 4, centre.y + 6},
               loaded ? CREAM : URGENT);
    draw_tag(hud, "cost", class->crystals > 0, (SDL_Point){centre.x + 8, centre.y + 6});
}

static ShortText count_text(int32_t count) {
    ShortText text;
    snprintf(text.text, sizeof text.text, count > 999 ? "999+" : "%d", count);
    return text;
}

static int stock_width(const Hud *hud, int32_t count) {
    return 21 + int_max(width_of(hud, TEXT_BODY, count_text(count).text), 12);
}

// `waiting` is the share of a wait that is still to go. Gives the width.
static int draw_stock(const Hud *hud, SDL_Point at, const char *tag, int32_t count, float waiting) {
    SDL_Rect plate = {at.x, at.y - 9, stock_width(hud, count), 20};
    draw_plate(hud, plate);
    draw_tag(hud, tag, 0, (SDL_Point){at.x + 9, at.y + 1});
    draw_words(hud, (SDL_Point){at.x + 17, at.y + 1},
               (TextStyle){.size = TEXT_BODY, .colour = count > 0 ? CREAM : URGENT}, count_text(count).text);
    fill(hud, (SDL_Rect){plate.x, plate.y, part_of(plate.w, waiting), plate.h}, SHADE);
    return plate.w;
}

static void draw_hotbar(const Hud *hud) {
    const Raider *raider = &ruins_state(hud->world)->raiders[hud->slot];
    const RaidEffects *game = &hud->pass->ruins->game;
    const int step = SLOT_WIDTH + 1, refused = (int)(sinf(game->refusal) * game->refusal / 8);
    SDL_Point at = {(hud->width - WEAPON_COUNT * step) / 2 + refused, hud->height - MARGIN - SLOT_HEIGHT / 2};
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++)
        draw_slot(hud, (Weapon)weapon, (SDL_Point){at.x + weapon * step + SLOT_WIDTH / 2, at.y});
    int right = at.x + WEAPON_COUNT * step + PADDING;
    right += draw_stock(hud, (SDL_Point){right, at.y}, "rounds", raider->gear.ammo, 0) + 1;
    draw_stock(hud, (SDL_Point){right, at.y}, "crystal", raider->gear.crystals, 0);
    draw_stock(hud, (SDL_Point){at.x - PADDING - 1 - stock_width(hud, raider->gear.hearts), at.y}, "heart",
               raider->gear.hearts,
               (float)(raider->heart_ready_at - hud->world->head.tick) / HEART_COOLDOWN_TICKS);
}

static void draw_notice(const Hud *hud) {
    const RaidEffects *game = &hud->pass->ruins->game;
    bool down = hud->world->players[hud->slot].state == PLAYER_DEAD;
    const char *text = down                     ? "Hold on: a friend who stands by you will get you up"
                       : game->notice_ticks > 0 ? game->notice
                       : game->armed > 0 ? WEAPONS[ruins_state(hud->world)->raiders[hud->slot].weapon].name
                                         : NULL;
    if (text != NULL && hud->world->head.outcome == OUTCOME_PLAYING)
        draw_words(hud, (SDL_Point){hud->width / 2, hud->height - MARGIN - SLOT_HEIGHT - 14},
                   (TextStyle){TEXT_BODY, game->notice_ticks > 0 ? GOLD : CREAM, ALIGN_CENTRE, true,
                               hud->width - 2 * MARGIN},
                   text);
}

// An arrow and a sign on the way to something, on an ellipse that keeps clear of the rest of the HUD.
static void point_to(const Hud *hud, SDL_FPoint goal, const char *tag, int frame, SDL_Color colour) {
    const Stage *stage = hud->pass->stage;
    if (stage_sees(stage, goal.x, goal.y, -TILE_PX)) return;
    SDL_FPoint from = {hud->pass->scene->focus_x, hud->pass->scene->focus_y};
    int32_t angle = angle_towards(from, goal);
    SDL_FPoint way = place_towards((SDL_FPoint){0, 0}, angle, 1);
    float far = 1 / hypotf(way.x / (CANVAS_WIDTH * 0.3F), way.y / (CANVAS_HEIGHT * 0.27F)) +
                2 * sinf(stage->clock / 8);
    SDL_Point sign = stage_to_window(stage, place_towards(from, angle, far - 14)),
              tip = stage_to_window(stage, place_towards(from, angle, far));
    int scale = hud->canvas->scale;
    draw_tag(hud, tag, frame, (SDL_Point){sign.x / scale, sign.y / scale});
    draw_icon(hud, ruins_sprite(hud->pass, "arrow"), frame_pointing(angle),
              (SDL_Point){tip.x / scale, tip.y / scale}, (SpriteStyle){.tint = colour});
}

static void draw_pointers(const Hud *hud) {
    const Scene *scene = hud->pass->scene;
    if (hud->world->head.outcome != OUTCOME_PLAYING) return;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type == FIGURE_PLAYER && !figure->own && figure->state == PLAYER_DEAD)
            point_to(hud, figure_place(figure), "help", 0, URGENT);
    for (Fixture fixture = {0}; fixture_next(&fixture, scene->level, scene->world);)
        if (fixture.object->kind == OBJECT_CHEST && ruins_chest_ready(hud->world, fixture.object))
            point_to(hud, cell_place(fixture.object->cell.x, fixture.object->cell.y), "chest_sign", 0, GOLD);
}

void ruins_draw_hud(void *state, Stage *stage, const Scene *scene) {
    Canvas *canvas = stage->canvas;
    const Hud hud = {&(RuinsPass){state, stage, scene},
                     canvas,
                     scene->world,
                     int_clamp(scene->slot, 0, PARTY_MAX - 1),
                     canvas->window_width / canvas->scale,
                     canvas->window_height / canvas->scale};
    draw_pointers(&hud);
    const Actor *beast = ruins_boss(hud.world);
    if (beast != NULL && beast->state != ACTOR_IDLE)
        draw_beast(&hud, beast);
    else
        draw_aim(&hud);
    draw_mates(&hud);
    if (hud.world->players[hud.slot].state != PLAYER_ABSENT) {
        draw_own(&hud);
        draw_hotbar(&hud);
        draw_notice(&hud);
    }
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
}
