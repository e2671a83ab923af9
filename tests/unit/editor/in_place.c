// Saving over a map that was made in Tiled.
#include <stdlib.h>
#include <string.h>

#include "client/editor/model/tools.h"
#include "shared/base/random.h"
#include "shared/games/paris/paris.h"
#include "shared/import/load.h"
#include "shared/level/pack.h"
#include "tests/support/support.h"

#define HEAD(infinite)                                                                               \
    "<?xml version='1.0' encoding='UTF-8'?>\n<map version='1.8' orientation='orthogonal' width='6' " \
    "height='3' "                                                                                    \
    "tilewidth='32' tileheight='32' infinite='" infinite "' nextlayerid='9' nextobjectid='9'>\n"
#define TILESET                                                                                     \
    " <tileset firstgid='1' name='own' tilewidth='32' tileheight='32' tilecount='4' columns='4'>\n" \
    "  <tile id='0' type='solid'/><tile id='1' type='bread'/><tile id='3' type='platform'/>\n </tileset>\n"

static const char STREET[] = HEAD(
    "0") " <properties>\n  <property name='author' value='Zoé'/>\n </properties>\n" TILESET
         " <!-- mind the gap -->\n"
         " <imagelayer id='1' name='sky' offsetx='5'><image source='sky.png'/></imagelayer>\n"
         " <layer id='2' name='art' width='6' height='3' visible='0'>\n"
         "  <data encoding='csv'>\n2147483651,0,0,0,0,0,\n0,0,0,0,0,0,\n0,0,0,0,0,0\n</data>\n </layer>\n"
         " <group id='3' name='play'>\n"
         "  <layer id='4' name='ground' width='6' height='3' locked='1'>\n"
         "   <data encoding='csv'>\n0,0,0,0,0,2,\n0,0,0,0,0,0,\n1,1,1,0,0,0\n</data>\n  </layer>\n"
         "  <objectgroup id='5' name='things' offsetx='2'>\n"
         "   <object id='1' name='door step' type='start' x='3.5' y='32' width='32' height='32'/>\n"
         "   <object id='2' name='first' template='undercrust-bread.tx' x='40' y='56'/>\n"
         "   <object id='3' name='second' type='bread' x='80' y='48'><point/></object>\n"
         "   <object id='4' name='Luigi' type='mafia' x='96' y='32' width='32' height='32'>\n"
         "    <properties>\n     <property name='note'>two\nlines</property>\n    </properties>\n   "
         "</object>\n"
         "   <object id='5' name='pavement' type='solid' x='94' y='64' width='96' height='32'/>\n"
         "   <object id='6' type='ShopSign' x='10' y='20'/>\n"
         "   <object id='7' name='lift' gid='4' x='30' y='32' width='64' height='32'/>\n"
         "  </objectgroup>\n </group>\n</map>\n";

static const char *const OTHERS[] = {
    HEAD("1") TILESET
    " <layer id='1' name='ground'><data encoding='csv'><chunk x='-2' y='-1' width='3' height='2'>"
    "2,0,0,1,1,1</chunk><chunk x='5' y='3' width='1' height='1'>1</chunk></data></layer>\n"
    " <layer id='2' name='water'><data encoding='base64' compression='zstd'/></layer>\n</map>\n",
    HEAD("0") TILESET
    " <layer id='1' name='walls' width='6' height='3' offsetx='1'><data encoding='base64' "
    "compression='zlib'>eJxjYCANMOPAAAFEABM=</data></layer>\n"
    " <layer id='2' name='props' width='6' height='3'><data encoding='base64' compression='gzip'>"
    "H4sIAAAAAAACA2NgoA4AAFK7wg9IAAAA</data></layer><objectgroup name='objects'/>\n</map>\n",
    "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>"
    "<tileset firstgid='1' source='undercrust-terrain.tsx'/><tileset firstgid='4' "
    "source='undercrust-objects.tsx'/>"
    "<layer name='terrain' width='2' height='2'><data><tile/><tile/><tile gid='1'/><tile/></data></layer>"
    "<objectgroup><object type='start'/><object template='undercrust-platform.tx' x='24' y='8' rotation='90'>"
    "<polyline points='0,0 16,0'/></object></objectgroup></map>",
    HEAD("0") " <objectgroup name='vault'><object type='door' name='gate' x='96' width='96' height='64' "
              "rotation='90'/>"
              "<object type='crawler'/><object type='material_moss' width='192' "
              "height='96'/></objectgroup>\n</map>\n",
};

