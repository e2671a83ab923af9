// What the Descent adds to the Ruins' picture, HUD and menus. In a raid the layers draw nothing.
#pragma once

#include "client/games/ruins/hud.h"
#include "shared/games/ruins/descent.h"

static inline bool scene_descends(const Scene *scene) {
    return scene->world->head.mode == MODE_DESCENT;
}

static inline const Sprite *descent_sprite(const RuinsPass *pass, const char *tag) {
    return sprite_in(pass->stage->sprites, "descent", tag);
}

// "descent/relic_ID".
ShortText relic_icon(Relic relic);

// ---- descent_things.c

// Forgets the last floor's effects, as soon as another is drawn.
void descent_follow_floor(const RuinsPass *pass);
// Under the light, among the figures, and over them.
void descent_draw_fittings(const RuinsPass *pass);
void descent_queue_things(const RuinsPass *pass);
void descent_draw_relics(const RuinsPass *pass);
void descent_event(const RuinsPass *pass, const Event *event);

// ---- descent_hud.c

void descent_draw_hud(const Hud *hud);
// Whether an ambush or a boss is being fought behind gates that this player is outside.
bool descent_shuts_out(const Scene *scene, const Player *player);

// ---- relic_cards.c

bool relic_cards_are_due(const Scene *scene);
int32_t relic_cards_draw(Ui *ui, const Scene *scene);
// The relics of a player, in a row. They overlap if they must.
void relics_draw_list(Ui *ui, SDL_Rect box, const World *world, int32_t slot);
