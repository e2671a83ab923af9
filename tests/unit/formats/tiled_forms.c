// One small level, in every form that Tiled saves.
#include <sodium.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "shared/games/modes.h"
#include "shared/level/scenery.h"
#include "tests/unit/formats/samples.h"

static const char LEVEL[] = "....\n"
                            "Sb.F\n"
                            "#~##\n";

#define MAP "<map orientation='orthogonal' width='4' height='3' tilewidth='16' tileheight='16'"
#define TILES "<tile id='0' type='Solid'/><tile id='1' class='WATER'/><tile id='2' type='bread'/>"
#define TILESET "<tileset firstgid='1'>" TILES "</tileset>"
#define CELLS "0,0,0,0, 0,0,0,0, 1,2,1,1"
#define LAYER(name, cells) \
    "<layer name='" name "' width='4' height='3'><data encoding='csv'>" cells "</data></layer>"
#define ENDS                                                                                            \
    "<object type='start' x='8' y='24'><point/></object><object class='Flag' x='48' y='16' width='16' " \
    "height='16'/>"
#define BREAD "<object gid='3' x='16' y='32' width='16' height='16'/>"
#define THINGS(objects) "<objectgroup name='things'>" objects "</objectgroup>"

static void assert_xml(const char *contents) {
    assert_reads_as(sample_read("a.TMX", sample_text(MAP ">%s</map>", contents)), MODE_RACE, LEVEL);
}

static void assert_json(const char *infinite, const char *tilesets, const char *ground, const char *bread) {
    const char *text = sample_text(
        "{'type':'map', 'orientation':'orthogonal', 'width':4, 'height':3, 'tilewidth':32, 'tileheight':32,"
        " 'infinite':%s, 'tilesets':[%s], 'layers':[{'type':'tilelayer', 'width':4, 'height':3, %s},"
        " {'type':'objectgroup', 'objects':[{'type':'start', 'point':true, 'x':3.5, 'y':40},"
        " {'class':'flag', 'x':96, 'y':32, 'width':32, 'height':32}, %s]}]}",
        infinite, tilesets, ground, bread);
    assert_reads_as(sample_read("a.tmj", text), MODE_RACE, LEVEL);
}

#define JSON_TILES "'tiles':[{'id':0, 'type':'solid'}, {'id':1, 'class':'water'}, {'id':2, 'type':'bread'}]"
#define JSON_TILESET "{'firstgid':1, " JSON_TILES "}"
#define JSON_BREAD "{'gid':3, 'x':32, 'y':64, 'width':32, 'height':32}"

static void reads_csv_and_xml_layers_and_json_lists(void **state) {
    (void)state;
    assert_xml(TILESET LAYER("ground", CELLS) THINGS(ENDS BREAD));
    assert_xml(sample_text(TILESET
                           "<layer width='4' height='3'><data>\n%s<tile gid='1'/> <tile gid='2'></tile>"
                           "<tile gid='1'/><tile gid='1'/></data></layer>" THINGS(ENDS BREAD),
                           sample_repeat("<tile/>\n", 8)));
    assert_json("false", JSON_TILESET, "'data' : [\r\n\t" CELLS "\n]", JSON_BREAD);
}

static size_t deflated(const uint8_t *plain, size_t size, uint8_t *out, int window_bits) {
    z_stream stream = {.next_in = plain, .avail_in = (uInt)size, .avail_out = 128};
    stream.next_out = out;
    deflateInit2(&stream, 6, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return stream.total_out;
}

static void reads_base64_plain_and_in_each_compression(void **state) {
    (void)state;
    static const char *const NAMES[] = {"", "zlib", "gzip", "zstd"};
    uint8_t data[4][128] = {{[32] = 1, [36] = 2, [40] = 1, [43] = 0xe0, [44] = 1}};
    size_t sizes[4] = {48, deflated(data[0], 48, data[1], MAX_WBITS),
                       deflated(data[0], 48, data[2], MAX_WBITS + 16),
                       ZSTD_compress(data[3], sizeof data[3], data[0], 48, 3)};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        char text[256];
        sodium_bin2base64(text, sizeof text, data[i], sizes[i], sodium_base64_VARIANT_ORIGINAL);
        assert_xml(sample_text(TILESET
                               "<layer width='4' height='3'><data encoding='base64' compression='%s'>\n %s\n"
                               "</data></layer>" THINGS(ENDS BREAD),
                               NAMES[i], text));
        assert_json("false", JSON_TILESET,
                    sample_text("'encoding':'base64', 'compression':'%s', 'data':'%s'", NAMES[i], text),
                    JSON_BREAD);
    }
}

