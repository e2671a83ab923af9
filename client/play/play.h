// How a session plays a game: race.c keeps a world of its own, and party.c predicts a shared one. Each
// begins with a Play, and the session knows no more of them.
#pragma once

#include "client/play/events.h"
#include "client/play/session.h"
#include "shared/protocol/codec.h"

typedef struct Play Play;

typedef struct {
    GameView *view; // the session fills `info`, `level` and `roster`; the play keeps the rest
    SessionStats *stats;
    PathScratch *scratch;
    bool bot; // has no use for events or smoothing, and starts a race without waiting for a button
} PlayDef;

typedef struct {
    // Gives false for a message that no honest server sends.
    bool (*receive)(Play *play, const Message *message, int64_t now_us);
    void (*advance)(Play *play, int64_t now_us, ControlSource source, void *context);
    // Whether it is time to send; if so it fills the message, and writes the controls for its blob.
    bool (*compose)(Play *play, int64_t now_us, InputsMessage *message, BitWriter *controls);
    void (*draw)(Play *play, int64_t now_us, Scene *scene);
    void (*restart)(Play *play, int32_t checkpoint, int32_t tick); // NULL in a shared world
    // Whether a finish is still on its way to the server, and leaving the game would lose it. NULL in a
    // shared world.
    bool (*delivering)(const Play *play);
    const World *(*confirmed)(const Play *play);
    void (*destroy)(Play *play);
} PlayClass;

struct Play {
    const PlayClass *class;
    PlayDef def;
    bool wants_pause;
    int32_t follow;   // the slot to watch
    int64_t go_at_us; // when the roster's countdown ends
    Replay *finish;   // of a race that `advance` has just won; the session takes it over
    EventQueue events;
};

Play *race_create(const PlayDef *def);
Play *party_create(const PlayDef *def);

static inline bool play_spectating(const Play *play) {
    return play->def.view->info.slot < 0;
}

// What a control source gave, brought within the ranges that the server accepts.
static inline Controls controls_tidied(Controls raw, Mode mode) {
    const ModeInfo *info = MODES[mode];
    return (Controls){raw.buttons & BUTTON_ALL,
                      info->view == VIEW_SIDE ? 0 : (int32_t)((uint32_t)raw.aim % ANGLE_TURN),
                      info->shared ? int_clamp(raw.action, 0, ACTION_LIMIT - 1) : ACTION_NONE};
}
