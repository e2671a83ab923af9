#include <string.h>

#include "client/editor/model/draft.h"
#include "client/editor/model/edit.h"
#include "shared/base/random.h"
#include "shared/games/modes.h"
#include "shared/import/load.h"
#include "shared/import/save.h"
#include "tests/support/support.h"

static Path folder, file, autosaves;
static Error error;

static Draft *new_draft(void) {
    folder = scratch_folder();
    file = path_join(folder.text, "levels/mine.tmx");
    autosaves = path_join(folder.text, "autosave");
    Draft *draft = draft_create(file.text, autosaves.text, MODE_RACE, "Mine", &error);
    assert_non_null(draft);
    return draft;
}

static uint64_t add_wall(Draft *draft, int32_t x) {
    edit_line(draft->level, &(Brush){SHEET_TERRAIN, .row = TERRAIN_SOLID}, (Cell){x, 3}, (Cell){x, 5});
    draft_commit(draft);
    return draft->level->hash;
}

static uint64_t hash_in(const char *path) {
    Level *level = level_load(path, &error);
    assert_non_null(level);
    uint64_t hash = level->hash;
    level_free(level);
    return hash;
}

static void write_text(const char *path, const char *text) {
    assert_true(os_write_file(path, text, strlen(text), FILE_ORDINARY, &error));
}

static void edit_at_random(Draft *draft, Random *random) {
    Meaning meaning = {(SheetKind)random_below(random, SHEET_COUNT), 0};
    do meaning.row = random_below(random, sheet_rows(meaning.sheet));
    while ((meaning_row(meaning).modes & IN_MODE(MODE_RACE)) == 0);
    Brush brush = brush_of(meaning);
    brush.erases = random_below(random, 4) == 0;
    Cell cells[2];
    for (int32_t i = 0; i < 2; i++) {
        cells[i].x = random_below(random, 70) - 5;
        cells[i].y = random_below(random, 25) - 4;
    }
    edit_line(draft->level, &brush, cells[0], cells[1]);
    draft_show(draft);
    draft_commit(draft);
}

static void undo_and_redo_go_through_every_step(void **state) {
    (void)state;
    enum { STEPS = 200 };
    Draft *draft = new_draft();
    uint64_t hashes[STEPS + 1] = {draft->level->hash};
    for (Random random = 7; draft->step < STEPS; hashes[draft->step] = draft->level->hash)
        edit_at_random(draft, &random);
    for (int32_t step = STEPS - 1; step >= 0; step--) {
        assert_true(draft_undo(draft));
        assert_int_equal(draft->level->hash, hashes[step]);
    }
    assert_false(draft_undo(draft));
    assert_true(draft_is_saved(draft));
    while (draft_redo(draft)) assert_int_equal(draft->level->hash, hashes[draft->step]);
    assert_int_equal(draft->step, STEPS);
    draft_close(draft, true);
}

static void a_new_step_after_undoing_a_save_is_not_saved(void **state) {
    (void)state;
    Draft *draft = new_draft();
    uint64_t saved = add_wall(draft, 10);
    add_wall(draft, 10);
    assert_int_equal(draft->step, 1);
    assert_true(draft_save(draft, &error));
    assert_int_equal(hash_in(file.text), saved);
    draft_undo(draft);
    add_wall(draft, 11);
    assert_false(draft_is_saved(draft));
    assert_false(draft_redo(draft));
    draft_close(draft, true);
}

static void work_is_recovered_after_a_crash_and_undo_turns_it_down(void **state) {
    (void)state;
    Draft *crashed = new_draft();
    uint64_t saved = crashed->level->hash, autosaved = add_wall(crashed, 10);
    assert_true(draft_autosave(crashed, DRAFT_AUTOSAVE_US, &error));
    add_wall(crashed, 11);
    assert_true(draft_autosave(crashed, DRAFT_AUTOSAVE_US + 1, &error)); // too soon for another
    os_unlock(crashed->autosave_lock);                                   // as the end of its process would
    crashed->autosave_lock = OS_LOCK_FAILED;

    Draft *draft = draft_open(file.text, autosaves.text, &error);
    assert_true(draft->recovered);
    assert_int_equal(draft->level->hash, autosaved);
    assert_int_equal(hash_in(file.text), saved);
    draft_undo(draft);
    assert_int_equal(draft->level->hash, saved);
    draft_close(draft, false);
    assert_false(draft_has_autosave(file.text, autosaves.text));
    draft_close(crashed, true);
}

