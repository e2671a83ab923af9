// Orders: all that is asked of a server in words, by a player, a moderator or the host. The server decides
// who may give each, and answers with pages whose buttons are orders again, so one screen serves them all.
// docs/community.md lists them.
#pragma once

#include "shared/protocol/messages.h"

enum {
    ORDER_MAX_WORDS = 64,
    ORDER_WORD_SIZE = 512,
    ORDER_MAX_BYTES = 3584, // of all its words
    ANSWER_ROWS = 25,
    ANSWER_LEVELS = 12,
    ANSWER_TEXT_SIZE = 512,
    ROW_BUTTONS = 4,
    BUTTON_MAX_FIELDS = 5,
    UPLOAD_PART_BYTES = 3584,
    UPLOAD_MAX_BYTES = 256 << 10,
};

typedef struct {
    int32_t number; // comes back in the answer
    int32_t offset; // rows or levels to skip
    int32_t count;
    char words[ORDER_MAX_WORDS][ORDER_WORD_SIZE];
} OrderMessage;

// A part of the file that the next order is about.
typedef struct {
    int32_t offset;
    Blob part;
} UploadMessage;

typedef enum {
    BUTTON_ORDER, // `line` is an order
    BUTTON_GRAVE, // the same, once the player has confirmed it
    BUTTON_PLAY,  // a level's id
    BUTTON_BOARD, // a level's id, to see its boards
    BUTTON_WATCH, // a run's id
    BUTTON_VISIT, // a room's name, to watch it
    BUTTON_KIND_COUNT
} ButtonKind;

typedef struct {
    int32_t kind; // ButtonKind
    char label[32];
    char line[LEVEL_ID_SIZE + 32];
    // What to ask for first, as "Label|Label=usual value". Each reply is added to the order as one word.
    char fields[160];
} RowButton;

typedef struct {
    char text[NOTE_SIZE], detail[ANSWER_TEXT_SIZE];
    int32_t own; // it is about the asker
    int32_t button_count;
    RowButton buttons[ROW_BUTTONS];
} AnswerRow;

typedef enum {
    LISTING_WAITING, // for review: it is played by its code
    LISTING_LISTED,
    LISTING_WITHDRAWN, // by its author
    LISTING_REMOVED,   // by a moderator
    LISTING_COUNT
} LevelListing;

// A level that a player has published. Its id is its code.
typedef struct {
    LevelEntry entry;
    int32_t listing; // LevelListing
    int32_t version, day, likes, plays;
    int32_t own, played, liked; // by the asker
} PublishedLevel;

typedef enum {
    ANSWER_REFUSED,
    ANSWER_DONE,   // `text` says what was done
    ANSWER_NOTICE, // `text` is to be read with care, and `value` to be copied
    ANSWER_PAGE,   // `value` is its title. It changed nothing, and may be asked for again.
    ANSWER_FILE,   // `value` is a name for it
    ANSWER_KIND_COUNT
} AnswerKind;

typedef struct {
    int32_t number;
    int32_t kind; // AnswerKind
    char text[ANSWER_TEXT_SIZE], value[NOTE_SIZE];
    int32_t offset, total; // of its rows, or of its levels
    int32_t row_count;
    AnswerRow rows[ANSWER_ROWS];
    int32_t level_count;
    PublishedLevel levels[ANSWER_LEVELS];
    Blob file;
} AnswerMessage;

// Both give false, with the cause, past the limits.
bool order_add_word(OrderMessage *order, const char *word, Error *error);
// Words are split at spaces, but for those in straight or curly double quotes. Within straight ones, two
// stand for one.
bool order_add_line(OrderMessage *order, const char *line, Error *error);

typedef struct {
    char text[2 * NAME_SIZE + 2];
} QuotedName;

// As one word of a line, whatever it holds.
QuotedName order_quote(const char *name);
