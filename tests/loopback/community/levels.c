// Levels from players, from the upload to the list.
#include <ctype.h>

#include "server/core/submission.h"
#include "shared/level/pack.h"
#include "shared/level/scenery.h"
#include "tests/loopback/community/town.h"
#include "tests/loopback/raw.h"

static const OrderMessage PUBLISH = {.count = 1, .words = {"publish"}};

static void a_level_is_played_by_its_code_until_a_moderator_lists_it(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    Guest *bruno = town_guest(rig, "Bruno");
    CodeText code = published(town.anne, "Crème brûlée"), typed = code;
    assert_true(guest_heard(town.moderator, "Anne has published Crème brûlée"));
    assert_int_equal(say(bruno, "levels new")->total, 0);
    assert_int_equal(say(town.anne, "levels mine")->total, 1);
    for (char *letter = typed.text; *letter != '\0'; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    assert_int_equal(say(bruno, "levels new %s", typed.text)->total, 1);
    const ResultMessage *result = run_level(bruno, typed.text, 0);
    assert_int_equal(result->verdict, VERDICT_RANKED);
    const LevelEntry *entry = &guest_game(bruno)->info.entry;
    assert_string_equal(entry->author, "Anne");
    assert_int_equal(entry->medals[MEDAL_AUTHOR], result->ticks);
    assert_true(entry->medals[MEDAL_GOLD] > result->ticks);
    session_ask_rooms(town.anne->session);
    rig_run(rig, 0.2);
    assert_int_equal(session_rooms(town.anne->session)->count, 0);
    assert_contains(page_text(say(town.moderator, "waiting")), code.text);
    assert_done(say(town.moderator, "accept %s 1", code.text));
    assert_true(guest_heard(town.anne, "accepted your level"));
    town_restart(rig);
    assert_int_equal(say(bruno, "levels new CREME")->total, 1);
    assert_int_equal(say(bruno, "levels new ann")->total, 1);
    assert_int_equal(say(bruno, "levels new tart")->total, 0);
    assert_int_equal(say(bruno, "levels author anne")->total, 1);
    assert_string_equal(board_names(town.anne, code.text), "Bruno");
    const AnswerMessage *file = say(bruno, "download %s", code.text);
    Level *level = level_unpack(file->file.data, file->file.size, &(Error){0});
    assert_true(level != NULL && level->hash == file->levels[0].entry.hash);
    level_free(level);
    assert_done(undo_act(town.moderator, "accepted the level Crème"));
    assert_int_equal(say(bruno, "levels new")->total, 0);
}

static void only_its_author_changes_a_level_and_earlier_versions_keep_their_boards(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    Guest *bruno = town_guest(rig, "Bruno");
    CodeText code = published(town.anne, "Tart");
    run_level(bruno, code.text, 0);
    uint64_t first = guest_game(bruno)->level->hash;
    assert_done(say(town.moderator, "accept %s", code.text));
    assert_refused(publish(bruno, titled_level("Tart", 1), code.text), "Only its author");
    assert_refused(say(town.host, "withdraw %s", code.text), "Only its author");
    assert_int_equal(publish(town.anne, titled_level("Tart", 0), "")->levels[0].listing,
                     LISTING_LISTED); // unchanged
    const PublishedLevel *second = &publish(town.anne, titled_level("Tart", 3), "")->levels[0];
    assert_string_equal(second->entry.id, code.text);
    assert_int_equal(second->version, 2);
    assert_int_equal(second->listing, LISTING_WAITING);
    assert_refused(say(town.moderator, "accept %s 1", code.text), "has changed that level since");
    assert_string_equal(board_names(town.anne, code.text), "");
    session_vote(bruno->session, code.text);
    RUN_UNTIL(rig, 15, guest_game(bruno)->level->hash != first);
    assert_string_equal(guest_game(bruno)->info.level_id, code.text);
    assert_done(publish(town.anne, titled_level("Renamed", 0), code.text));
    assert_string_equal(board_names(town.anne, code.text), "Bruno");
    assert_done(say(town.anne, "withdraw %s", code.text));
    assert_false(guest_join(town.moderator, READY, code.text, ""));
    assert_refused(say(bruno, "download %s", code.text), "No level has the code");
}

static void a_removed_level_is_gone_until_that_is_undone(void **state) {
    Town town = town_open(*state, "publishing = open\n");
    CodeText code = published(town.anne, "Rude");
    assert_int_equal(say(town.host, "levels new")->total, 1);
    assert_done(say(town.host, "report-level %s the title", code.text));
    assert_contains(page_text(say(town.moderator, "reports")), "Rude | the title");
    assert_done(say(town.moderator, "remove-level %s the title", code.text));
    assert_false(guest_join(town.anne, READY, code.text, ""));
    assert_int_equal(say(town.host, "levels new")->total, 0);
    assert_refused(publish(town.anne, titled_level("Rude", 1), ""), "A moderator has removed");
    assert_done(undo_act(town.moderator, "removed the level"));
    assert_true(guest_join(town.anne, READY, code.text, ""));
}

static void a_like_needs_a_play_and_counts_once(void **state) {
    Town town = town_open(*state, "publishing = open\n");
    CodeText old = published(town.anne, "Old"), new = published(town.anne, "New");
    assert_true(guest_join(town.host, READY, old.text, ""));
    assert_refused(say(town.host, "like %s", old.text), "Play that level first");
    run_level(town.host, old.text, 0);
    run_level(town.anne, new.text, 0);
    assert_refused(say(town.anne, "like %s", new.text), "your own");
    assert_done(say(town.host, "like %s", old.text));
    assert_int_equal(say(town.host, "like %s", old.text)->levels[0].likes, 1);
    assert_contains(page_text(say(town.anne, "levels new")), "New;Old;");
    assert_contains(page_text(say(town.anne, "levels liked")), "Old;New;");
    assert_contains(page_text(say(town.anne, "levels played")), "Old;New;");
    assert_int_equal(say(town.host, "unlike %s", old.text)->levels[0].likes, 0);
}

static void refuses_upload(Guest *author, Bytes upload, const char *why) {
    assert_refused(say_with(author, &PUBLISH, upload), why);
    free(upload.data);
}

static void what_its_author_has_not_finished_is_refused_with_the_cause(void **state) {
    Town town = town_open(*state, "");
    refuses_upload(town.anne, upload_of(titled_level("Short", 0), 5), "must finish the level");
    refuses_upload(town.anne, upload_of(titled_level(" ", 0), 600), "title");
    refuses_upload(town.anne, (Bytes){memory_copy("PK\3\4", 4), 4}, "not a run with its level");
    refuses_upload(town.anne, (Bytes){0}, "No level arrived");
    refuses_upload(town.anne, (Bytes){memory_alloc(UPLOAD_MAX_BYTES + 1, 1), UPLOAD_MAX_BYTES + 1}, "256 KB");
    refuses_upload(
        town.anne,
        upload_of(chamber_room("#    S          R          F #", "##############################"), 600),
        "cannot be published");

    Bytes easy = upload_of(titled_level("Easy", 0), 600);
    Replay *run = replay_decode(easy.data, easy.size, &(Error){0});
    level_free(run->level);
    run->level = titled_level("Another", 9);
    refuses_upload(town.anne, replay_encode(run), "run");
    replay_free(run);
    free(easy.data);
    assert_int_equal(say(town.anne, "levels mine")->total, 0);
}

// With scenery that does not pack.
static Level *heavy_level(const char *title, int32_t height) {
    Level *small = titled_level(title, 0), *level = level_create(MODE_RACE, 250, height, &(Error){0});
    uint64_t noise = 1;
    for (int32_t i = 0; i < level->width * level->height; i++) {
        level->terrain[i] = i / level->width >= 2 ? TERRAIN_SOLID : TERRAIN_EMPTY;
        level->look.materials[i] = (uint8_t)((noise = hash_add(noise, 1)) % MATERIAL_BRICK);
    }
    for (int32_t i = 0; i < small->object_count; i++) level_add(level, small->objects[i]);
    TEXT_COPY(level->look.title, title);
    assert_true(level_seal(level, &(Error){0}));
    level_free(small);
    return level;
}

static void size_storage_and_rate_are_limited(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "level-storage = 1\nmax-per-address = 256\n");
    assert_refused(publish(town.anne, heavy_level("Wide", 600), ""), "at most 131072 cells");
    int32_t count = 0;
    char title[16];
    const AnswerMessage *answer;
    do {
        snprintf(title, sizeof title, "Heavy %d", count++);
        answer = publish(town.anne, heavy_level(title, 500), "");
        rig_run(rig, 1);
    } while (answer->kind != ANSWER_REFUSED);
    assert_refused(answer, "no room for more levels");
    assert_in_range(count, 17, 30);
    assert_done(say(town.anne, "withdraw %s", say(town.anne, "levels mine")->levels[0].entry.id));
    assert_done(publish(town.anne, heavy_level(title, 500), ""));
    while ((answer = publish(town.host, titled_level("Light", count++), ""))->kind != ANSWER_REFUSED)
        assert_true(count < 50);
    assert_refused(answer, "a lot of levels");
}