static void flips_change_nothing(void **state) {
    (void)state;
    assert_xml(TILESET LAYER("ground", "0,0,0,0, 0,0,0,0, 2147483649,1073741826,536870913,4026531841")
                   THINGS(ENDS "<object gid='2147483651' x='16' y='32' width='16' height='16'/>"));
}

static void an_infinite_map_is_the_same_wherever_its_chunks_lie(void **state) {
    (void)state;
    assert_json("true", JSON_TILESET,
                "'chunks':[{'x':-2, 'y':2, 'width':6, 'height':1, 'data':[0,0,1,2,1,1]}]", JSON_BREAD);
    const char *moved =
        MAP " infinite='1'>" TILESET "<layer><data encoding='csv'>"
            "<chunk x='-16' y='-16' width='2' height='1'>1,2</chunk><chunk x='-14' y='-16' width='3' "
            "height='1'>1,1,0</chunk>"
            "</data></layer><objectgroup offsetx='-256' offsety='-288'>" ENDS BREAD "</objectgroup></map>";
    assert_reads_as(sample_read("a.tmx", moved), MODE_RACE, LEVEL);
}

static void groups_nest_and_their_offsets_add_up(void **state) {
    (void)state;
    assert_xml(TILESET "<group offsety='16'><group offsety='-32'>" THINGS(
        "<object gid='3' x='16' y='48'/>") "</group>" LAYER("ground",
                                                            "0,0,0,0, 1,2,1,1, 0,0,0,0") "</group>" THINGS(ENDS));
}

static void a_nudged_layer_or_group_goes_back_to_the_grid_with_a_note(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        "<layer offsetx='1' offsety='3' width='4' height='3'><data>" CELLS
        "</data></layer>" THINGS(ENDS BREAD),
        "<group offsetx='-7' offsety='-0.5'>" THINGS(ENDS "<object type='bread' x='18' y='16'/>")
            LAYER("ground", CELLS) "</group>",
        "<group offsety='13'>" LAYER(
            "ground", "0,0,0,0, 1,2,1,1, 0,0,0,0") "</group><objectgroup offsetx='-2' offsety='3'>" ENDS BREAD
                                                   "</objectgroup>",
    };
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++) {
        const LevelReport *report = sample_read("a.tmx", sample_text(MAP ">" TILESET "%s</map>", FORMS[i]));
        assert_reads_as(report, MODE_RACE, LEVEL);
        assert_remark(&report->notes, "is rounded to whole tiles");
    }
    // Beside ground that is on the grid, an object stays in the cell where Tiled shows it.
    assert_xml(TILESET LAYER("ground", CELLS) THINGS(ENDS) "<group offsetx='3'>" THINGS(
        "<object type='bread' x='14' y='24'/>") "</group>");
}

static void paths_may_have_backslashes(void **state) {
    (void)state;
    sample_put("sets/t.tsx", "<tileset>" TILES "</tileset>");
    sample_put("sets/loaf.tx",
               "<template><tileset firstgid='1' source='more\\t.tsx'/><object gid='3'/></template>");
    sample_put("sets/more/t.tsx", "<tileset>" TILES "</tileset>");
    assert_xml("<tileset firstgid='1' source='sets\\t.tsx'/>" LAYER("ground", CELLS)
                   THINGS(ENDS "<object template='sets\\loaf.tx' x='16' y='32'/>"));
    assert_xml(TILESET LAYER("ground", CELLS)
                   THINGS(ENDS "<object template='C:\\Game\\undercrust-bread.tx' x='16' y='32'/>"));
}

