// What is said about a Tiled map that is wrong, and about what is read past.
#include "shared/games/modes.h"
#include "tests/unit/formats/samples.h"

#define MAP(contents) \
    "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16'>\n" contents "</map>"
#define THINGS(objects) "<objectgroup name='things'>\n" objects "</objectgroup>"
#define PROPERTY(name, value) "<properties><property name='" name "' value='" value "'/></properties>"
#define LAYER(attributes, cells) \
    "<layer name='ground' width='2' height='1'><data " attributes ">" cells "</data></layer>"

static void each_problem_has_its_place_and_its_fix(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {MAP(""), "no start; add an object of class \"start\""},
        {MAP(""), "no flag; add an object of class \"flag\""},
        {MAP(THINGS("<object type='Mafai'/>")),
         "layer \"things\", line 3: unknown class \"Mafai\"; did you mean \"mafia\"?"},
        {MAP(THINGS("<object type='wal'/>")), "did you mean \"wall\"?"},
        {MAP("<tileset firstgid='1'><tile id='0' type='watr'/></tileset>" LAYER("", "1,0")),
         "did you mean \"water\"?"},
        {MAP(THINGS("<object type='solid'/><object type='start'/>")),
         "line 3: the start at 0, 0 is inside a wall; move it"},
        {MAP(THINGS("<object type='flag' x='40'/>")), "the flag at 2, 0 reaches outside the map"},
        {MAP(THINGS("<object type='flag' x='left'/>")), "x is \"left\""},
        {MAP(THINGS("<object type='car'>" PROPERTY("speed", "99") "</object>")),
         "a whole number from 1 to 14"},
        {MAP(THINGS("<object type='car'>" PROPERTY("facing", "up") "</object>")), "one of: left, right"},
        {MAP(THINGS("<object type='car'>" PROPERTY("sped", "3") "</object>")), "did you mean \"speed\"?"},
        {MAP(THINGS("<object type='platform'><polygon points='0,0 9,0 9,9'/></object>")),
         "draw it as a polyline"},
        {MAP(THINGS("<object type='platform'><polyline points='0,0 90,0'/></object>")),
         "leaves the level at 5, 0"},
        {MAP(THINGS("<object type='solid' width='9' height='9'><ellipse/></object>")), "upright rectangle"},
        {MAP(THINGS("<object type='bread'/><object type='crystal' x='20'/>")), "set its property \"mode\""},
        {MAP(THINGS("<object template='gone.tx'/>")), "the template file \"gone.tx\" is missing"},
        {MAP("<tileset firstgid='1' source='gone.tsx'/>"),
         "line 2: the tileset file \"gone.tsx\" is missing"},
        {MAP("<tileset firstgid='1' source='my-undercrust-terrain.tsx'/>"), "is missing"},
        {MAP(PROPERTY("mode", "rally")), "one of: race, ruins"},
        {MAP(PROPERTY("undercrust_format", "2")), "update the game"},
        {MAP(LAYER("", "0")),
         "layer \"ground\", line 2: the tile data is damaged: it has 1 cells where its size needs 2"},
        {MAP(LAYER("", "0,4294967296")), "cell 2 is \"4294967296\""},
        {MAP(LAYER("", "0,5")), "tile 5 at 1, 0 is in no tileset"},
        {MAP(LAYER("encoding='base64'", "!!")), "not base64"},
        {MAP(LAYER("encoding='base64' compression='lzma'", "AAAA")), "\"lzma\""},
        {MAP("<layer name='solid' offsetx='8' width='2' height='1'><data>1,0</data></layer>"),
         "between the map's cells"},
        {"<map orientation='isometric' width='1' height='1' tilewidth='8' tileheight='8'/>",
         "\"isometric\"; set it to orthogonal"},
        {"<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='4'/>",
         "make them square"},
        {"<tileset/>", "not a Tiled map"},
        {"<map>\n<layer>\n</map>", "line 3: the XML is broken"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_remark(&sample_read("a.tmx", CASES[i][0])->problems, CASES[i][1]);
}

static void a_broken_copy_of_the_games_tileset_is_not_passed_over(void **state) {
    (void)state;
    static const char LEVEL[] = MAP("<tileset firstgid='1' source='undercrust-terrain.tsx'/>");
    Path folder = scratch_folder(), map = path_join(folder.text, "a.tmx");
    Error error;
    assert_true(os_write_file(map.text, LEVEL, sizeof LEVEL - 1, FILE_ORDINARY, &error));
    assert_true(os_write_file(path_join(folder.text, "undercrust-terrain.tsx").text, "<junk", 5,
                              FILE_ORDINARY, &error));
    LevelReport report = level_read(map.text);
    assert_remark(&report.problems, "missing or unreadable");
    report_free(&report);
}

static void a_flip_is_listed_as_unkept_and_noted_on_a_belt(void **state) {
    (void)state;
    const LevelReport *report = sample_read(
        "a.tmx",
        MAP("<tileset firstgid='1'><tile id='0' type='belt_right'/></tileset>" LAYER("", "1,2147483649")));
    assert_remark(&report->extras, "flipped tiles");
    assert_remark(&report->notes, "the belt at 1, 0");
}

static void json_problems_name_a_line_or_an_object(void **state) {
    (void)state;
    assert_remark(&sample_read("a.json", "{'data':[1,\n2,\n3],\n oops}")->problems,
                  "line 4: the JSON is broken");
    const char *text =
        "{'orientation':'orthogonal', 'width':1, 'height':1, 'tilewidth':8, 'tileheight':8, 'layers':"
        "[{'type':'objectgroup', 'name':'things', 'objects':[{'id':7, 'type':'flg'}]}]}";
    assert_remark(&sample_read("a.json", text)->problems, "layer \"things\", object 7: unknown class");
}

static void what_is_left_out_gets_a_note_and_the_level_still_plays(void **state) {
    (void)state;
    const LevelReport *report = sample_read(
        "a.tmx",
        MAP(PROPERTY("author", "me") "<tileset firstgid='1'/>" LAYER("", "1,1") THINGS(
            "<object type='start'/><object name='Flag' x='16'/><object/><object type='decoration'/>")));
    assert_reads_as(report, MODE_RACE, "SF\n");
    assert_int_equal(report->notes.count, 3);
    assert_remark(&report->notes, "\"author\" means nothing here");
    assert_remark(&report->notes, "layer \"ground\": tiles without a class");
    assert_remark(&report->notes, "line 3: an object without a class");
}

static void another_games_class_gets_a_note_and_hides_no_slip(void **state) {
    (void)state;
    const LevelReport *report = sample_read(
        "a.tmx", MAP("<tileset firstgid='1'><tile id='0' type='Cloud'/></tileset>" LAYER("", "1,1")
                         THINGS("<object type='start'/><object type='flag' x='16'/><object type='ShopSign'/>"
                                "<object type='PlayerStart'/><object type='tree'/>")));
    assert_reads_as(report, MODE_RACE, "SF\n");
    assert_remark(&report->notes, "\"ShopSign\" means nothing here");
    assert_remark(&report->notes, "\"Cloud\" means nothing here");
    assert_remark(&report->notes, "did you mean \"start\"?");
    assert_remark(&report->notes, "did you mean \"prop_tree\"?");
    const char *crowd = sample_repeat("<object type='ShopSign'/>", 2000);
    assert_remark(
        &sample_read("a.tmx", sample_text(MAP(THINGS("%s<object type='braed'/>")), crowd))->problems,
        "did you mean \"bread\"?");
}

static void entities_are_never_loaded(void **state) {
    (void)state;
    sample_put("secret.xml", "start");
    const char *text = "<!DOCTYPE map [<!ENTITY x SYSTEM 'secret.xml'>]>" MAP("&x;");
    assert_remark(&sample_read("a.tmx", text)->problems, "entities are never loaded");
    text =
        "<!DOCTYPE map SYSTEM 'map.dtd'>" MAP(THINGS("<object type='start'/><object type='flag' x='16'/>"));
    assert_reads_as(sample_read("a.tmx", text), MODE_RACE, "SF\n");
}

static void a_map_can_name_only_tilesets_and_templates_and_no_cycle(void **state) {
    (void)state;
    sample_put("server.key", "<tileset/>");
    assert_remark(&sample_read("a.tmx", MAP("<tileset firstgid='1' source='server.key'/>"))->problems,
                  "its name does not end as a tileset's does");
    sample_put(
        "self.tx",
        "<template><tileset firstgid='1' source='self.tx'/><object template='self.tx' gid='1'/></template>");
    assert_remark(&sample_read("a.tmx", MAP(THINGS("<object template='self.tx'/>")))->problems,
                  "it is not a tileset");
}

static void a_flipped_slope_is_refused(void **state) {
    (void)state;
    const LevelReport *report = sample_read(
        "a.tmx",
        MAP("<tileset firstgid='1'><tile id='0' type='slope_up'/></tileset>" LAYER("", "1,2147483649")));
    assert_remark(&report->problems, "the slope at 1, 0 is flipped");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_problem_has_its_place_and_its_fix),
        cmocka_unit_test(a_broken_copy_of_the_games_tileset_is_not_passed_over),
        cmocka_unit_test(a_flip_is_listed_as_unkept_and_noted_on_a_belt),
        cmocka_unit_test(json_problems_name_a_line_or_an_object),
        cmocka_unit_test(what_is_left_out_gets_a_note_and_the_level_still_plays),
        cmocka_unit_test(another_games_class_gets_a_note_and_hides_no_slip),
        cmocka_unit_test(entities_are_never_loaded),
        cmocka_unit_test(a_map_can_name_only_tilesets_and_templates_and_no_cycle),
        cmocka_unit_test(a_flipped_slope_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