static void a_server_can_take_none(void **state) {
    Town town = town_open(*state, "publishing = off\n");
    assert_refused(publish(town.anne, titled_level("Tart", 0), ""), "takes no levels");
}

static void an_upload_with_a_gap_is_dropped(void **state) {
    Rig *rig = *state;
    town_open(rig, "");
    Raw *raw = raw_player(rig, "Raw", "sprint");
    Bytes upload = upload_of(titled_level("Tart", 0), 600);
    raw_send(raw, MESSAGE_UPLOAD, &(UploadMessage){0, {upload.data, 10}});
    raw_send(raw, MESSAGE_UPLOAD, &(UploadMessage){11, {upload.data + 10, upload.size - 10}});
    raw_send(raw, MESSAGE_ORDER, &PUBLISH);
    raw_run(raw, 0.5);
    assert_refused(&raw->last[MESSAGE_ANSWER].answer, "No level arrived whole");
    free(upload.data);
    raw_destroy(raw);
}

static void a_level_is_in_memory_only_while_it_is_used_and_requests_keep_their_order(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    JoinMessage join = READY;
    TEXT_COPY(join.level, published(town.anne, "Tart").text);
    const Server *server = rig->daemon->server;
    assert_true(guest_join(town.anne, join, join.level, ""));
    rig_run(rig, 1);
    assert_non_null(server->catalog.guests);
    session_leave(town.anne->session);
    rig_run(rig, 1);
    assert_null(server->catalog.guests);
    session_join(town.anne->session, &join);
    session_leave(town.anne->session);
    rig_run(rig, 1);
    assert_int_equal(server->rooms.count, 0);
}