static void a_tile_belongs_to_the_tileset_with_the_largest_first_gid_not_above_it(void **state) {
    (void)state;
    assert_xml("<tileset firstgid='2'><tile id='0' type='water'/><tile id='1' type='bread'/></tileset>"
               "<tileset firstgid='1'><tile id='0' type='solid'/><tile id='1' type='fire'/></tileset>" LAYER(
                   "ground", CELLS) THINGS(ENDS BREAD));
}

static void either_format_may_use_the_others_tilesets(void **state) {
    (void)state;
    sample_put("art/t.tsx", "<tileset>" TILES "</tileset>");
    sample_put("art/t.tsj", "{'type':'tileset', " JSON_TILES "}");
    assert_xml("<tileset firstgid='1' source='art/t.tsj'/>" LAYER("ground", CELLS) THINGS(ENDS BREAD));
    assert_json("false", "{'firstgid':1, 'source':'art/t.tsx'}", "'data':[" CELLS "]", JSON_BREAD);
}

static void a_template_numbers_tiles_by_its_own_tileset_beside_it(void **state) {
    (void)state;
    sample_put("kit/own.tsx", "<tileset><tile id='0' type='bread'/></tileset>");
    sample_put("kit/loaf.tx", "<template><tileset firstgid='1' source='own.tsx'/>"
                              "<object gid='1' width='16' height='16'/></template>");
    sample_put("kit/loaf.tj", "{'type':'template', 'tileset':{'firstgid':1, 'source':'own.tsx'},"
                              " 'object':{'gid':1, 'width':32, 'height':32}}");
    assert_xml(TILESET LAYER("ground", CELLS) THINGS(ENDS "<object template='kit/loaf.tx' x='16' y='32'/>"));
    assert_json("false", JSON_TILESET, "'data':[" CELLS "]", "{'template':'kit/loaf.tj', 'x':32, 'y':64}");
}

static void the_games_own_tilesets_and_templates_need_not_be_there(void **state) {
    (void)state;
    assert_xml("<tileset firstgid='1' source='far/undercrust-terrain.tsx'/>" LAYER("ground", CELLS)
                   THINGS(ENDS "<object template='far/templates/undercrust-bread.tx' x='16' y='32'/>"));
}

static void a_tile_object_hangs_as_its_tileset_says_and_turns_about_that_point(void **state) {
    (void)state;
    assert_xml("<tileset firstgid='1' objectalignment='topright'>" TILES "</tileset>" LAYER("ground", CELLS)
                   THINGS(ENDS "<object gid='3' x='32' y='16' width='16' height='16'/>"));
    assert_xml(TILESET LAYER("ground", CELLS)
                   THINGS(ENDS "<object gid='3' x='32' y='16' width='16' height='16' rotation='180'/>"));
}

static void a_layer_named_for_a_terrain_is_that_terrain_even_when_hidden(void **state) {
    (void)state;
    assert_xml("<tileset firstgid='1'><tile id='0' type='Tree'/><tile id='2' type='bread'/></tileset>"
               "<layer name='Walls' visible='0' width='4' height='3'><data encoding='csv'>"
               "0,0,0,0, 0,0,0,0, 1,0,3,9</data></layer>" LAYER(" WATER ", "0,0,0,0, 0,0,0,0, 0,7,0,0")
                   THINGS(ENDS BREAD));
}

static void meaning_may_come_from_properties_rectangles_and_painted_objects(void **state) {
    (void)state;
    assert_xml(
        "<tileset firstgid='1'><tile id='0'><properties><property name='Solid' type='bool' value='true'/>"
        "</properties></tile><tile id='2'><properties><property name='TYPE'>Bread</property></properties>"
        "</tile></tileset>" LAYER("ground", "0,0,0,0, 0,3,0,0, 1,1,0,0") THINGS(
            ENDS
            "<object type='water' x='17' y='33' width='14' height='14'/>") "<objectgroup "
                                                                           "name='barriers'><object x='32' "
                                                                           "y='32' width='32' "
                                                                           "height='16'/></objectgroup>");
}

