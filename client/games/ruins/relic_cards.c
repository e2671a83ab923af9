// The pick of a relic: three cards over the game, which goes on behind them.
#include <stdio.h>

#include "client/games/ruins/descent.h"

enum { CARD_WIDTH = 124, CARD_HEIGHT = 128, ICON_PX = 14 };

ShortText relic_icon(Relic relic) {
    ShortText name;
    snprintf(name.text, sizeof name.text, "descent/relic_%s", RELICS[relic].id);
    return name;
}

bool relic_cards_are_due(const Scene *scene) {
    return scene->slot >= 0 && scene->slot < PARTY_MAX && scene_player(scene)->seat == SEAT_TAKEN &&
           scene->world->head.outcome == OUTCOME_PLAYING && relic_offer(scene->world, scene->slot).count > 0;
}

static bool draw_card(Ui *ui, SDL_Rect card, Relic relic) {
    Widget widget = ui_widget(ui, card);
    card.y -= widget.focused ? 3 : 0;
    if (widget.focused) ui_round(ui, box_inset(card, -2, -2), COLOUR_GOLD);
    SDL_Rect box = ui_panel(ui, card), stage = cut_top(&box, 48);
    ui_round(ui, stage, widget.focused ? COLOUR_RAISED : COLOUR_WELL);
    ui_sprite(ui, stage, relic_icon(relic).text, 3);
    ui_text(ui, cut_top(&box, 17), STYLE(BODY, COLOUR_GOLD, CENTRE), RELICS[relic].name);
    ui_paragraph(ui, box, STYLE(BODY, widget.focused ? COLOUR_CREAM : COLOUR_MUTED, CENTRE),
                 RELICS[relic].help);
    return widget.pressed;
}

void relics_draw_list(Ui *ui, SDL_Rect box, const World *world, int32_t slot) {
    int count = __builtin_popcount((uint32_t)descent_state(world)->delvers[slot].relics);
    int step = int_min(ICON_PX, box.w / int_max(count, 1));
    box = box_centred(box, count * step, box.h);
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (delver_has(world, slot, relic)) ui_sprite(ui, cut_left(&box, step), relic_icon(relic).text, 1);
}

int32_t relic_cards_draw(Ui *ui, const Scene *scene) {
    RelicOffer offer = relic_offer(scene->world, scene->slot);
    int32_t picks = relic_picks(scene->world, scene->slot), action = ACTION_NONE;
    ui_fill(ui, ui->screen, colour_faded(COLOUR_INK, 0.6F));
    SDL_Rect box = box_centred(ui->screen, offer.count * (CARD_WIDTH + 2 * GAP), CARD_HEIGHT + 64);
    ui_textf(ui, cut_top(&box, 12), OUTLINED(BODY, COLOUR_MUTED, CENTRE), "Floor %d: %s",
             descent_state(scene->world)->depth + 1, scene->level->look.title);
    ui_textf(ui, cut_top(&box, 22), OUTLINED(HEADING, COLOUR_CREAM, CENTRE),
             picks > 1 ? "Take a relic (%d to go)" : "Take a relic", picks);
    cut_top(&box, 2 * GAP);
    SDL_Rect cards = cut_top(&box, CARD_HEIGHT);
    for (int32_t i = 0; i < offer.count; i++)
        if (draw_card(ui, box_inset(box_column(cards, i, offer.count), 2, 0), offer.relics[i]))
            action = ACTION_PICK + i;
    relics_draw_list(ui, box, scene->world, scene->slot);
    return action;
}
