// A server with a host, a moderator and a player on it, whose calendar a test sets.
#pragma once

#include "server/core/state.h"
#include "shared/games/modes.h"
#include "tests/loopback/rig.h"

typedef struct {
    Guest *host, *moderator, *anne;
} Town;

extern int64_t town_seconds;

// With the level "sprint". The host is the `owner`.
Town town_open(Rig *rig, const char *settings);
// The players come back by themselves.
void town_restart(Rig *rig);
Guest *town_guest(Rig *rig, const char *name);
// Dials with that key, and waits to be let in or turned away.
Guest *town_try(Rig *rig, const char *name, const KeyPair *key, const char *password);
const char *guest_trouble(const Guest *guest);

// Waits for the answer, which lasts until the next one.
const AnswerMessage *say(Guest *guest, const char *format, ...) __attribute__((format(printf, 2, 3)));
const AnswerMessage *say_with(Guest *guest, const OrderMessage *order, Bytes upload);
// The answer's text, rows and buttons, a line for each row.
const char *page_text(const AnswerMessage *answer);

#define assert_done(answer)                                                      \
    do {                                                                         \
        const AnswerMessage *given = (answer);                                   \
        if (given->kind == ANSWER_REFUSED) fail_msg("refused: %s", given->text); \
    } while (0)
#define assert_refused(answer, why)                    \
    do {                                               \
        const AnswerMessage *given = (answer);         \
        assert_contains(given->text, why);             \
        assert_int_equal(given->kind, ANSWER_REFUSED); \
    } while (0)

// A sprint with that many more tiles.
Level *titled_level(const char *title, int32_t extra);
// The file of a run that holds Right. It frees the level, and the caller the bytes.
Bytes upload_of(Level *level, int32_t ticks);
const AnswerMessage *publish(Guest *author, Level *level, const char *code);
// Gives the code of a new level.
CodeText published(Guest *author, const char *title);
// Holds Right to the flag, after that long on the spot.
const ResultMessage *run_level(Guest *guest, const char *level, int32_t idle_ticks);
// The names on its first board, with spaces.
const char *board_names(Guest *guest, const char *level);
// Undoes the latest act whose line in the log holds the text.
const AnswerMessage *undo_act(Guest *guest, const char *text);
