// Every screen, by the function that opens it, and the furniture that they share.
#pragma once

#include "client/screens/app.h"

// Opens the title, and over it whatever the command line asks for.
bool launch(App *app, Error *error);

// ---- Furniture

// Draws the awning and the title, and gives the space below them.
SDL_Rect page_begin(App *app, const char *title);
// The strip of prompts at the foot of a page. True when the player goes back.
bool page_end(App *app);
// A panel in the middle with a title, over a shaded screen. Gives the space below the title.
SDL_Rect card_begin(App *app, const char *title, int width, int height);
// A key cap and what it does, cut from the left of `row`. True when it is clicked.
bool prompt(App *app, SDL_Rect *row, Control control, const char *label);
// The control of a menu command or a verb on the device in use.
Control prompt_for_menu(const App *app, MenuCommand command);
Control prompt_for_verb(const App *app, Verb verb);
// From 1 down to 0 over a screen's first moments, for sliding in.
float entrance(float age_seconds);
// A wait that can be cancelled. True when it is.
bool waiting_card(App *app, const char *what);
// Large; one that is not won is faint.
void medal_on_paper(Ui *ui, SDL_Rect box, Medal medal);
// What stands in a list that has no rows.
void empty_note(Ui *ui, SDL_Rect box, const char *title, const char *text);
// Toasts, the state of the connection and its figures.
void notices_draw(App *app);

enum { POPUP_MAX_CHOICES = 4 };

typedef struct {
    const char *title, *text;
    const char *choices[POPUP_MAX_CHOICES]; // they outlive the popup. "Cancel" is added.
    bool grave;                             // the focus starts on Cancel
    const char *typed, *hint;               // with `typed`, there is a field that starts with it
    size_t limit;
    // The popup has closed. False brings it back, with the error. The context outlives the popup.
    bool (*chosen)(App *app, void *context, int choice, const char *typed, Error *error);
    void *context;
} PopupDef;

void popup_ask(App *app, const PopupDef *def);
void popup_tell(App *app, const char *title, const char *text);

// ---- Menus

void title_open(App *app);
typedef void Continuation(App *app);
void story_open(App *app, Continuation *then);
void ending_open(App *app);
void credits_open(App *app);
void options_open(App *app);
void controls_open(App *app);
void player_open(App *app);
void replays_open(App *app);
void servers_open(App *app);
void hosting_open(App *app);
// Shows the wait, the questions and the failures on the way to a session, and then goes on.
void connect_open(App *app, const Destination *destination, Continuation *then);
// Closes the screens from that state up, and says why.
void connect_show_loss(App *app, const void *state);
void rooms_open(App *app);
// Choosing a level to join a room with, as `join` has it otherwise.
void levels_open(App *app, const JoinMessage *join);
void levels_open_solo(App *app);
// Choosing the room's next level.
void levels_open_vote(App *app);
void characters_open(App *app, Mode mode);
// The one that the player has, or will have, in that mode.
int32_t character_chosen(const App *app, Mode mode);
const char *character_name(Mode mode, int32_t character);
ShortText character_portrait(Mode mode, int32_t character);
// The sprite of a whole figure, at rest or in triumph.
ShortText character_figure(Mode mode, int32_t character, bool cheering);
void boards_open(App *app, const char *level_id, Mode mode, int32_t board);

// ---- Play

// It fills in the player's character.
void game_join(App *app, const JoinMessage *join);
// Practice on the solo server. It takes the level over. With a file it follows the file's changes, and
// without one it is the editor's trial, which ends at the finish.
void game_practise(App *app, Level *level, const char *file);
// Plays the level beside that run's ghost. It takes the replay over.
void game_race_ghost(App *app, const char *level_id, Replay *replay);
// Whether the keys are moving a player.
bool game_in_play(App *app);
// Tells the game in play, if there is one.
void game_choose_character(App *app, int32_t character);
// It takes the replay over.
void watch_open(App *app, Replay *replay);
bool edit_open(App *app, const char *file, Error *error);
