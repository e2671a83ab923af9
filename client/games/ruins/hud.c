// The party at the top left, the raid's aim at the top middle, and the order of the HUD's panels.
#include "client/games/ruins/descent.h"

#include <stdio.h>

#include "shared/base/text.h"

enum {
    OWN_WIDTH = 116,
    MATE_WIDTH = 78,
    TOP_HEIGHT = 20,
    AIM_WIDTH = 120, // about
    BEAST_WIDTH = 200
};

static void draw_health(const Hud *hud, int slot, SDL_Rect rect, float *trail) {
    const Player *player = &hud->world->players[slot];
    const Raider *raider = &ruins_state(hud->world)->raiders[slot];
    float share = (float)player->health / (float)raider_max_health(&raider->gear);
    if (player->state == PLAYER_DEAD)
        hud_bar(hud, rect, (float)raider->revive_ticks / REVIVE_TICKS, NULL, POISON);
    else
        hud_bar(hud, rect, share, trail,
                hud->world->head.tick < raider->poisoned_until ? POISON
                : share <= 0.25F && ruins_blink(hud->pass, 30) ? URGENT
                                                               : HEALTH);
}

static void draw_face(const Hud *hud, int slot, SDL_Point centre) {
    const Player *player = &hud->world->players[slot];
    char name[24];
    snprintf(name, sizeof name, "raider%d/face", player->character);
    hud_icon(hud, sprite_find(hud->pass->stage->sprites, name), 0, centre,
             (SpriteStyle){.fade = player_active(player) || player->state == PLAYER_FINISHED ? 0 : 0.55F});
    if (player->state == PLAYER_DEAD) hud_tag(hud, "help", !ruins_blink(hud->pass, 32), centre);
    if (hud->world->head.tick < ruins_state(hud->world)->raiders[slot].poisoned_until)
        hud_tag(hud, "poison", 0, (SDL_Point){centre.x + 4, centre.y + 4});
}

static void draw_own(const Hud *hud) {
    const Player *player = &hud->world->players[hud->slot];
    const Loadout *gear = &ruins_state(hud->world)->raiders[hud->slot].gear;
    const SDL_Rect health = {MARGIN + 23, MARGIN + PADDING, OWN_WIDTH - 23 - PADDING, 10};
    char text[32];
    hud_plate(hud, (SDL_Rect){MARGIN, MARGIN, OWN_WIDTH, OWN_HEIGHT});
    draw_face(hud, hud->slot, (SDL_Point){MARGIN + 11, MARGIN + OWN_HEIGHT / 2});
    draw_health(hud, hud->slot, health, &hud->pass->ruins->game.health_trail);
    snprintf(text, sizeof text, "%d / %d", player->health, raider_max_health(gear));
    hud_words(hud, (SDL_Point){health.x + health.w / 2, health.y + health.h / 2},
              (TextStyle){TEXT_SMALL, CREAM, ALIGN_CENTRE, true, 0},
              player->state == PLAYER_DEAD ? "Down" : text);
    snprintf(text, sizeof text, "Level %d", raider_level(gear->experience));
    int used = hud_words(hud, (SDL_Point){health.x, MARGIN + 21},
                         (TextStyle){.size = TEXT_SMALL, .colour = GOLD}, text) +
               PADDING;
    hud_bar(hud, (SDL_Rect){health.x + used, MARGIN + 19, health.w - used, 3},
            ruins_level_share(gear->experience), NULL, GOLD);
}

static void draw_pouch(const Hud *hud) {
    const Raider *raider = &ruins_state(hud->world)->raiders[hud->slot];
    SDL_Point at = {MARGIN, MARGIN + OWN_HEIGHT + 10};
    at.x += 1 + hud_stock(hud, at, "heart", raider->gear.hearts,
                          (float)(raider->heart_ready_at - hud->world->head.tick) / HEART_COOLDOWN_TICKS);
    hud_stock(hud, at, "crystal", raider->gear.crystals, 0);
}