static void an_object_overrides_its_template_which_overrides_its_tile(void **state) {
    (void)state;
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
    sample_put("man.tx",
               "<template><tileset firstgid='5'><tile id='0' type='mafia'><properties>" PROPERTY(
                   "facing", "Right") PROPERTY("sight", "2")
                   PROPERTY("patrol", "2") "</properties></tile></tileset>"
                                           "<object gid='5'><properties>" PROPERTY("SIGHT", "3")
                                               PROPERTY("patrol", "3") "</properties></object></template>");
    const LevelReport *report =
        sample_read("a.tmx", MAP "><properties>" PROPERTY("Theme", "Night")
                                 PROPERTY("gold_seconds", "1.5") "</properties>" THINGS(
                                     ENDS "<object template='man.tx' x='16' y='32'><properties>" PROPERTY(
                                         "patrol", "4") "</properties></object>"
                                                        "<object type='platform' x='8' y='8'><polyline "
                                                        "points='0,0 33,-2.5 32,16'/></object>") "</map>");
    assert_int_equal(report->problems.count, 0);
    const LevelObject *actors = report->level->actors.items;
    assert_memory_equal(actors[0].params, ((int32_t[OBJECT_MAX_PARAMS]){1, 3, 4}), sizeof actors[0].params);
    assert_int_equal(actors[1].path_count, 2);
    assert_memory_equal(actors[1].path, ((Cell[]){{2, 0}, {2, 1}}), 2 * sizeof(Cell));
    assert_int_equal(report->level->look.theme, THEME_NIGHT);
    assert_int_equal(report->level->look.medals[AIM_TIME][MEDAL_GOLD], 90);
}

static void a_layer_of_decoration_gives_only_scenery(void **state) {
    (void)state;
    const LevelReport *report = sample_read(
        "a.tmx", MAP "><tileset firstgid='1'><tile id='0' type='solid'/><tile id='1' type='prop_tree'/>"
                     "<tile id='2' type='cloud'/></tileset><group name='Decoration'>" LAYER(
                         "far", "1,2,3,4, 0,0,0,0, 0,0,0,0")
                         THINGS("<object type='bird'/>") "</group>" THINGS(ENDS) "</map>");
    assert_reads_as(report, MODE_RACE, "....\nS..F\n....\n");
    assert_int_equal(report->level->look.props[1], PROP_TREE);
    assert_int_equal(report->notes.count, 0);
}

static void the_mode_follows_from_what_the_map_holds(void **state) {
    (void)state;
    const char *text =
        MAP ">" THINGS("<object type='start' x='8' y='8'/><object type='crystal' x='24' y='8'/>"
                       "<object type='chest' x='56' y='8'/><object type='cracked' x='32' y='0' width='16' "
                       "height='48'/>") "</map>";
    assert_reads_as(sample_read("a.tmx", text), MODE_RUINS, "S*xX\n..x.\n..x.\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_csv_and_xml_layers_and_json_lists),
        cmocka_unit_test(reads_base64_plain_and_in_each_compression),
        cmocka_unit_test(flips_change_nothing),
        cmocka_unit_test(an_infinite_map_is_the_same_wherever_its_chunks_lie),
        cmocka_unit_test(groups_nest_and_their_offsets_add_up),
        cmocka_unit_test(a_nudged_layer_or_group_goes_back_to_the_grid_with_a_note),
        cmocka_unit_test(paths_may_have_backslashes),
        cmocka_unit_test(a_tile_belongs_to_the_tileset_with_the_largest_first_gid_not_above_it),
        cmocka_unit_test(either_format_may_use_the_others_tilesets),
        cmocka_unit_test(a_template_numbers_tiles_by_its_own_tileset_beside_it),
        cmocka_unit_test(the_games_own_tilesets_and_templates_need_not_be_there),
        cmocka_unit_test(a_tile_object_hangs_as_its_tileset_says_and_turns_about_that_point),
        cmocka_unit_test(a_layer_named_for_a_terrain_is_that_terrain_even_when_hidden),
        cmocka_unit_test(meaning_may_come_from_properties_rectangles_and_painted_objects),
        cmocka_unit_test(an_object_overrides_its_template_which_overrides_its_tile),
        cmocka_unit_test(a_layer_of_decoration_gives_only_scenery),
        cmocka_unit_test(the_mode_follows_from_what_the_map_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
