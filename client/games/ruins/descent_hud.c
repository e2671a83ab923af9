// The HUD's part in the Descent: relics, prices, and a line that says what the party is in the middle of.
#include <stdio.h>

#include "client/games/ruins/descent.h"
#include "shared/base/memory.h"

enum {
    ICON_STEP = 14,
    RELICS_A_COLUMN = 10,
    RELICS_Y = 52,
    STATUS_Y = 38,
    NEAR_COUNTER = 2 * TILE,
    DWELL_WIDTH = 22
};

static void draw_line(const Hud *hud, SDL_Point at, TextSize size, SDL_Color colour, const char *text) {
    hud_words(hud, at, (TextStyle){size, colour, ALIGN_CENTRE, true, 0}, text);
}

// Those that are spent for now are faint.
static void draw_relics(const Hud *hud) {
    const Delver *delver = &descent_state(hud->world)->delvers[hud->slot];
    int count = 0;
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        if (!delver_has(hud->world, hud->slot, relic)) continue;
        bool spent = (relic == RELIC_WARD && hud->world->head.tick < delver->ward_ready_at) ||
                     (relic == RELIC_PHOENIX && delver->reborn != 0);
        SDL_Point at = {hud->width - MARGIN - 7 - count / RELICS_A_COLUMN * ICON_STEP,
                        RELICS_Y + count % RELICS_A_COLUMN * ICON_STEP};
        hud_icon(hud, sprite_find(hud->pass->stage->sprites, relic_icon(relic).text), 0, at,
                 (SpriteStyle){.fade = spent ? 0.65F : 0});
        count++;
    }
}

static ShortText goods_name(const Hud *hud, Goods goods) {
    ShortText name;
    if (goods == GOODS_AMMO)
        snprintf(name.text, sizeof name.text, "%d rounds", AMMO_FOR_SALE);
    else
        TEXT_COPY(name.text, goods == GOODS_HEART   ? "A heart"
                             : goods == GOODS_RELIC ? "A relic"
                                                    : WEAPONS[counter_weapon(hud->world, hud->slot)].name);
    return name;
}

static bool is_near(const Hud *hud, const LevelObject *marker) {
    const Body *body = &hud->world->players[hud->slot].body;
    return vec_within(vec_between((Vec){body->x, body->y}, cell_centre(marker->cell)), NEAR_COUNTER);
}

static void draw_price(const Hud *hud, const LevelObject *counter, SDL_Point at) {
    Sale sale = counter_sale(hud->world, hud->pass->scene->level, hud->slot, counter);
    if (sale == SALE_OVER) return;
    char text[16];
    snprintf(text, sizeof text, "%d", counter->params[COUNTER_PRICE]);
    hud_tag(hud, "crystal", 0, (SDL_Point){at.x - 6, at.y + 14});
    draw_line(hud, (SDL_Point){at.x + 6, at.y + 14}, TEXT_BODY, sale == SALE_OPEN ? CREAM : URGENT, text);
    if (!is_near(hud, counter)) return;
    draw_line(hud, (SDL_Point){at.x, at.y - 38}, TEXT_BODY, GOLD,
              goods_name(hud, (Goods)counter->params[COUNTER_GOODS]).text);
    draw_line(hud, (SDL_Point){at.x, at.y - 28}, TEXT_SMALL, CREAM,
              sale == SALE_OPEN ? "Stand here to buy" : "Too few crystals");
}

static void draw_markers(const Hud *hud) {
    const Scene *scene = hud->pass->scene;
    bool leaving = descent_state(hud->world)->floor.leave_at > 0;
    for (const LevelObject *marker = scene->level->markers.items; marker < scene->level->pickups.items;
         marker++) {
        SDL_FPoint place = cell_place(marker->cell.x, marker->cell.y);
        SDL_Point at = hud_place(hud, place);
        if (!stage_sees(hud->pass->stage, place.x, place.y, 0) ||
            floor_hides(hud->world, scene->level, marker->cell))
            continue;
        if (marker->kind == OBJECT_COUNTER) draw_price(hud, marker, at);
        if (marker->kind == OBJECT_STAIRS && !leaving && stairs_are_open(hud->world) && is_near(hud, marker))
            draw_line(hud, (SDL_Point){at.x, at.y - 28}, TEXT_SMALL, CREAM, "Stand here to go down");
    }
    int32_t dwelt = descent_state(hud->world)->delvers[hud->slot].dwell_ticks;
    SDL_Point feet = hud_place(hud, (SDL_FPoint){scene->focus_x, scene->focus_y});
    if (dwelt > 0)
        hud_bar(hud, (SDL_Rect){feet.x - DWELL_WIDTH / 2, feet.y - 22, DWELL_WIDTH, 3},
                (float)dwelt / DWELL_TICKS, NULL, GOLD);
}

bool descent_shuts_out(const Scene *scene, const Player *player) {
    const LevelObject *ambush = floor_ambush(scene->world, scene->level);
    return ambush != NULL && !area_holds(ambush, cell_of(player->body.x, player->body.y), 0);
}

static void draw_status(const Hud *hud) {
    const FloorState *floor = &descent_state(hud->world)->floor;
    const LevelObject *ambush = floor_ambush(hud->world, hud->pass->scene->level);
    const Player *player = &hud->world->players[hud->slot];
    char text[64] = "";
    if (floor->leave_at > 0)
        snprintf(text, sizeof text, "Going down in %d",
                 (floor->leave_at - hud->world->head.tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    else if (descent_shuts_out(hud->pass->scene, player))
        snprintf(text, sizeof text, "%s! Walk into its gate to help",
                 ruins_roused_boss(hud->world) != NULL ? "A boss" : "An ambush");
    else if (ambush != NULL && ambush->params[AMBUSH_WAVES] > 1)
        snprintf(text, sizeof text, "Wave %d of %d", floor->wave + 1, ambush->params[AMBUSH_WAVES]);
    draw_line(hud, (SDL_Point){hud->width / 2, STATUS_Y}, TEXT_BODY, GOLD, text);
}

void descent_draw_hud(const Hud *hud) {
    if (!scene_descends(hud->pass->scene)) return;
    draw_relics(hud);
    if (hud->world->head.outcome != OUTCOME_PLAYING || hud->world->players[hud->slot].state == PLAYER_ABSENT)
        return;
    draw_markers(hud);
    // The cards' heading is where the status would be. The cards cover this line, which is for a spectator.
    if (relic_picks(hud->world, hud->slot) > 0)
        draw_line(hud, (SDL_Point){hud->width / 2, hud->height / 2 + 24}, TEXT_BODY, CREAM,
                  "Choosing a relic");
    else
        draw_status(hud);
}
