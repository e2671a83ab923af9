// Every screen, by the function that opens it, and the furniture that they share.
#pragma once

#include "client/games/looks.h"
#include "client/screens/shell.h"

// ---- Furniture

// A finger needs more than the usual row, where a page has the room.
static inline int roomy_row_height(const Ui *ui) {
    return ui_by_touch(ui) ? ROW_HEIGHT + 10 : ROW_HEIGHT;
}

// Draws the awning and the title, and gives the space below them.
SDL_Rect page_begin(Ui *ui, const char *title);
// The strip of prompts at the foot of a page. True when the player goes back.
bool page_end(Shell *shell);
// A panel in the middle with a title, over a shaded screen. Gives the space below the title.
SDL_Rect card_begin(Ui *ui, const char *title, int width, int height);
// A key cap and what it does, cut from the left of `row`. True when it is clicked.
bool prompt(Ui *ui, SDL_Rect *row, Control control, const char *label);
// The control of a menu command or a verb on the device in use.
Control prompt_for_menu(const Ui *ui, MenuCommand command);
Control prompt_for_verb(const Ui *ui, Verb verb);
// From 1 down to 0 over a screen's first moments, for sliding in.
float entrance(float age_seconds);
// A wait that can be cancelled. True when it is.
bool waiting_card(Ui *ui, const char *what);
// Large; one that is not won is faint.
void medal_on_paper(Ui *ui, SDL_Rect box, Medal medal);
// How many there are of each, in the middle of the row.
void medal_counts(Ui *ui, SDL_Rect row, const int32_t counts[MEDAL_NONE]);
// Buttons to the pages before and after, with the place among all. Gives -1, 0 or 1.
int pager(Ui *ui, SDL_Rect row, int32_t offset, int32_t count, int32_t total);
// What stands in a list that has no rows.
void empty_note(Ui *ui, SDL_Rect box, const char *title, const char *text);

enum { POPUP_MAX_CHOICES = 4 };

typedef struct {
    const char *title, *text;
    const char *choices[POPUP_MAX_CHOICES]; // they outlive the popup. "Cancel" is added.
    bool grave;                             // the focus starts on Cancel
    const char *typed, *hint;               // with `typed`, there is a field that starts with it
    size_t limit;
    // The popup has closed. False brings it back, with the error. The context outlives the popup.
    bool (*chosen)(Shell *shell, void *context, int choice, const char *typed, Error *error);
    void *context;
} PopupDef;

void popup_ask(Shell *shell, const PopupDef *def);
void popup_tell(Shell *shell, const char *title, const char *text);

// ---- Menus

void title_open(Shell *shell);
typedef void Continuation(Shell *shell);
void story_open(Shell *shell, Continuation *then);
void ending_open(Shell *shell, const StoryPanel *panels, Continuation *then);
void credits_open(Shell *shell);
void options_open(Shell *shell);
void controls_open(Shell *shell);
void player_open(Shell *shell);
void replays_open(Shell *shell);
void servers_open(Shell *shell);
void hosting_open(Shell *shell);
// Shows the wait, the questions and the failures on the way to a session, and then goes on.
void connect_open(Shell *shell, const Destination *destination, Continuation *then);
// The server that an address or a link leads to.
Destination destination_of(const char *link);
// Connects and does it. The address is NULL for solo play; where it is a link, that adds to the errand.
void errand_start(Shell *shell, const char *address, const char *password, Errand errand);
// It takes the replay over.
typedef void ReplayTaker(Shell *shell, void *context, Replay *replay);
// The context outlives the wait.
void fetch_open(Shell *shell, uint64_t run, ReplayTaker *take, void *context);
// Closes the screens from that state up, and says why.
void connect_show_loss(Shell *shell, const void *state);
void rooms_open(Shell *shell);
// Choosing a level to join a room with, as `join` has it otherwise.
void levels_open(Shell *shell, const JoinMessage *join);
void levels_open_solo(Shell *shell);
// Choosing the room's next level.
void levels_open_vote(Shell *shell);
// The camp that a mode's game has, or NULL.
const struct CampLook *camp_of(Mode mode);
// The way into it, in place of a list of levels. It ends the page.
void camp_offer(Shell *shell, SDL_Rect page, Mode mode, const JoinMessage *join);
// Alone, the game is left for it. In a room it opens over the game, and its levels are voted for.
void camp_visit(Shell *shell);
// Alone it sets the bots of every game; online, those of the room in play.
void bots_open(Shell *shell);
void characters_open(Shell *shell, Mode mode);
void wardrobe_open(Shell *shell);

void boards_open(Shell *shell, const char *level_id, Mode mode, int32_t board);
// In the level's own mode.
void boards_open_own(Shell *shell, const char *level_id);
// On the day that the game began.
void boards_open_for_game(Shell *shell, const GameMessage *game);

// ---- Play

// It fills in the player's character.
void game_join(Shell *shell, const JoinMessage *join);
// Practice on the solo server. It takes the level over. With a file it follows the file's changes, and
// without one it is the editor's level, which ends at the finish.
void game_practise(Shell *shell, Level *level, const char *file);
// The same from the editor. A finish is kept for publishing if the level has that hash.
void game_try_out(Shell *shell, Level *level, uint64_t draft_hash);
// Plays the level beside that run's ghost. It takes the replay over.
void game_race_ghost(Shell *shell, const char *level_id, Replay *replay);
// A medal's run, from beside the game's or the player's levels; or NULL. The caller frees it.
Replay *medal_ghost(const User *user, uint64_t level_hash, Medal medal);
// Whether the keys are moving a player.
bool game_in_play(Shell *shell);
// Tells the game in play, if there is one.
void game_choose_character(Shell *shell, int32_t character);
// It takes the replay over.
void watch_open(Shell *shell, Replay *replay);
bool edit_open(Shell *shell, const char *file, Error *error);
// Over the editor. It copies the level, which is sealed.
void publishing_open(Shell *shell, const Level *level);