static const char AS_JSON[] =
    "{\"orientation\": \"orthogonal\", \"width\": 3, \"height\": 2, \"tilewidth\": 16, \"tileheight\": 16,"
    "\"properties\": [{\"name\": \"author\", \"type\": \"class\", \"value\": {\"age\": 0.1}}],"
    "\"tilesets\": [{\"firstgid\": 1, \"source\": \"undercrust-terrain.tsx\"}], \"layers\": ["
    "{\"type\": \"tilelayer\", \"locked\": true, \"width\": 3, \"height\": 2, \"data\": [0, 0, 0, 1, 1, 1]},"
    "{\"type\": \"objectgroup\", \"objects\": [{\"name\": \"two\\nlines\", \"type\": \"mafia\", \"x\": 8.5, "
    "\"y\": 8,"
    "\"point\": true}, {\"type\": \"platform\", \"x\": 24, \"y\": 8, \"polyline\": [{\"x\": 0, \"y\": 0},"
    "{\"x\": 16, \"y\": 0}]}]}]}";

static Path file, autosaves;
static Draft *draft;
static Tools tools;
static Error error;

static void reopen(bool discard) {
    selection_clear(&tools.area);
    tools = (Tools){.tool = TOOL_SELECT};
    draft_close(draft, discard);
    draft = draft_open(file.text, autosaves.text, &error);
    if (draft == NULL) fail_msg("%s", error.text);
}

static void open_text(const char *text) {
    Path folder = scratch_folder();
    file = path_join(folder.text, text[0] == '{' ? "rue.tmj" : "rue.tmx");
    autosaves = path_join(folder.text, "autosave");
    assert_true(os_write_file(file.text, text, strlen(text), FILE_ORDINARY, &error));
    reopen(true);
}

// It lasts until the next call.
static const char *text_of(const char *path) {
    static Bytes text;
    free(text.data);
    assert_true(os_read_file(path, 1 << 20, &text, &error));
    return (const char *)text.data;
}

static const char *saved_text(void) {
    if (!draft_save(draft, &error)) fail_msg("%s\n%s", error.text, text_of(draft->path.text));
    LevelReport report = level_read(draft->path.text);
    assert_true(report.sealed);
    Bytes wanted = level_pack(draft->level), read = level_pack(report.level);
    assert_int_equal(read.size, wanted.size);
    assert_memory_equal(read.data, wanted.data, read.size);
    free(wanted.data);
    free(read.data);
    report_free(&report);
    return text_of(draft->path.text);
}

static void drag(Cell from, Cell to) {
    tools_move(&tools, draft, from);
    tools_press(&tools, draft, false);
    tools_move(&tools, draft, to);
    tools_release(&tools, draft);
}

static void paint(Brush brush, Cell from, Cell to) {
    edit_line(draft->level, &brush, from, to);
    draft_commit(draft);
}

static void grow(Cell by, Cell shift) {
    Level *level = edit_resized(draft->level, (Cell){draft->level->width + by.x, draft->level->height + by.y},
                                shift, &error);
    if (level != NULL) draft_replace(draft, level, shift);
}

static void a_map_that_is_not_edited_keeps_every_byte(void **state) {
    (void)state;
    for (int32_t i = 0; i <= COUNT_OF(OTHERS); i++) {
        const char *text = i < COUNT_OF(OTHERS) ? OTHERS[i] : STREET;
        open_text(text);
        assert_string_equal(saved_text(), text);
        tools_select_all(&tools, draft);
        tools_remove(&tools, draft);
        assert_string_not_equal(saved_text(), text);
        draft_undo(draft);
        assert_string_equal(saved_text(), text);
    }
}

static void painting_a_cell_changes_one_byte_by_the_maps_own_tileset(void **state) {
    (void)state;
    open_text(STREET);
    paint((Brush){SHEET_TERRAIN, .row = TERRAIN_SOLID}, (Cell){5, 1}, (Cell){5, 1});
    const char *text = saved_text();
    assert_contains(text, "0,0,0,0,0,2,\n0,0,0,0,0,1,\n");
    assert_int_equal(strlen(text), strlen(STREET));
    int32_t changes = 0;
    for (size_t i = 0; i < sizeof STREET; i++) changes += text[i] != STREET[i];
    assert_int_equal(changes, 1);
}

