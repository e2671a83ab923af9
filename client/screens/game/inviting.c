// The card that hands out a room's link.
#include "client/screens/game/game.h"

enum { WIDTH = 400, QR_BOX = 116 };

const char *inviting_label(const Game *game) {
    return game->invite.link.text[0] ? "Copy invite link" : "Invite friends";
}

static void frame(Shell *shell, void *state) {
    const Game *game = *(Game **)state;
    Ui *ui = &shell->ui;
    if (!game->view) {
        screen_pop(shell);
        return;
    }
    const Invite *invite = &game->invite;
    const GameMessage *info = &game->view->info;
    const char *link = invite->link.text[0] ? invite->link.text : "There is no link to give.";
    Error by_hand;
    error_set(&by_hand, "On this server, friends can %s %s.",
              info->secret ? "join with the code" : "find you in", info->room);
    int qr_box = invite->qr.side > 0 ? QR_BOX : 0, width = WIDTH - 16 - qr_box - GAP;
    int height = ui_paragraph_height(ui, width, TEXT_BODY, link) +
                 ui_paragraph_height(ui, width, TEXT_BODY, invite->note.text) +
                 ui_paragraph_height(ui, width, TEXT_BODY, by_hand.text) + 4 * GAP;
    SDL_Rect box = card_begin(ui, "Invite friends", WIDTH, SDL_max(height, qr_box) + GAP + ROW_HEIGHT);
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    cut_bottom(&box, GAP);
    qr_draw(ui, cut_right(&box, qr_box), &invite->qr);
    box = box_centred(box, width, height - 2 * GAP);
    cut_top(&box, GAP + ui_paragraph(ui, box, STYLE(BODY, COLOUR_GOLD, LEFT), link));
    cut_top(&box, GAP + ui_paragraph(ui, box, STYLE(BODY, COLOUR_CREAM, LEFT), invite->note.text));
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_MUTED, LEFT), by_hand.text);
    ui_prefer(ui, box_column(row, 2, 3));
    if (ui_button_if(ui, box_column(row, 0, 3), "Copy the link", invite->link.text[0]))
        ui_copy(ui, link, "link");
    if (ui_button(ui, box_column(row, 1, 3), info->secret ? "Copy the code" : "Copy the name"))
        ui_copy(ui, info->room, info->secret ? "code" : "name");
    if (ui_button(ui, box_column(row, 2, 3), "Done") || ui_take(ui, MENU_BACK)) screen_pop(shell);
}

void inviting_open(Shell *shell, Game *game) {
    static const ScreenClass CLASS = {
        .name = "inviting", .state_size = sizeof(Game *), .overlay = true, .frame = frame};
    if (game->invite.link.text[0]) ui_copy(&shell->ui, game->invite.link.text, "link");
    *(Game **)screen_push(shell, &CLASS) = game;
}
