// The player's name, and carrying their key to another computer.
#include "client/screens/screens.h"
#include "shared/base/memory.h"

// The next session has the new name or key.
static void start_afresh(Connection *connection) {
    connection_close(connection);
}

static bool rename_player(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice;
    Name name;
    if (!name_parse(typed, &name, error)) return false;
    TEXT_COPY(shell->user.settings.name, name.shown);
    shell->user.name_flag = NULL;
    user_keep_settings(&shell->user);
    start_afresh(&shell->connection);
    return true;
}

// As a shell would read it.
static Path typed_path(const char *typed) {
    Path path;
    TEXT_COPY(path.text, typed);
    const char *home = SDL_getenv("HOME");
    return home && strncmp(typed, "~/", 2) == 0 ? path_join(home, typed + 2) : path;
}

static bool export_key(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice;
    Path path = typed_path(typed);
    if (os_exists(path.text)) return error_set(error, "That file exists already. Choose another name.");
    if (!profile_export_key(&shell->user.profile, path.text, error)) return false;
    ui_toast(&shell->ui, "Your key is in %s", path.text);
    return true;
}

static bool import_key(Shell *shell, void *context, int choice, const char *typed, Error *error) {
    (void)context, (void)choice;
    if (!profile_import_key(&shell->user.profile, typed_path(typed).text, error)) return false;
    start_afresh(&shell->connection);
    ui_toast(&shell->ui, "That is your key now. The old one is kept in %s", shell->user.profile.folder.text);
    return true;
}

static const PopupDef RENAME = {.title = "Your name",
                                .text = "Up to 20 characters, in any script.",
                                .choices = {"Save"},
                                .limit = NAME_SIZE,
                                .chosen = rename_player};
static const PopupDef EXPORT = {.title = "Export your key",
                                .text = "Where should the copy go? Whoever has this file can play as you.",
                                .choices = {"Export"},
                                .typed = "~/undercrust.key",
                                .limit = FIELD_SIZE,
                                .chosen = export_key};
static const PopupDef IMPORT = {
    .title = "Import a key",
    .text = "Which file? You will have that key's names and records. Your present key is kept "
            "in your profile's folder.",
    .choices = {"Import"},
    .typed = "~/undercrust.key",
    .limit = FIELD_SIZE,
    .chosen = import_key};

static const char ABOUT_KEY[] =
    "You have no account and no password: you are this key. Your records belong to it, and so does your "
    "name, on each server where you were the first to use it. Export the key to keep it safe, or to play "
    "on another computer.";
// Whoever serves a page can read what it holds, so no other key may come into one.
static const char ABOUT_BROWSERS_KEY[] =
    "You have no account and no password: you are this key. Your records belong to it, and so does your "
    "name. It belongs to this browser and this site, and goes if you clear the site's data.";

static void frame(Shell *shell, void *state) {
    (void)state;
    Ui *ui = &shell->ui;
    SDL_Rect box = ui_panel(ui, box_centred(page_begin(ui, "Name and key"), 400, 150));
    SDL_Rect card = cut_top(&box, 60);
    ui_round(ui, card, COLOUR_PAPER);
    card = box_inset(card, 6, 6);
    SDL_Rect photo = cut_left(&card, 48);
    ui_fill(ui, photo, COLOUR_BLUE);
    ui_sprite(ui, photo, character_portrait(LOOKS[0]->cast, shell->user.settings.baker).text, 1);
    cut_left(&card, 8);
    ui_text(ui, cut_top(&card, 9), STYLE(SMALL, COLOUR_RED, LEFT), "CARTE DE BOULANGER");
    ui_text(ui, cut_top(&card, 21), STYLE(HEADING, COLOUR_INK, LEFT), user_name(&shell->user));
    KeyText key = key_to_text(&shell->user.profile.key.public_key);
    ui_textf(ui, cut_top(&card, 9), STYLE(SMALL, COLOUR_PENCIL, LEFT), "%.32s", key.text);
    ui_text(ui, card, STYLE(SMALL, COLOUR_PENCIL, LEFT), key.text + KEY_SIZE);
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    cut_top(&box, 8);
    ui_paragraph(ui, box, STYLE(BODY, COLOUR_CREAM, LEFT), shell->browser ? ABOUT_BROWSERS_KEY : ABOUT_KEY);
    PopupDef asked = {0};
    int columns = shell->browser ? 2 : 4;
    if (ui_button(ui, box_column(row, 0, columns), "Change name")) {
        asked = RENAME;
        asked.typed = user_name(&shell->user);
    }
    if (ui_button(ui, box_column(row, 1, columns), "Copy public key")) ui_copy(ui, key.text, "public key");
    if (!shell->browser && ui_button(ui, box_column(row, 2, 4), "Export key")) asked = EXPORT;
    if (!shell->browser && ui_button(ui, box_column(row, 3, 4), "Import key")) asked = IMPORT;
    if (page_end(shell))
        screen_pop(shell);
    else if (asked.title)
        popup_ask(shell, &asked);
}

void player_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "player", .frame = frame};
    screen_push(shell, &CLASS);
}