static void objects_keep_their_names_though_one_moves_to_where_another_was(void **state) {
    (void)state;
    open_text(STREET);
    selection_take(&tools.area, draft, (Cell){1, 1}, (Cell){3, 1});
    drag((Cell){1, 1}, (Cell){2, 1});
    assert_contains(saved_text(), "name='first' template='undercrust-bread.tx' x=\"72\" y='56'/>");
    assert_contains(saved_text(), "name='second' type='bread' x=\"112\" y='48'><point/>");
    tools_flip(&tools, draft, FLIP_ACROSS);
    assert_contains(saved_text(), "name='Luigi' type='mafia' x=\"64\"");
    assert_contains(saved_text(),
                    "two\nlines</property>\n     <property name=\"facing\" value=\"right\"/>\n");
}

static void a_cut_object_keeps_its_name_and_a_copy_or_a_new_one_has_none(void **state) {
    (void)state;
    open_text(STREET);
    Clip clip = {0};
    drag((Cell){2, 1}, (Cell){2, 1});
    assert_true(tools_copy(&tools, draft, &clip) && tools_remove(&tools, draft));
    paint(brush_of((Meaning){SHEET_OBJECTS, OBJECT_BREAD}), (Cell){4, 0}, (Cell){4, 0});
    assert_false(text_contains(saved_text(), "second"));
    for (int32_t x = 4; x <= 5; x++) {
        tools_paste(&tools, draft, &clip);
        drag((Cell){0, 0}, (Cell){x, 1});
    }
    clip_free(&clip);
    const char *text = saved_text();
    assert_contains(text, "name='second' type='bread' x=\"144\"");
    assert_contains(text, "<object id=\"10\" type=\"bread\" gid=\"2\" x=\"158\" y=\"64\"");
    assert_contains(text, "nextobjectid=\"11\"");
}

static void growth_takes_along_what_the_editor_does_not_show(void **state) {
    (void)state;
    open_text(STREET);
    grow((Cell){2, 1}, (Cell){1, 1});
    reopen(false); // and so does an autosave
    assert_true(draft->recovered);
    const char *text = saved_text();
    assert_contains(text, "name='sky' offsetx=\"37\" offsety=\"32\">");
    assert_contains(text, "\n0,0,0,0,0,0,0,0,\n0,2147483651,0,");
    assert_contains(text, "type='ShopSign' x=\"42\" y=\"52\"/>");
    assert_contains(text, "name='ground' width=\"8\" height=\"4\" locked='1'>");
    draft_undo(draft);
    assert_string_equal(saved_text(), STREET);
}

static void a_picture_gets_both_offsets_as_tiled_ignores_one_alone(void **state) {
    (void)state;
    open_text(HEAD("0") "<imagelayer x='3' y='4'/></map>");
    grow((Cell){0, 1}, (Cell){0, 1});
    assert_contains(saved_text(), "y='4' offsetx=\"3\" offsety=\"36\"/>");
}

static void a_rectangle_of_terrain_is_cut_round_a_hole(void **state) {
    (void)state;
    open_text(STREET);
    paint((Brush){SHEET_TERRAIN, .row = TERRAIN_WATER}, (Cell){4, 2}, (Cell){4, 2});
    const char *text = saved_text();
    assert_contains(text, "id='5' name='pavement' type='solid' x=\"94\" y=\"64\" width=\"32\"");
    assert_contains(text, "id=\"9\" name='pavement' type='solid' x=\"158\" y=\"64\" width=\"32\"");
    assert_contains(text, "undercrust-terrain.tsx");
}

static void shrinking_that_would_cut_off_unseen_art_goes_to_a_copy(void **state) {
    (void)state;
    open_text(STREET);
    grow((Cell){0, -1}, (Cell){0, -1});
    assert_false(draft_save(draft, &error));
    assert_contains(error.text, "cuts off art on the layer \"art\"");
    assert_true(draft_save_as(draft, path_join(path_parent(file.text).text, "copy.tmx").text, &error));
    assert_contains(saved_text(), "Zoé");
    assert_string_equal(text_of(file.text), STREET);
}