static void draw_mates(const Hud *hud) {
    const Scene *scene = hud->pass->scene;
    int y = MATES_TOP;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (!hud_is_mate(hud, figure)) continue;
        const SDL_Rect health = {MARGIN + 19, y + 12, MATE_WIDTH - 19 - PADDING, 3};
        hud_plate(hud, (SDL_Rect){MARGIN, y, MATE_WIDTH, MATE_HEIGHT});
        draw_face(hud, figure->id, (SDL_Point){MARGIN + 9, y + 8});
        hud_tag(hud, "badge", figure->id, (SDL_Point){health.x + 3, y + 6});
        hud_words(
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
    hud_plate(hud, plate);
    hud_words(hud, (SDL_Point){bar.x, plate.y + 7}, (TextStyle){.size = TEXT_SMALL, .colour = CREAM},
              ENEMIES[beast->kind].name);
    hud_words(hud, (SDL_Point){bar.x + bar.w / 2, plate.y + 7},
              (TextStyle){.size = TEXT_SMALL, .colour = PALE, .align = ALIGN_CENTRE},
              ticks_to_text(hud->world->head.tick).text);
    hud_words(hud, (SDL_Point){bar.x + bar.w, plate.y + 7},
              (TextStyle){.size = TEXT_SMALL, .colour = BEAST_COLOURS[phase], .align = ALIGN_RIGHT}, text);
    hud_bar(hud, bar, (float)beast->health / (float)enemy_max_health(beast),
            &hud->pass->ruins->game.beast_trail, BEAST_COLOURS[phase]);
    for (int i = 1; i < BOSS_PHASES; i++)
        hud_fill(hud, (SDL_Rect){bar.x + bar.w * i / BOSS_PHASES - 1, bar.y, 2, bar.h}, PLATE);
}

static void draw_aim(const Hud *hud) {
    const WorldHeader *head = &hud->world->head;
    const RaidEffects *game = &hud->pass->ruins->game;
    int32_t needed = ruins_crystals_needed(hud->pass->scene->level);
    ShortText time = ticks_to_text(head->tick);
    char found[16], rest[16] = "";
    bool descends = scene_descends(hud->pass->scene);
    // A replay that is watched from its track knows only the room.
    snprintf(found, sizeof found, descends ? "Floor %d" : "%d",
             descends ? 1 + int_max(head->loot, head->room) : head->loot);
    if (needed > 0) snprintf(rest, sizeof rest, " / %d", needed);
    int width = 52 + hud_width_of(hud, TEXT_HEADING, found) + hud_width_of(hud, TEXT_BODY, rest) +
                hud_width_of(hud, TEXT_BODY, time.text);
    SDL_Point at = {(hud->width - width) / 2, MARGIN + TOP_HEIGHT / 2};
    hud_plate(hud, (SDL_Rect){at.x, MARGIN, width, TOP_HEIGHT});
    hud_icon(hud, descends ? descent_sprite(hud->pass, "stairs_icon") : ruins_sprite(hud->pass, "crystal"), 0,
             (SDL_Point){at.x + 10, at.y - (int)(game->loot_pop / 4)}, (SpriteStyle){0});
    at.x += 19;
    at.x += hud_words(
        hud, at,
        (TextStyle){.size = TEXT_HEADING,
                    .colour = game->loot_pop > 0 || (needed > 0 && head->loot >= needed) ? ICE : CREAM},
        found);
    at.x += hud_words(hud, at, (TextStyle){.size = TEXT_BODY, .colour = PALE}, rest);
    hud_icon(hud, sprite_find(hud->pass->stage->sprites, "paris/clock"), 0, (SDL_Point){at.x + 18, at.y},
             (SpriteStyle){0});
    hud_words(hud, (SDL_Point){at.x + 27, at.y},
              (TextStyle){.size = TEXT_BODY, .colour = head->outcome == OUTCOME_WON ? GOLD : CREAM},
              time.text);
}

void ruins_draw_hud(void *state, Stage *stage, const Scene *scene) {
    Hud hud = hud_of(stage->canvas, scene);
    hud.pass = &(RuinsPass){state, stage, scene};
    hud_draw_pointers(&hud);
    const Actor *boss = ruins_roused_boss(hud.world);
    int top_width = boss != NULL ? BEAST_WIDTH : AIM_WIDTH;
    const Hud top = hud_panel(&hud, PANEL_TOP,
                              (SDL_Rect){(hud.width - top_width) / 2, MARGIN, top_width, TOP_HEIGHT + 3}),
              own = hud_panel(&hud, PANEL_OWN, (SDL_Rect){MARGIN, MARGIN, OWN_WIDTH, MATES_TOP - MARGIN}),
              party =
                  hud_panel(&hud, PANEL_MATES, (SDL_Rect){MARGIN, MATES_TOP, MATE_WIDTH, hud.mates_height});
    if (boss != NULL)
        draw_beast(&top, boss);
    else
        draw_aim(&top);
    draw_mates(&party);
    if (hud.world->players[hud.slot].state != PLAYER_ABSENT) {
        draw_own(&own);
        draw_pouch(&own);
        hud_draw_hotbar(&hud);
    }
    descent_draw_hud(&hud);
    hud_draw_map(&hud);
}
