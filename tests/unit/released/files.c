// The levels, database, backup, keys and profile that the programs of 0.1.0 wrote, with bot-played runs in
// every mode.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "client/play/profile.h"
#include "server/store/browse.h"
#include "server/store/moderation.h"
#include "server/store/store.h"
#include "shared/base/memory.h"
#include "shared/import/load.h"
#include "shared/replay/replay.h"
#include "tests/support/support.h"

#define RELEASE SOURCE_DIR "/tests/released/0.1.0"
#define SERVER_KEY "a5b92d2dabc2a8e4ef3a313169d0ab8d65fe91a5776360d1535ef4d7c4ee4c23"

#define assert_works(call)                       \
    do {                                         \
        if (!(call)) fail_msg("%s", error.text); \
    } while (0)

typedef struct {
    const char *mode, *level, *board, *name;
    int32_t ticks, loot;
} KeptRun;

static const KeptRun RUNS[] = {
    {"race", "paris/01-montmartre", "time", "Anne", 2113, 7},
    {"race", "paris/02-mouffetard", "bread", "Bruno", 3485, 33},
    {"chamber", "chamber", "rounds", "Xylo", 3505, 1},
    {"scramble", "paris/01-montmartre", "wins", "Crumb 1", 3600, 10},
    {"ruins", "ruins/01-court", "crystals", "Pilot", 6598, 39},
    {"ruins", "ruins/01-court", "time", "Pilot", 8466, 35},
};

static Error error;

static Level *load(const char *relative) {
    Level *level = level_load(path_join(RELEASE, relative).text, &error);
    assert_works(level != NULL);
    return level;
}

typedef struct {
    Level *items[LEVEL_MAX_ROOMS];
    int32_t count;
} Rooms;

static void load_room(void *context, const char *name) {
    Rooms *rooms = context;
    rooms->items[rooms->count++] = load(path_join("levels/chamber", name).text);
}

static Level *load_id(const char *id) {
    char relative[128];
    snprintf(relative, sizeof relative, "levels/%s.tmx", id);
    if (strcmp(id, "chamber") != 0) return load(relative);
    Rooms rooms = {0};
    assert_works(os_walk(RELEASE "/levels/chamber", load_room, &rooms, &error));
    return level_from_rooms(rooms.items, rooms.count);
}

static void every_level_keeps_its_hash(void **state) {
    (void)state;
    FILE *list = fopen(RELEASE "/level-hashes.txt", "r");
    char wanted[17], found[17], relative[128];
    int32_t count = 0;
    for (; fscanf(list, "%16s %127s", wanted, relative) == 2; count++) {
        Level *level = load(relative);
        snprintf(found, sizeof found, "%016" PRIx64, level->hash);
        if (strcmp(found, wanted) != 0) fail_msg("%s has another hash, and so has lost its boards", relative);
        level_free(level);
    }
    assert_int_equal(count, 52);
    fclose(list);
}

static Path copy_of(const char *folder) {
    Path copy = scratch_folder();
    copy_folder(path_join(RELEASE, folder).text, copy.text);
    return copy;
}

static void assert_replay(Store *store, uint64_t run, const Level *level) {
    Bytes bytes, pack;
    assert_works(store_replay(store, run, &bytes, &pack, &error));
    Bytes file = replay_join(bytes, pack);
    Replay *replay = replay_decode(file.data, file.size, &error);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    assert_works(replay != NULL && replay->level->hash == level->hash &&
                 (!replay_is_current(replay) || replay_verify(replay, level, scratch, &error)));
    free(scratch);
    replay_free(replay);
    free(file.data);
    free(bytes.data);
    free(pack.data);
}

// Each is on the board that its level's file leads to, with a replay that holds.
static void assert_runs(Store *store, int32_t count) {
    RunCursor cursor = {0};
    for (const KeptRun *run = RUNS; run < RUNS + count; run++) {
        assert_works(store_next_run(store, &cursor, &error));
        assert_string_equal(cursor.level_id, run->level);
        assert_true((int32_t)cursor.mode == mode_named(run->mode) && cursor.ticks == run->ticks &&
                    cursor.loot == run->loot);
        Level *level = load_id(run->level);
        BoardKey key = {.mode = cursor.mode,
                        .rules_version = 1,
                        .level_hash = level->hash,
                        .board = mode_board_named(cursor.mode, run->board)};
        BoardMessage page = {.query.count = 1};
        assert_works(store_board(store, &key, NULL, &page, &error));
        assert_int_equal(page.count, 1);
        assert_contains(page.rows[0].name, run->name);
        assert_replay(store, cursor.id, level);
        level_free(level);
    }
    assert_works(store_next_run(store, &cursor, &error));
    assert_int_equal(cursor.id, 0);
}