static void a_published_dungeon_gives_no_lasting_progress(void **state) {
    Rig *rig = *state;
    Town town = town_open(rig, "");
    Level *level =
        level_from_text(MODE_RUINS, "############\n#          #\n# S***** X #\n#          #\n############\n");
    TEXT_COPY(level->look.title, "Free crystal");
    const AnswerMessage *answer = publish(town.anne, level, "");
    assert_done(answer);
    assert_int_equal(run_level(town.anne, code_as_typed(answer->value).text, 0)->verdict, VERDICT_RANKED);
    session_leave(town.anne->session);
    town_restart(rig);
    assert_memory_equal(&session_welcome(town.anne->session)->gear, &(Loadout){0}, sizeof(Loadout));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_level_is_played_by_its_code_until_a_moderator_lists_it),
        rig_test(only_its_author_changes_a_level_and_earlier_versions_keep_their_boards),
        rig_test(a_removed_level_is_gone_until_that_is_undone),
        rig_test(a_like_needs_a_play_and_counts_once),
        rig_test(what_its_author_has_not_finished_is_refused_with_the_cause),
        rig_test(size_storage_and_rate_are_limited),
        rig_test(a_server_can_take_none),
        rig_test(an_upload_with_a_gap_is_dropped),
        rig_test(a_level_is_in_memory_only_while_it_is_used_and_requests_keep_their_order),
        rig_test(a_published_dungeon_gives_no_lasting_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
