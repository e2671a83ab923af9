// The desk: giving a server orders, and showing whatever it answers. All of it needs a session.
#pragma once

#include "client/screens/shell.h"

// Gives the order, and shows its answer.
void desk_open(Shell *shell, const char *line);
// The same for an order about a name, which may hold spaces and quotes.
void desk_open_about(Shell *shell, const char *verb, const char *name);
// Does what the button stands for, after any questions. `about` is shown with those.
void desk_press(Shell *shell, const RowButton *button, const char *about);

// The soonest cup with its countdown, as a button that opens it. False, and nothing drawn, without one.
bool cup_banner(Shell *shell, SDL_Rect row);
// Along the top of the screen, after the player's first record on a server. It never takes the focus.
void recovery_banner(Shell *shell);

// Both messages are lent.
typedef void AnswerTaker(Shell *shell, void *context, const OrderMessage *order, const AnswerMessage *answer);
// Waits over the screen for the answer. The context outlives the wait.
void order_open(Shell *shell, const OrderMessage *order, Bytes upload, AnswerTaker *take, void *context);
// What the desk does with an answer. It needs no context.
AnswerTaker answer_show;
// A card with a text to read, and any value to copy.
void notice_open(Shell *shell, const char *title, const char *text, const char *value);
// On top of the desk's other pages, if that is the top screen.
void desk_show_page(Shell *shell, const OrderMessage *order, const AnswerMessage *page);
