// The fullest room of each mode, played and watched, from its lobby to its podium and its last leaver.
#include "shared/base/memory.h"
#include "tests/loopback/client/harness.h"

typedef struct {
    Rig *rig;
    App *app;
    Mode mode;
    bool watching;
    int count;
    Guest *crowd[ROOM_MAX_MEMBERS];
} House;

static uint32_t seed = 1;
static bool last_stretch;

// They mill about near the start, and at the word make for the right: the flag, the chest or the ink.
static Controls mill(void *context, const World *world, const Level *level, int32_t slot) {
    const Guest *guest = context;
    if (last_stretch) return (Controls){.buttons = BUTTON_RIGHT | BUTTON_FIRE};
    Random random = random_stream(seed + (uint32_t)guest_game(guest)->info.slot, world->head.tick / 12);
    bool far = tile_of(world->players[slot].body.x) > level->start.x + 3;
    int32_t buttons = far || random_below(&random, 3) == 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    buttons |= random_below(&random, 4) == 0 ? BUTTON_JUMP : 0;
    buttons |= random_below(&random, 2) == 0 ? BUTTON_FIRE : 0;
    return (Controls){.buttons = buttons, .aim = random_below(&random, ANGLE_TURN)};
}

static void add_level(Rig *rig, Mode mode) {
    if (mode == MODE_CHAMBER)
        rig_add_level(rig, "stage",
                      chamber_room("# S          1  R          F #", "##########~~~#################"));
    else if (mode == MODE_RUINS)
        rig_add_text(rig, "stage", mode, "################\n#S +a   c  *  X#\n################\n");
    else
        rig_add_text(rig, "stage", MODE_RACE, "              \n S b b b K  F \n##############\n");
}

static void fill(House *house) {
    JoinMessage join = {.room = "Hall", .level = "stage", .mode = (int32_t)house->mode};
    int32_t seats = MODES[house->mode]->max_players;
    App *app = house->app;
    house->count = seats - !house->watching;
    join_crowd(house->rig, house->crowd, house->count, "Wwwwwwwwwwwwwwww", &join);
    for (int i = 0; i < house->count; i++) {
        PLAY_UNTIL(app, session_game(house->crowd[i]->session));
        house->crowd[i]->source = mill;
        house->crowd[i]->context = house->crowd[i];
    }
    await_screen(app, "rooms");
    join.spectate = house->watching;
    game_join(&app->shell, &join); // so a player has the last slot
    PLAY_UNTIL(app, at_stage(app, STAGE_LOBBY) && app->shell.game->members == seats);
    assert_int_equal(app->shell.game->view->info.slot, house->watching ? -1 : seats - 1);
    for (int i = 0; i < house->count; i++) session_set_ready(house->crowd[i]->session, true);
    if (!house->watching) click_on(app, "Ready!");
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY) && app->shell.game->view->roster.phase == PHASE_PLAYING);
}

static int32_t followed_slot(const Game *game) {
    const Scene *scene = &game->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->own) return figure->id - (game_mode(game) == MODE_RACE ? FIRST_RIVAL_ID : 0);
    return -1;
}

// The order changes with the standings, so it takes more than one lap.
static void follow_each(House *house) {
    App *app = house->app;
    uint64_t unseen = UINT64_MAX >> (64 - house->count);
    for (int turn = 0; unseen != 0; turn++) {
        assert_true(turn < 30 * house->count);
        key_tap(app, SDL_SCANCODE_RIGHT);
        if (followed_slot(app->shell.game) >= 0) unseen &= ~(UINT64_C(1) << followed_slot(app->shell.game));
    }
}

static void read_the_lists(House *house) {
    App *app = house->app;
    key_set(app, SDL_SCANCODE_TAB, true);
    assert_true(shown("Wwww") >= app->shell.game->members - 1);
    key_set(app, SDL_SCANCODE_TAB, false);
    key_tap(app, SDL_SCANCODE_P);
    await_screen(app, "pause");
    click_on(app, "Players");
    await_screen(app, "players");
    for (int i = 0; i < int_min(house->count, 12); i++) key_tap(app, SDL_SCANCODE_DOWN);
}

static void leave(House *house, int staying) {
    while (house->count > staying) session_leave(house->crowd[--house->count]->session);
    PLAY_UNTIL(house->app, house->app->shell.game->members == staying + !house->watching);
}

static void perform(Rig *rig, Mode mode, bool watching) {
    add_level(rig, mode);
    rig_start(rig);
    last_stretch = false;
    App *app = harness_open(rig, (AppDef){.connect = "rig"});
    House house = {.rig = rig, .app = app, .mode = mode, .watching = watching};
    harness_set_rate(10);
    fill(&house);
    harness_set_rate(30);
    if (watching) follow_each(&house);
    harness_set_rate(10);
    read_the_lists(&house);
    leave(&house, house.count - 1);
    screen_return_to(&app->shell, app->shell.game);

    last_stretch = true;
    if (!watching) key_set(app, SDL_SCANCODE_D, true);
    harness_set_rate(mode == MODE_SCRAMBLE ? 2 : 10);
    PLAY_UNTIL(app, app->shell.game->view->roster.phase == PHASE_PODIUM);
    harness_set_rate(10);
    if (!watching || mode != MODE_RACE) {
        PLAY_UNTIL(app, at_stage(app, STAGE_RESULTS) && app->shell.game->stage_seconds > 0.5F);
        assert_int_equal(shown("ui/podium"), !MODES[mode]->by_party);
        assert_true(shown("Wwww") >= 2);
    }
    key_set(app, SDL_SCANCODE_D, false);
    harness_run(app, 0.8);
    read_the_lists(&house);
    leave(&house, 1);
    screen_return_to(&app->shell, app->shell.game);
    harness_run(app, 0.3);
    while (house.count > 0) session_leave(house.crowd[--house.count]->session);
    harness_run(app, 1);
    driver_stop(app);
}

#define PERFORMANCE(name, mode, watching) \
    static void name(void **state) {      \
        perform(*state, mode, watching);  \
    }

PERFORMANCE(playing_a_race_of_64, MODE_RACE, false)
PERFORMANCE(watching_a_race_of_64, MODE_RACE, true)
PERFORMANCE(playing_a_scramble_of_8, MODE_SCRAMBLE, false)
PERFORMANCE(watching_a_scramble_of_8, MODE_SCRAMBLE, true)
PERFORMANCE(playing_the_chamber_as_4, MODE_CHAMBER, false)
PERFORMANCE(watching_the_chamber_as_4, MODE_CHAMBER, true)
PERFORMANCE(playing_a_raid_of_4, MODE_RUINS, false)
PERFORMANCE(watching_a_raid_of_4, MODE_RUINS, true)

// An argument is another seed.
int main(int count, char **arguments) {
    if (count > 1) seed = (uint32_t)SDL_atoi(arguments[1]);
    const struct CMUnitTest tests[] = {
        rig_test(playing_a_race_of_64),     rig_test(watching_a_race_of_64),
        rig_test(playing_a_scramble_of_8),  rig_test(watching_a_scramble_of_8),
        rig_test(playing_the_chamber_as_4), rig_test(watching_the_chamber_as_4),
        rig_test(playing_a_raid_of_4),      rig_test(watching_a_raid_of_4)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
