// A place between games, where a party buys wares and chooses a level. A game draws it, and says what the
// player asked for; client/screens does that.
#pragma once

#include "client/play/session.h"
#include "client/ui/ui.h"

// All is lent for a frame.
typedef struct {
    const Session *session;
    const WelcomeMessage *welcome;
    const RosterMessage *roster; // NULL outside a room
    int32_t slot;                // the player's in it, or -1
    int32_t character;
    const char *last_level;
    int32_t awaited; // the ware whose purchase the server has yet to confirm, or -1
} CampView;

typedef enum { CAMP_STAY, CAMP_PLAY, CAMP_BUY, CAMP_CHARACTERS, CAMP_BOARDS } CampErrand;

typedef struct {
    CampErrand errand;
    const LevelEntry *level; // to play, or to see the boards of
    bool daily;
    int32_t ware;
    char question[NOTE_SIZE]; // to confirm a purchase
} CampChoice;

// `state` is `state_size` bytes, and starts zeroed.
typedef struct CampLook {
    const char *title, *help, *picture, *music;
    size_t state_size;
    // The world's picture.
    void (*draw)(void *state, Ui *ui, const CampView *view, float seconds);
    // The words and the widgets over it. They keep clear of a page's foot.
    CampChoice (*frame)(void *state, Ui *ui, const CampView *view);
} CampLook;