static Store *open_store(const char *folder) {
    Store *store = store_open(folder, STORE_OWNER, &error);
    assert_works(store != NULL);
    return store;
}

static void assert_server(const char *folder) {
    Store *store = open_store(folder);
    assert_runs(store, COUNT_OF(RUNS));
    KeyPair key;
    assert_works(key_read(path_join(folder, STORE_KEY_FILE).text, &key, &error));
    assert_string_equal(key_to_text(&key.public_key).text, SERVER_KEY);

    Profile anne;
    StoredPlayer player;
    assert_works(profile_open(&anne, copy_of("profile").text, &error));
    assert_works(store_player(store, &anne.key.public_key, &player, &error));
    assert_string_equal(player.name, "Anne");
    Loadout gear = {.experience = 690, .weapons = 7, .ammo = 45, .hearts = 5, .crystals = 49, .clears = 1};
    assert_memory_equal(&player.gear, &gear, sizeof gear);

    Act *bans;
    int32_t count;
    assert_works(store_rulings(store, 0, &bans, &count, &error));
    assert_int_equal(count, 1);
    assert_string_equal(bans[0].reason, "a kept ban");
    free(bans);
    store_close(store);
}

static void the_database_opens_whole(void **state) {
    (void)state;
    assert_server(copy_of("data").text);
}

static void every_raider_keeps_all_and_can_unlock_more(void **state) {
    (void)state;
    static const Loadout KEPT[] = {
        {.experience = 690, .weapons = 7, .ammo = 45, .hearts = 5, .crystals = 49, .clears = 1},
        {.experience = 816, .weapons = 7, .ammo = 147, .hearts = 5, .crystals = 45, .clears = 1},
        {.experience = 816, .weapons = 7, .ammo = 147, .hearts = 3, .crystals = 29, .clears = 1}};
    enum { FIRST_RAIDER = 6 };
    Path folder = copy_of("data");
    for (int32_t unlocks = 0; unlocks < 2; unlocks++) {
        Store *store = open_store(folder.text);
        for (int32_t i = 0; i < COUNT_OF(KEPT); i++) {
            Loadout expected = KEPT[i];
            expected.unlocks = unlocks;
            PlayerCard card;
            PlayerUpdate update = {.has_gear = true, .gear = expected};
            Name name;
            bool owned;
            assert_works(store_player_card(store, FIRST_RAIDER + i, &card, &error));
            assert_works(name_parse(card.name, &name, &error));
            assert_works(store_name_owner(store, &name, &owned, &update.key, &error));
            StoredPlayer player;
            assert_works(store_player(store, &update.key, &player, &error));
            assert_memory_equal(&player.gear, &expected, sizeof expected);
            update.gear.unlocks = 1;
            assert_works(store_update_players(store, &update, 1, &error));
        }
        store_close(store);
    }
}

static void the_backup_is_restored_whole(void **state) {
    (void)state;
    Path backup = path_join(scratch_folder().text, "backup.db"), folder = scratch_folder();
    Restoration done;
    assert_works(os_copy_file(RELEASE "/backup.db", backup.text, &error));
    assert_works(store_restore(folder.text, backup.text, &(SetupText){""}, &done, &error));
    assert_server(folder.text);
}

static void the_profile_keeps_its_servers_and_its_own_scores(void **state) {
    (void)state;
    Profile profile;
    PublicKey key;
    bool known;
    assert_works(profile_open(&profile, copy_of("profile").text, &error));
    assert_works(profile_server_key(&profile, "127.0.0.1:28731", &key, &known, &error));
    assert_true(known);
    assert_string_equal(key_to_text(&key).text, SERVER_KEY);
    Store *store = open_store(path_join(profile.folder.text, "server").text);
    assert_runs(store, 1);
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_keeps_its_hash),
        cmocka_unit_test(the_database_opens_whole),
        cmocka_unit_test(every_raider_keeps_all_and_can_unlock_more),
        cmocka_unit_test(the_backup_is_restored_whole),
        cmocka_unit_test(the_profile_keeps_its_servers_and_its_own_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
