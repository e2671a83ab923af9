#include "client/editor/model/clip.h"
#include "client/editor/model/edit.h"
#include "shared/games/paris/paris.h"
#include "tests/support/support.h"

static const Brush SOLID = {SHEET_TERRAIN, .row = TERRAIN_SOLID},
                   WATER = {SHEET_TERRAIN, .row = TERRAIN_WATER};

static Brush placing(ObjectKind kind) {
    return brush_of((Meaning){SHEET_OBJECTS, (int32_t)kind});
}

static void assert_level(Level *level, const char *rows) {
    Error error;
    assert_true(level_seal(level, &error));
    Level *expected = level_from_text(level->mode, rows);
    assert_memory_equal(level->terrain, expected->terrain,
                        (size_t)expected->width * (size_t)expected->height);
    assert_int_equal(level->hash, expected->hash);
    level_free(expected);
}

static void a_quick_stroke_leaves_no_gaps_and_stops_at_the_edge(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, ".....\n.....\n.....\n");
    edit_line(level, &SOLID, (Cell){-2, 0}, (Cell){6, 2});
    assert_level(level, ".....\n####.\n....#\n");
    edit_rectangle(level, &WATER, (Cell){9, 1}, (Cell){3, -4});
    assert_level(level, "...~~\n###~~\n....#\n");
    level_free(level);
}

static void a_fill_keeps_to_its_region(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "..#.\n.#..\n#..#\n");
    edit_fill(level, &WATER, (Cell){3, 0});
    assert_level(level, "..#~\n.#~~\n#~~#\n");
    edit_fill(level, &(Brush){SHEET_MATERIALS, .row = MATERIAL_BRICK}, (Cell){0, 0});
    const uint8_t materials[12] = {MATERIAL_BRICK, MATERIAL_BRICK, 0, 0, MATERIAL_BRICK};
    assert_memory_equal(level->look.materials, materials, sizeof materials);
    level_free(level);
}

static void erasing_takes_only_its_own_sheet_and_a_walls_surface(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "bM#b\n");
    level->look.materials[2] = MATERIAL_BRICK;
    edit_line(level, &(Brush){SHEET_TERRAIN, .erases = true}, (Cell){0, 0}, (Cell){3, 0});
    assert_level(level, "bM.b\n");
    assert_int_equal(level->look.materials[2], MATERIAL_NONE);
    edit_rectangle(level, &(Brush){SHEET_OBJECTS, .erases = true}, (Cell){1, 0}, (Cell){3, 0});
    assert_level(level, "b...\n");
    level_free(level);
}

static void an_object_replaces_a_fixture_avoids_walls_and_a_start_moves(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "SK#..\n");
    Brush bread = placing(OBJECT_BREAD), start = placing(OBJECT_START);
    edit_line(level, &bread, (Cell){1, 0}, (Cell){3, 0});
    edit_line(level, &start, (Cell){4, 0}, (Cell){4, 0});
    assert_level(level, ".b#bS\n");
    LevelObject moved = level->objects[edit_object_at(level, (Cell){4, 0})];
    int32_t index = edit_find(level, &moved);
    for (moved.cell.x = 5; moved.cell.x > 2; moved.cell.x -= 2)
        assert_false(edit_replace(level, index, &moved));
    moved.cell.x = 0;
    assert_true(edit_replace(level, index, &moved));
    assert_level(level, "Sb#b.\n");
    level_free(level);
}

static void placing_stops_at_the_limit(void **state) {
    (void)state;
    Error error;
    Level *level = level_create(MODE_RACE, 20, 20, &error);
    Brush mafia = placing(OBJECT_MAFIA);
    assert_false(edit_fill(level, &mafia, (Cell){0, 0}));
    assert_int_equal(level->object_count, LEVEL_MAX_ENEMIES);
    assert_true(level_seal(level, &error));
    level_free(level);
}

static void picking_copies_an_objects_parameters(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "M#.\n");
    level->objects[0].params[MAFIA_SIGHT] = 2;
    Brush brush;
    assert_false(brush_pick(level, (Cell){2, 0}, SHEET_TERRAIN, &brush));
    assert_true(brush_pick(level, (Cell){0, 0}, SHEET_TERRAIN, &brush));
    edit_line(level, &brush, (Cell){2, 0}, (Cell){2, 0});
    assert_int_equal(level->objects[1].params[MAFIA_SIGHT], 2);
    level_free(level);
}

static void resizing_keeps_the_ground_from_the_side_and_the_top_from_above(void **state) {
    (void)state;
    Error error;
    Level *street = level_from_text(MODE_RACE, "S.F\n###\n"),
          *hall = level_from_text(MODE_RUINS, "S.X\n###\n");
    Level *taller = edit_resized(street, (Cell){2, 3}, edit_usual_shift(street, (Cell){2, 3}), &error),
          *deeper = edit_resized(hall, (Cell){4, 3}, edit_usual_shift(hall, (Cell){4, 3}), &error);
    assert_level(taller, "..\nS.\n##\n");
    assert_level(deeper, "S.X.\n###.\n....\n");
    assert_null(edit_resized(street, (Cell){5000, 3}, (Cell){0, 0}, &error));
    level_free(street);
    level_free(hall);
    level_free(taller);
    level_free(deeper);
}

