// What the end screen says of each raider.
#include "client/games/ruins/painting.h"
#include "shared/base/memory.h"

ShortText ruins_thing_name(ObjectKind kind, const char *otherwise) {
    ShortText name;
    TEXT_COPY(name.text, object_class(kind) != NULL ? cause_name(kind) : otherwise);
    name.text[0] = (char)SDL_toupper(name.text[0]);
    return name;
}

void ruins_draw_report(Ui *ui, SDL_Rect box, const World *world, int32_t slot) {
    if (slot < 0 || slot >= PARTY_MAX || world->players[slot].seat == SEAT_EMPTY) return;
    const Player *player = &world->players[slot];
    const Raider *raider = &ruins_state(world)->raiders[slot];
    ui_round(ui, box_inset(box, 0, 2), COLOUR_WELL);
    box = box_inset(box, 1, 4);
    ui_textf(ui, cut_top(&box, 9), STYLE(SMALL, COLOUR_CREAM, CENTRE), "%d kill%s", player->kills,
             player->kills == 1 ? "" : "s");
    ui_textf(ui, cut_top(&box, 9), STYLE(SMALL, COLOUR_GOLD, CENTRE), "+%d XP", raider->earned);
    int32_t cause;
    bool fell = raider_downed_by(raider, &cause);
    if (!fell) {
        ui_text(ui, box, STYLE(SMALL, COLOUR_GOOD, CENTRE), "Never down");
        return;
    }
    bool dead = player->state == PLAYER_DEAD;
    ui_text(ui, cut_top(&box, 9), STYLE(SMALL, COLOUR_MUTED, CENTRE), dead ? "Killed by" : "Downed by");
    ShortText name = ruins_thing_name(cause, cause_name(cause));
    // A party of four has no room for an article.
    bool bare = ui_text_width(ui, TEXT_SMALL, name.text) > box.w && strncmp(name.text, "The ", 4) == 0;
    ui_text(ui, box, STYLE(SMALL, dead ? COLOUR_BAD : COLOUR_MUTED, CENTRE), name.text + (bare ? 4 : 0));
}
