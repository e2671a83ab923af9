// Pings, and arrows to whatever matters and is out of the picture. They are signs, and none looks like a
// thing in the dungeon.
#include <stdio.h>

#include "client/games/ruins/descent.h"

// The arrows keep this far inside the window, clear of the panels. A ping's is further in, since its sender
// is often the same way.
enum { INSET_X = 96, PING_INSET = 27, PING_DROP_TICKS = 8 };

// Gives false if the goal is in the picture. Otherwise it draws an arrow, and gives the place for its sign.
static bool point_to(const Hud *hud, SDL_FPoint goal, SDL_Color colour, int sign_px, float inset,
                     SDL_Point *sign) {
    const Stage *stage = hud->pass->stage;
    if (stage_sees(stage, goal.x, goal.y, -TILE_PX / 2)) return false;
    SDL_Point to = hud_place(hud, goal);
    SDL_FPoint middle = {(float)hud->width / 2, (float)hud->height / 2};
    int32_t angle = angle_towards(middle, (SDL_FPoint){(float)to.x, (float)to.y});
    SDL_FPoint way = place_towards((SDL_FPoint){0, 0}, angle, 1);
    float far =
        1 / fmaxf(fabsf(way.x) / (middle.x - INSET_X), fabsf(way.y) / (middle.y - POINTER_INSET_Y)) - inset;
    SDL_FPoint tip = place_towards(middle, angle, far + 2 * sinf(stage->clock / 8));
    *sign = (SDL_Point){(int)(middle.x + way.x * (far - 9 - (float)sign_px / 2)),
                        (int)(middle.y + way.y * (far - 13))};
    hud_icon(hud, ruins_sprite(hud->pass, "arrow"), frame_pointing(angle),
             (SDL_Point){(int)tip.x, (int)tip.y}, (SpriteStyle){.tint = colour});
    return true;
}

static void draw_label(const Hud *hud, SDL_Point at, SDL_Color colour, const char *text) {
    hud_words(hud, at, (TextStyle){TEXT_SMALL, colour, ALIGN_CENTRE, true, 0}, text);
}

static void point_to_named(const Hud *hud, SDL_FPoint goal, SDL_Color colour, const char *name) {
    SDL_Point sign;
    if (point_to(hud, goal, colour, hud_width_of(hud, TEXT_SMALL, name), 0, &sign))
        draw_label(hud, sign, colour, name);
}

static void draw_ping(const Hud *hud, int slot, SDL_FPoint place) {
    const Raider *raider = &ruins_state(hud->world)->raiders[slot];
    ShortText name = ruins_thing_name(raider->ping_what - 1, "Here");
    SDL_Point sign;
    if (point_to(hud, place, TEAM[slot], hud_width_of(hud, TEXT_SMALL, name.text), PING_INSET, &sign)) {
        draw_label(hud, sign, TEAM[slot], name.text);
        return;
    }
    float age = fmaxf(hud->pass->scene->tick - (float)raider->ping_at, 0);
    const Sprites *sprites = hud->pass->stage->sprites;
    const Sprite *ripple = sprite_in(sprites, "gear", "ripple");
    SDL_Point at = hud_place(hud, place);
    hud_icon(hud, ripple, sprite_frame_at(ripple, age), at, (SpriteStyle){.tint = TEAM[slot]});
    at.y -= 14 + (int)(3 * fmaxf(PING_DROP_TICKS - age, 0));
    hud_icon(hud, sprite_in(sprites, "gear", "pin"), 0, at, (SpriteStyle){.tint = TEAM[slot]});
    draw_label(hud, (SDL_Point){at.x, at.y < POINTER_INSET_Y ? at.y + 32 : at.y - 11}, TEAM[slot], name.text);
}

void hud_draw_pointers(const Hud *hud) {
    const Scene *scene = hud->pass->scene;
    if (hud->world->head.outcome != OUTCOME_PLAYING) return;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (!hud_is_mate(hud, figure)) continue;
        bool down = figure->state == PLAYER_DEAD;
        SDL_Point sign;
        if (point_to(hud, figure_place(figure), down ? URGENT : TEAM[figure->id], 8, 0, &sign))
            hud_tag(hud, down ? "help" : "badge", down ? !ruins_blink(hud->pass, 32) : figure->id, sign);
    }
    for (Fixture fixture = {0}; fixture_next(&fixture, scene->level, scene->world);)
        if (fixture.object->kind == OBJECT_CHEST && ruins_chest_ready(hud->world, fixture.object))
            point_to_named(hud, cell_place(fixture.object->cell.x, fixture.object->cell.y), CREAM,
                           "To the chest");
        else if (fixture.object->kind == OBJECT_STAIRS && stairs_are_open(hud->world) &&
                 survey_has(&hud->pass->ruins->survey, scene->level, fixture.object->cell))
            point_to_named(hud, cell_place(fixture.object->cell.x, fixture.object->cell.y), CREAM,
                           "To the stairs");
    const LevelObject *ambush = floor_ambush(hud->world, scene->level);
    const Actor *boss = ruins_roused_boss(hud->world);
    if (ambush != NULL && boss == NULL &&
        !area_holds(ambush, (Cell){(int)scene->focus_x / TILE_PX, (int)scene->focus_y / TILE_PX}, 1))
        point_to_named(hud, vec_place(area_middle(ambush)), URGENT, "The ambush");
    if (boss != NULL)
        point_to_named(hud, vec_place((Vec){boss->body.x, boss->body.y}), URGENT, ENEMIES[boss->kind].name);
    SDL_FPoint place;
    for (int slot = 0; slot < PARTY_MAX; slot++)
        if (ping_place(hud->world, slot, &place)) draw_ping(hud, slot, place);
}