static void an_infinite_map_keeps_its_size_when_it_is_emptied(void **state) {
    (void)state;
    open_text(OTHERS[0]);
    tools_select_all(&tools, draft);
    tools_remove(&tools, draft);
    grow((Cell){1, 0}, (Cell){0, 0});
    paint((Brush){SHEET_MATERIALS, .row = MATERIAL_BRICK}, (Cell){5, 1}, (Cell){5, 1});
    assert_contains(saved_text(), "infinite='1'");
}

static Cell random_cell(Random *random) {
    int32_t x = random_below(random, draft->level->width);
    return (Cell){x, random_below(random, draft->level->height)};
}

static void edit_at_random(Random *random) {
    Cell from = random_cell(random), to = random_cell(random);
    Meaning meaning = {(SheetKind)random_below(random, SHEET_COUNT), 0};
    do meaning.row = random_below(random, sheet_rows(meaning.sheet));
    while ((meaning_row(meaning).modes & IN_MODE(draft->level->mode)) == 0);
    Clip clip = {0};
    switch (random_below(random, 9)) {
    case 0: paint(brush_of(meaning), from, to); break;
    case 1: paint((Brush){meaning.sheet, .erases = true}, from, to); break;
    case 2: grow((Cell){from.x % 3, from.y % 3}, (Cell){from.x % 3 % 2, from.y % 3 / 2}); break;
    case 3: tools_flip(&tools, draft, (Flip)(from.x % 2)); break;
    case 4: draft_undo(draft); break;
    case 5:
        if (tools_copy(&tools, draft, &clip)) tools_paste(&tools, draft, &clip);
        drag(from, to);
        break;
    case 6:
        if (tools_selected(&tools, draft) != NULL && object_class(tools.selection.kind)->has_path)
            tools_extend_path(&tools, draft, from.x % 2);
        draft->level->look.medals[AIM_TIME][MEDAL_GOLD] = from.y % 2 * 100;
        break;
    default: drag(from, to); break;
    }
    clip_free(&clip);
}

static void any_edits_to_any_form_of_map_are_saved_in_place(void **state) {
    (void)state;
    for (int32_t seed = 0; seed < 20; seed++) {
        int32_t form = seed % (COUNT_OF(OTHERS) + 1);
        open_text(form < COUNT_OF(OTHERS) ? OTHERS[form] : STREET);
        Random random = random_stream(1, seed);
        for (int32_t step = 1; step <= 40; step++) {
            edit_at_random(&random);
            if (step % 8 == 0) assert_contains(saved_text(), "orientation='orthogonal'"); // not written anew
        }
    }
}

static void a_json_map_stays_json_and_keeps_what_it_had(void **state) {
    (void)state;
    open_text(AS_JSON);
    assert_string_equal(saved_text(), AS_JSON);
    grow((Cell){1, 0}, (Cell){1, 0});
    const char *text = saved_text();
    assert_contains(text, "\"data\": [0,0,0,0,0,1,1,1]");
    assert_contains(text, "\"two\\nlines\",\n     \"type\": \"mafia\",\n     \"x\": 24.5,");
    Random random = 5;
    for (int32_t step = 0; step < 30; step++) {
        edit_at_random(&random);
        assert_contains(saved_text(), "\"age\": 0.1\n");
    }
    assert_contains(saved_text(), "\"locked\": true");
}

static int close_draft(void **state) {
    (void)state;
    selection_clear(&tools.area);
    draft_close(draft, true);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_that_is_not_edited_keeps_every_byte),
        cmocka_unit_test(painting_a_cell_changes_one_byte_by_the_maps_own_tileset),
        cmocka_unit_test(objects_keep_their_names_though_one_moves_to_where_another_was),
        cmocka_unit_test(a_cut_object_keeps_its_name_and_a_copy_or_a_new_one_has_none),
        cmocka_unit_test(growth_takes_along_what_the_editor_does_not_show),
        cmocka_unit_test(a_picture_gets_both_offsets_as_tiled_ignores_one_alone),
        cmocka_unit_test(a_rectangle_of_terrain_is_cut_round_a_hole),
        cmocka_unit_test(shrinking_that_would_cut_off_unseen_art_goes_to_a_copy),
        cmocka_unit_test(an_infinite_map_keeps_its_size_when_it_is_emptied),
        cmocka_unit_test(a_json_map_stays_json_and_keeps_what_it_had),
        cmocka_unit_test(any_edits_to_any_form_of_map_are_saved_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, close_draft);
}