static void closing_keeps_unsaved_work_until_it_is_saved(void **state) {
    (void)state;
    Draft *draft = new_draft();
    uint64_t unsaved = add_wall(draft, 10);
    draft_close(draft, false);
    draft_close(draft_open(file.text, autosaves.text, &error), false);
    draft = draft_open(file.text, autosaves.text, &error);
    assert_int_equal(draft->level->hash, unsaved);
    assert_true(draft_save(draft, &error));
    assert_false(draft_has_autosave(file.text, autosaves.text));
    draft_close(draft, false);
}

static void a_file_that_could_not_all_be_read_is_never_overwritten(void **state) {
    (void)state;
    draft_close(new_draft(), true);
    write_text(file.text, "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>"
                          "<objectgroup><object type='mafai'/></objectgroup></map>");
    uint64_t stamp = os_file_stamp(file.text);
    Draft *draft = draft_open(file.text, autosaves.text, &error);
    assert_false(draft_save(draft, &error));
    assert_contains(error.text, "unknown class \"mafai\"");
    assert_false(draft_save_as(draft, file.text, &error));
    Path other = draft_free_path(path_parent(file.text).text, " Mine!");
    assert_contains(other.text, "levels/mine-2.tmx");
    assert_true(draft_save_as(draft, other.text, &error));
    assert_true(draft_save(draft, &error));
    assert_int_equal(os_file_stamp(file.text), stamp);
    draft_close(draft, false);
}

static void a_new_level_gets_no_name_that_a_server_would_skip(void **state) {
    (void)state;
    assert_contains(draft_free_path(scratch_folder().text, "Daily").text, "/daily-2.tmx");
    assert_contains(draft_free_path(scratch_folder().text, "Descent").text, "/descent-2.tmx");
    assert_contains(draft_free_path(scratch_folder().text, "Chamber").text, "/chamber-2.tmx");
}

static void another_programs_changes_are_never_overwritten(void **state) {
    (void)state;
    Draft *draft = new_draft();
    write_text(file.text, "<map/>");
    assert_false(draft_save(draft, &error));
    assert_contains(error.text, "Another program");
    draft_close(draft, false);
}

static void recovered_work_does_not_overwrite_what_was_saved_since(void **state) {
    (void)state;
    Draft *draft = new_draft();
    add_wall(draft, 10);
    Level *other = level_clone(draft->level);
    draft_close(draft, false);
    other->terrain[0] = TERRAIN_SOLID;
    assert_true(level_save(other, file.text, &error));
    level_free(other);
    draft = draft_open(file.text, autosaves.text, &error);
    assert_true(draft->recovered);
    assert_false(draft_save(draft, &error));
    draft_close(draft, true);
}

static void two_windows_on_one_level_each_keep_their_work(void **state) {
    (void)state;
    Draft *first = new_draft();
    uint64_t firsts = add_wall(first, 10);
    assert_true(draft_autosave_now(first, &error));
    Draft *second = draft_open(file.text, autosaves.text, &error);
    assert_false(second->recovered);
    uint64_t seconds = add_wall(second, 20);
    draft_close(draft_open(file.text, autosaves.text, &error), true); // a third throws its own away
    draft_close(second, false);
    draft_close(first, false);

    first = draft_open(file.text, autosaves.text, &error);
    assert_int_equal(first->level->hash, firsts);
    assert_true(draft_save(first, &error));
    draft_close(first, false);
    assert_true(draft_has_autosave(file.text, autosaves.text));
    second = draft_open(file.text, autosaves.text, &error);
    assert_int_equal(second->level->hash, seconds);
    assert_false(draft_save(second, &error));
    Path other = path_join(folder.text, "other.tmx");
    assert_true(draft_save_as(second, other.text, &error));
    add_wall(second, 21);
    draft_close(second, false);
    assert_false(draft_has_autosave(file.text, autosaves.text));
    assert_true(draft_has_autosave(other.text, autosaves.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_and_redo_go_through_every_step),
        cmocka_unit_test(a_new_step_after_undoing_a_save_is_not_saved),
        cmocka_unit_test(work_is_recovered_after_a_crash_and_undo_turns_it_down),
        cmocka_unit_test(closing_keeps_unsaved_work_until_it_is_saved),
        cmocka_unit_test(a_file_that_could_not_all_be_read_is_never_overwritten),
        cmocka_unit_test(another_programs_changes_are_never_overwritten),
        cmocka_unit_test(a_new_level_gets_no_name_that_a_server_would_skip),
        cmocka_unit_test(recovered_work_does_not_overwrite_what_was_saved_since),
        cmocka_unit_test(two_windows_on_one_level_each_keep_their_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