static void growing_on_the_left_and_below_keeps_objects_on_their_tiles(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "b.b\nS.F\n###\n");
    Level *grown = edit_resized(level, (Cell){5, 3}, (Cell){2, -1}, &(Error){0}),
          *gone = edit_resized(level, (Cell){2, 1}, (Cell){-4, 0}, &(Error){0});
    assert_level(grown, "..S.F\n..###\n.....\n");
    assert_level(gone, "..\n");
    level_free(level);
    level_free(grown);
    level_free(gone);
}

static Clip cut_all(Level *level) {
    return clip_cut(level, &(Lineage){0}, (Cell){0, 0}, (Cell){level->width, level->height});
}

static void flip_all(Level *level, Flip flip) {
    Clip clip = cut_all(level);
    clip_flip(&clip, flip);
    clip_put(&clip, level, &(Lineage){0}, (Cell){0, 0}, false);
    clip_free(&clip);
    assert_true(level_seal(level, &(Error){0}));
}

static void a_flip_turns_slopes_and_belts(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "S{([.]).\n<<####>#\n");
    flip_all(level, FLIP_ACROSS);
    assert_level(level, ".([.])}S\n#<####>>\n");
    flip_all(level, FLIP_DOWN);
    assert_level(level, "#<####>>\n.]).([{S\n");
    level_free(level);
}

static void a_flip_turns_facings_and_paths_and_minds_a_platforms_width(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "M.........\n..........\n..........\n");
    LevelObject platform = level_object(OBJECT_PLATFORM, (Cell){1, 2});
    platform.path[platform.path_count++] = (Cell){4, -1};
    level_add(level, platform);
    level->look.props[1] = PROP_TREE;
    flip_all(level, FLIP_ACROSS);
    const LevelObject *mafia = &level->objects[0], *flipped = &level->objects[1];
    assert_true(mafia->cell.x == 9 && mafia->params[ENEMY_FACING] == 1 && level->look.props[8] == PROP_TREE);
    assert_true(cell_is(flipped->cell, (Cell){6, 2}) && cell_is(flipped->path[0], (Cell){-4, -1}));
    flip_all(level, FLIP_DOWN);
    assert_true(cell_is(level->objects[1].cell, (Cell){6, 0}) &&
                cell_is(level->objects[1].path[0], (Cell){-4, 1}));
    assert_int_equal(level->objects[0].params[ENEMY_FACING], 1);
    level_free(level);
}

static void assert_pastes(Mode from, const char *piece, Mode to, const char *rows, const char *expected,
                          int32_t left_out) {
    Level *source = level_from_text(from, piece), *level = level_from_text(to, rows);
    Clip clip = cut_all(source);
    assert_int_equal(clip_put(&clip, level, &(Lineage){0}, (Cell){1, 0}, true).left_out, left_out);
    assert_level(level, expected);
    clip_free(&clip);
    level_free(source);
    level_free(level);
}

static void a_paste_covers_by_the_view_and_leaves_out_what_has_no_place(void **state) {
    (void)state;
    assert_pastes(MODE_RACE, ".~b\n", MODE_RACE, "###K\n", "##~b\n", 0);
    assert_pastes(MODE_RUINS, ".~\n", MODE_RUINS, "####\n", "#.~#\n", 0);
    assert_pastes(MODE_RACE, "Sb#b\n", MODE_RACE, "SK.\n", "SKb\n", 3);
    assert_pastes(MODE_RACE, "H#M\n", MODE_RUINS, "S...\n", "S.#.\n", 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_stroke_leaves_no_gaps_and_stops_at_the_edge),
        cmocka_unit_test(a_fill_keeps_to_its_region),
        cmocka_unit_test(erasing_takes_only_its_own_sheet_and_a_walls_surface),
        cmocka_unit_test(an_object_replaces_a_fixture_avoids_walls_and_a_start_moves),
        cmocka_unit_test(placing_stops_at_the_limit),
        cmocka_unit_test(picking_copies_an_objects_parameters),
        cmocka_unit_test(resizing_keeps_the_ground_from_the_side_and_the_top_from_above),
        cmocka_unit_test(growing_on_the_left_and_below_keeps_objects_on_their_tiles),
        cmocka_unit_test(a_flip_turns_slopes_and_belts),
        cmocka_unit_test(a_flip_turns_facings_and_paths_and_minds_a_platforms_width),
        cmocka_unit_test(a_paste_covers_by_the_view_and_leaves_out_what_has_no_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
