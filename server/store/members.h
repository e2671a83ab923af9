// What servers that share a database say to each other through it: that they live, who may change a player's
// gear, and what has changed.
#pragma once

#include "server/store/store.h"

enum {
    MEMBER_LIVE_SECONDS = 6, // since its last beat
    LEASE_SECONDS = 15,      // likewise; and the taker must have reached the database for all of that time
};

// What a live member last said of itself. The bytes may be from another release.
typedef struct {
    uint64_t member;
    Bytes bytes;
} Advert;

// The numbers are stored. One that a release does not know stands for all.
typedef enum {
    NOTICE_ALL = 0,
    NOTICE_LAW = 1,    // rulings or cups
    NOTICE_PLAYER = 2, // a key's account, name or results
    NOTICE_LEVEL = 3,  // a published level; with the mark 0, any
} NoticeKind;

typedef struct {
    NoticeKind kind;
    int64_t mark;
} Notice;

int64_t key_mark(const PublicKey *key);
int64_t code_mark(const char *code);

// Gives the world's key pair, which is `key` if this is its first server. It ends the leases that the member
// had before, and says where its notices begin.
bool store_join(Store *store, uint64_t member, KeyPair *key, int64_t *last_notice, Error *error);
// Ends its leases, and takes it off the list.
bool store_leave(Store *store, uint64_t member, Error *error);

typedef struct {
    PublicKey key;
    bool granted;
    Loadout gear; // once it is
} LeaseWish;

typedef struct {
    uint64_t member;
    Bytes advert;
    int64_t settled_at;     // every run that finished here before then has been entered
    PlayerUpdate *releases; // saved first
    LeaseWish *wishes;
    int32_t release_count, wish_count;
    int64_t last_notice; // it is moved on

    // The answer, for beat_clear()
    Advert *others;
    PublicKey *wanted; // leases of this member that another has asked for
    Notice *notices;
    int32_t other_count, wanted_count, notice_count;
} Beat;

bool store_beat(Store *store, Beat *beat, Error *error);
void beat_clear(Beat *beat);
