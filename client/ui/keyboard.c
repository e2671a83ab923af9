// The on-screen keyboard, for a gamepad, a mouse or a finger alone.
#include <utf8proc.h>

#include "client/ui/ui.h"
#include "shared/base/memory.h"

enum { LAYERS = 3, KEY_ROWS = 4, KEY_COLUMNS = 11, KEY_WIDTH = 26 };

static const char *const KEYS[LAYERS][KEY_ROWS] = {
    {"1234567890-", "abcdefghijk", "lmnopqrstuv", "wxyz.:/_'!?"},
    {"1234567890+", "ABCDEFGHIJK", "LMNOPQRSTUV", "WXYZ,;@#&()"},
    {"àâäáçéèêëîï", "íñôöóùûüúÿß", "æœøåÉÀÇ\"$%*", "<=>[]\\^`{}~"},
};
static const char *const NEXT_LAYER[LAYERS] = {"ABC", "àéç", "abc"};

static void letter_row(Ui *ui, SDL_Rect row, const char *letters) {
    for (int column = 0; column < KEY_COLUMNS; column++) {
        int32_t codepoint;
        size_t size = (size_t)utf8proc_iterate((const uint8_t *)letters, -1, &codepoint);
        char letter[8];
        text_copy(letter, size + 1, letters);
        letters += size;
        if (!ui_button(ui, box_inset(cut_left(&row, KEY_WIDTH), 1, 0), letter)) continue;
        field_insert(ui->keyboard.field, letter);
        ui->feedback = FEEDBACK_TYPE;
    }
}

void ui_screen_keyboard(Ui *ui) {
    ScreenKeyboard *keyboard = &ui->keyboard;
    TextField *field = keyboard->field;
    ui_layer(ui, &keyboard->focus, true);
    if (!ui_by_touch(ui)) ui->typing = field; // a phone would bring up its own as well
    ui_fill(ui, ui->screen, colour_faded(COLOUR_INK, 0.6F));
    SDL_Rect box = ui_panel(ui, box_centred(ui->screen, KEY_COLUMNS * KEY_WIDTH + 16, 138));
    field_draw(field, ui->canvas, ui_to_window(ui, cut_row(&box)), true, "");
    cut_top(&box, GAP);
    for (int row = 0; row < KEY_ROWS; row++) letter_row(ui, cut_row(&box), KEYS[keyboard->layer][row]);
    SDL_Rect row = box_inset(cut_row(&box), 1, 0);
    if (ui_button(ui, box_column(row, 0, 5), NEXT_LAYER[keyboard->layer]) || ui_take(ui, MENU_NEXT_TAB) ||
        ui_take(ui, MENU_PREVIOUS_TAB))
        keyboard->layer = (keyboard->layer + 1) % LAYERS;
    if (ui_button(ui, box_column(row, 1, 5), "Space")) field_insert(field, " ");
    if (ui_button(ui, box_column(row, 2, 5), "Erase") || ui_take(ui, MENU_ERASE)) field_backspace(field);
    bool closed = ui_button(ui, box_column(row, 3, 5), "Close") || ui_take(ui, MENU_BACK);
    keyboard->finished =
        ui_button(ui, box_column(row, 4, 5), "Done") ||
        control_equal(ui->devices->frame.pressed, (Control){CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_START});
    if (closed || keyboard->finished) keyboard->field = NULL;
}
