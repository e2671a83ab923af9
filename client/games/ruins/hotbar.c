// The foot of the HUD: the ability, the weapons that are owned, the rounds, and a line of news.
#include "client/games/ruins/hud.h"

static void draw_digit(const Hud *hud, int32_t digit, SDL_Point centre, SDL_Color colour) {
    hud_icon(hud, ruins_sprite(hud->pass, "digits"), digit, centre, (SpriteStyle){.tint = colour});
}

static void draw_slot(const Hud *hud, int32_t weapon, SDL_Point centre) {
    const Raider *raider = &ruins_state(hud->world)->raiders[hud->slot];
    const WeaponClass *class = &WEAPONS[weapon];
    bool held = raider->weapon == weapon, loaded = raider_can_fire(&raider->gear, weapon);
    centre.y -= 2 * held;
    hud_tag(hud, "slot", held, centre);
    hud_icon(hud, ruins_weapon_sprite(hud->pass->stage->sprites, (Weapon)weapon, ""), 0, centre,
             (SpriteStyle){.fade = loaded ? 0 : 0.55F});
    draw_digit(hud, weapon + 1, (SDL_Point){centre.x - 9, centre.y - 7}, held ? GOLD : PALE);
    if (class->ammo + class->crystals == 0) return;
    draw_digit(hud, class->ammo + class->crystals, (SDL_Point){centre.x + 4, centre.y + 6},
               loaded ? CREAM : URGENT);
    hud_tag(hud, "cost", class->crystals > 0, (SDL_Point){centre.x + 8, centre.y + 6});
}

// A shade drains from it until it is ready.
static void draw_ability(const Hud *hud, SDL_Point centre) {
    const Raider *raider = &ruins_state(hud->world)->raiders[hud->slot];
    int32_t wait = ability_ready_at(raider) - hud->world->head.tick;
    const Sprites *sprites = hud->pass->stage->sprites;
    hud_icon(hud, sprite_in(sprites, "gear", "ability_slot"), wait <= 0, centre, (SpriteStyle){0});
    hud_icon(hud, sprite_in(sprites, "gear", "ability"), hud->world->players[hud->slot].character, centre,
             (SpriteStyle){0});
    int shaded = hud_part_of(SLOT_HEIGHT - 4, (float)wait / (float)ability_cooldown_ticks(raider));
    hud_fill(hud,
             (SDL_Rect){centre.x - SLOT_WIDTH / 2 + 2, centre.y + SLOT_HEIGHT / 2 - 2 - shaded,
                        SLOT_WIDTH - 4, shaded},
             SHADE);
}

static void draw_notice(const Hud *hud) {
    const RaidEffects *game = &hud->pass->ruins->game;
    bool down = hud->world->players[hud->slot].state == PLAYER_DEAD;
    const char *text = down                     ? "Hold on: a friend who stands by you will get you up"
                       : game->notice_ticks > 0 ? game->notice
                       : game->armed > 0 ? WEAPONS[ruins_state(hud->world)->raiders[hud->slot].weapon].name
                                         : NULL;
    if (text != NULL && hud->world->head.outcome == OUTCOME_PLAYING)
        hud_words(hud, (SDL_Point){hud->width / 2, hud->height - MARGIN - SLOT_HEIGHT - 14},
                  (TextStyle){TEXT_BODY, game->notice_ticks > 0 ? GOLD : CREAM, ALIGN_CENTRE, true,
                              hud->width - 2 * MARGIN},
                  text);
}

SDL_Rect hud_hotbar(const Hud *hud) {
    const Loadout *gear = &ruins_state(hud->world)->raiders[hud->slot].gear;
    int slots = 0;
    for (int32_t weapon = 0; weapon < WEAPON_COUNT; weapon++) slots += raider_owns(gear, weapon);
    int width = (slots + 1) * SLOT_STEP + 2 * PADDING + hud_stock_width(hud, 999);
    return (SDL_Rect){(hud->width - width) / 2, hud->height - MARGIN - SLOT_HEIGHT, width, SLOT_HEIGHT};
}

void hud_draw_hotbar(const Hud *hud) {
    const Loadout *gear = &ruins_state(hud->world)->raiders[hud->slot].gear;
    const RaidEffects *game = &hud->pass->ruins->game;
    const SDL_Rect whole = hud_hotbar(hud);
    const Hud bar = hud_panel(hud, PANEL_HOTBAR, whole);
    SDL_Point at = {whole.x + SLOT_WIDTH / 2 + (int)(sinf(game->refusal) * game->refusal / 8),
                    whole.y + SLOT_HEIGHT / 2};
    draw_ability(&bar, at);
    at.x += SLOT_STEP + PADDING;
    for (int32_t weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (!raider_owns(gear, weapon)) continue;
        draw_slot(&bar, weapon, at);
        at.x += SLOT_STEP;
    }
    hud_stock(&bar, (SDL_Point){at.x - SLOT_WIDTH / 2 + PADDING, at.y}, "rounds", gear->ammo, 0);
    draw_notice(&bar);
}
