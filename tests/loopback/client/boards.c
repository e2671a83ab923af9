// Ranks, parties and pictures, as the boards and the results show them.
#include "client/screens/menus/preview.h"
#include "client/screens/scores.h"
#include "shared/base/memory.h"
#include "shared/games/paris/paris.h"
#include "tests/loopback/client/harness.h"

static const char VAULT[] = "#########\n#S  *  X#\n#########\n";

// They make for the chest, after so many seconds. With an app, its player is the fourth.
static void raid(Rig *rig, App *app, const char *name, double delay) {
    JoinMessage join = {.level = "vault", .mode = -1};
    TEXT_COPY(join.room, name);
    Guest *party[PARTY_MAX];
    int count = PARTY_MAX - (app != NULL);
    join_crowd(rig, party, count, name, &join);
    RUN_UNTIL(rig, 5, session_game(party[0]->session) && guest_game(party[0])->roster.count == count);
    if (app) {
        join.ready = true;
        game_join(&app->shell, &join);
        PLAY_UNTIL(app, at_stage(app, STAGE_LOBBY));
    }
    for (int i = 0; i < count; i++) session_set_ready(party[i]->session, true);
    if (app) {
        PLAY_UNTIL(app, guest_world(party[0])->head.tick > 0);
    } else {
        RUN_UNTIL(rig, 10, guest_world(party[0])->head.tick > delay * TICKS_PER_SECOND);
    }
    for (int i = 0; i < count; i++) party[i]->held.buttons = BUTTON_RIGHT;
    if (app) {
        PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS) && shown("Checked and saved"));
    } else {
        RUN_UNTIL(rig, 5, guest_verdict(party[0]));
    }
}

static void a_party_stands_together_under_one_rank(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "vault", MODE_RUINS, VAULT);
    rig_start(rig);
    raid(rig, NULL, "Silver", 1);
    raid(rig, NULL, "Bronze", 2);
    App *app = harness_open(rig, (AppDef){.connect = "rig"});
    await_screen(app, "rooms");
    raid(rig, app, "Gold", 0); // the player joins last, and only stands by
    assert_true(shown("1st of 3") == 2 && shown("Your party holds the record") == 2);

    click_on(app, "Leaderboards");
    PLAY_UNTIL(app, shown("of 12"));
    assert_true(shown("1–8 of 12") && shown("&") == 6 && !shown("Bronze"));
    assert_true(shown("medals/first") == 1 && shown("medals/second") == 1 && !shown("medals/gold"));
    click_on(app, "Next page");
    PLAY_UNTIL(app, shown("9–12 of 12"));
    assert_true(shown("Bronze") == 4 && shown("medals/third") == 1);
    click_on(app, "Previous page");
    PLAY_UNTIL(app, shown("1–8 of 12"));

    click_on(app, "Silver 2");
    app_frame(app);
    assert_true(shown("2nd place") && shown("With Silver") && shown(", Silver"));
    click_on(app, "Watch");
    await_screen(app, "replay");
    assert_true(shown("Silver") >= 2 * PARTY_MAX); // in the corner, besides where the game names them
    driver_stop(app);
}

static void a_refused_replay_says_why(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "vault", MODE_RUINS, VAULT);
    rig_start(rig);
    raid(rig, NULL, "Gone", 0);
    App *app = harness_open(rig, (AppDef){.connect = "rig"});
    await_screen(app, "rooms");
    Session *session = shell_session(&app->shell);
    boards_open(&app->shell, "vault", MODE_RUINS, 0);
    for (; session_board_request(session)->state == REQUEST_WAITING; rig_step(rig))
        session_update(session, rig->now_us, NULL, NULL);
    ((BoardMessage *)session_board(session))->rows[0].run++; // to one that the server has no replay of
    click_on(app, session_board(session)->rows[0].name);
    click_on(app, "Watch");
    PLAY_UNTIL(app, shown("No replay"));
    char opening[24];
    TEXT_COPY(opening, session_replay_request(session)->why);
    assert_true(opening[0] && shown(opening));
    driver_stop(app);
}

static void a_postcard_keeps_only_the_part_that_it_shows(void **state) {
    enum { WIDTH = 1024, HEIGHT = 160, START = 900 };
    Level *level = level_create(MODE_RACE, WIDTH, HEIGHT, &(Error){0});
    memset(level->terrain + (HEIGHT - 1) * WIDTH, TERRAIN_SOLID, WIDTH);
    level_add(level, level_object(OBJECT_START, (Cell){START, HEIGHT - 2}));
    level_add(level, level_object(OBJECT_BREAD, (Cell){START + 3, HEIGHT - 2}));
    level_add(level, level_object(OBJECT_FLAG, (Cell){2, HEIGHT - 2}));
    assert_true(level_seal(level, &(Error){0}));
    Rig *rig = *state;
    rig_start(rig);
    rig->levels = path_join(rig->folder.text, "levels");
    assert_true(os_make_folder(rig->levels.text, &(Error){0}));
    rig_add_level(rig, "vast", level);
    App *app = harness_open(rig, (AppDef){.profile = rig->folder.text});
    static Preview preview;
    app_frame(app);
    preview_draw(&preview, &app->shell.ui, &app->shell.user, app->shell.seconds, (SDL_Rect){0, 0, 200, 100},
                 &(LevelEntry){.id = "vast"});
    const Level *kept = preview.level;
    assert_true(kept && kept->width <= 128 && kept->height <= 128);
    assert_int_equal(level_terrain(kept, kept->start.x, kept->start.y + 1), TERRAIN_SOLID);
    assert_true(kept->pickups.count == 1 && kept->pickups.items[0].cell.x == kept->start.x + 3);
    preview_free(&preview);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(a_party_stands_together_under_one_rank),
                                       rig_test(a_refused_replay_says_why),
                                       rig_test(a_postcard_keeps_only_the_part_that_it_shows)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
