// A seeded random walk through every menu, by keyboard, mouse and gamepad, and another by touch alone.
#include <unistd.h>

#include "shared/base/memory.h"
#include "tests/loopback/client/phone.h"

enum { MOST_STEPS = 50000, TRIED_SIZE = 4096, CAMP_BIT = 1, BOTS_BIT = 4 };

static const char *const SCREENS[] = {
    "camp",      "boards",  "bots",     "characters", "chat",      "connecting", "controls",
    "credits",   "editor",  "fetching", "game",       "host",      "inviting",   "levels",
    "listening", "pause",   "player",   "players",    "popup",     "replay",     "replays",
    "rooms",     "servers", "settings", "story",      "title",     "training",   "wardrobe",
    "ordering",  "desk",    "form",     "notice",     "published", "playlist"};

static uint32_t seed = 1; // one that gets everywhere soon
static int least_steps;

typedef struct {
    App *app;
    Random random;
    bool by_touch;
    uint64_t reached, left; // a bit for each of SCREENS
    int tried[TRIED_SIZE];  // how often each widget was clicked, by a hash
} Walk;

static int roll(Walk *walk, int sides) {
    return random_below(&walk->random, sides);
}

static int *tries(Walk *walk, uint64_t place, int widget) {
    return &walk->tried[hash_add(place, (uint64_t)widget) % TRIED_SIZE];
}

// The widget that has been clicked least, on the screen as it was reached, so that the walk gets everywhere.
static int least_tried(Walk *walk, int count) {
    App *app = walk->app;
    uint64_t place = connection_solo(&app->shell.connection);
    for (int i = 0; i < app->shell.stack.depth; i++)
        place = hash_bytes(place, (const uint8_t *)app->shell.stack.screens[i].class->name,
                           strlen(app->shell.stack.screens[i].class->name));
    int start = roll(walk, count), chosen = start;
    for (int i = 1; i < count; i++) {
        int widget = (start + i) % count;
        if (*tries(walk, place, widget) < *tries(walk, place, chosen)) chosen = widget;
    }
    ++*tries(walk, place, chosen);
    return chosen;
}

static void click_a_widget(Walk *walk) {
    App *app = walk->app;
    // One more than the widgets stands for going back.
    int count = app->shell.ui.widget_count, chosen = least_tried(walk, count + 1);
    SDL_Rect box =
        chosen < count ? ui_to_window(&app->shell.ui, app->shell.ui.widgets[chosen]) : (SDL_Rect){0};
    if (chosen < count)
        click_at(app, (SDL_Point){box.x + box.w / 2, box.y + box.h / 2});
    else
        key_tap(app, SDL_SCANCODE_ESCAPE);
}

static void use_the_keyboard(Walk *walk) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,      SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RIGHT,  SDL_SCANCODE_RETURN,    SDL_SCANCODE_ESCAPE,
                                        SDL_SCANCODE_SPACE,  SDL_SCANCODE_Q,         SDL_SCANCODE_E,
                                        SDL_SCANCODE_R,      SDL_SCANCODE_T,         SDL_SCANCODE_TAB,
                                        SDL_SCANCODE_DELETE, SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_F3,
                                        SDL_SCANCODE_F4,     SDL_SCANCODE_HOME};
    static const char *const WORDS[] = {
        "a", " ", "Hall", "%s%n", "Жюль", "パン屋", "WWWWWWWWWWWWWWWWWWWWWWWW"};
    if (walk->app->devices.typing && roll(walk, 2) == 0)
        driver_type(walk->app, WORDS[roll(walk, COUNT_OF(WORDS))]);
    else
        key_tap(walk->app, KEYS[roll(walk, COUNT_OF(KEYS))]);
}

static void use_the_mouse(Walk *walk) {
    SDL_Point at = {.x = roll(walk, CANVAS_WIDTH)};
    at.y = roll(walk, CANVAS_HEIGHT);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y, .xrel = 9}});
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = roll(walk, 7) - 3}});
    click_at(walk->app, at);
}

static void use_the_gamepad(Walk *walk) {
    Uint8 button = (Uint8)roll(walk, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1);
    SDL_PushEvent(&(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = button}});
    SDL_PushEvent(&(SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONUP, .button = button}});
    app_frame(walk->app);
}

// Whatever takes a tap, or a small button of a game. Text comes from the phone's keyboard.
static void use_a_finger(Walk *walk) {
    App *app = walk->app;
    const Ui *ui = &app->shell.ui;
    SDL_Rect boxes[UI_MAX_WIDGETS + PAD_MAX_ZONES];
    int count = 0;
    for (; count < ui->target_count; count++) boxes[count] = ui_to_window(ui, ui->targets[count]);
    for (int i = 0; i < ui->pad.count; i++)
        if (ui->pad.zones[i].shape == ZONE_SMALL) boxes[count++] = ui->pad.zones[i].box;
    if (app->devices.typing && roll(walk, 2) == 0) {
        driver_type(app, "Hall");
    } else if (count > 0) {
        SDL_Point at = middle_of(boxes[least_tried(walk, count)]);
        for (int taps = 1 + (roll(walk, 4) == 0); taps > 0; taps--) tap_at(app, at);
    }
    app_frame(app);
    if (app->devices.last == DEVICE_TOUCH && shown("Esc") > shown("Escape"))
        fail_waiting("no key to be named");
}

static void note_screen(Walk *walk) {
    int index = 0;
    while (index < COUNT_OF(SCREENS) && !on_top(walk->app, SCREENS[index])) index++;
    if (index == COUNT_OF(SCREENS))
        fail_msg("SCREENS lacks \"%s\"", stack_top(&walk->app->shell.stack)->class->name);
    walk->reached |= UINT64_C(1) << index;
    uint64_t open = 0;
    const Stack *stack = &walk->app->shell.stack;
    for (int i = walk->app->shell.quit; i < stack->depth; i++)
        for (index = 0; index < COUNT_OF(SCREENS); index++)
            open |= (uint64_t)(strcmp(stack->screens[i].class->name, SCREENS[index]) == 0) << index;
    walk->left |= walk->reached & ~(walk->by_touch ? open : 0); // keys always have Escape
}

static void take_step(Walk *walk) {
    static void (*const WAYS[])(Walk * walk) = {click_a_widget, click_a_widget,   click_a_widget,
                                                click_a_widget, use_the_keyboard, use_the_keyboard,
                                                use_the_mouse,  use_the_gamepad};
    App *app = walk->app;
    // So the levels open on the one with a board, and at the last on the way to the bots and the camp.
    bool camp_is_left = (walk->reached | CAMP_BIT) + 1 == UINT64_C(1) << COUNT_OF(SCREENS);
    bool bots_are_left = (walk->reached | CAMP_BIT | BOTS_BIT) + 1 == UINT64_C(1) << COUNT_OF(SCREENS);
    if (!app->shell.game)
        TEXT_COPY(app->shell.user.settings.last_level, camp_is_left    ? "ruins/01-court"
                                                       : bots_are_left ? "arenas/1-gare-du-nord"
                                                                       : "sprint");
    // Half of the screens are online, and an address is seldom typed by chance.
    if (app->shell.user.settings.server_count == 0)
        settings_remember_server(&app->shell.user.settings, "rig");
    // The editor has tests of its own, and can write anywhere.
    if (on_top(app, "editor") && walk->by_touch)
        tap_on(app, "Cancel");
    else if (on_top(app, "editor"))
        screen_pop(&app->shell);
    else if (walk->by_touch)
        use_a_finger(walk);
    else
        WAYS[roll(walk, COUNT_OF(WAYS))](walk);
    note_screen(walk);
    if (stack_top(&app->shell.stack)->age_seconds == 0 || SDL_HasEvents(SDL_FIRSTEVENT, SDL_LASTEVENT))
        app_frame(app);
    note_screen(walk);
}

// So that the boards have rows, and the hall a room.
static void add_regulars(Rig *rig) {
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    rig->source.solo = true;
    rig_configure(rig, "publishing = open\n");
    rig_start(rig);
    Guest *regular = rig_player(rig, "Regular", "sprint", CLEAN);
    regular->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 10, guest_verdict(regular));
    publish_sprint(regular, "Stroll", 3);
}

static void walk_everywhere(Rig *rig, bool by_touch) {
    Path home = scratch_folder(); // where an exported key goes
    SDL_setenv("HOME", home.text, true);
    assert_int_equal(chdir(home.text), 0);
    Path shelf = path_join(home.text, "replays");
    assert_true(os_make_folder(shelf.text, &(Error){0}));
    assert_int_equal(symlink(os_shipped_path("assets/title.run").text, path_join(shelf.text, "a.run").text),
                     0);
    add_regulars(rig);
    static Walk walk;
    walk = (Walk){.app = harness_open(rig, (AppDef){.profile = home.text}),
                  .by_touch = by_touch,
                  .random = random_stream(seed, 0)};
    harness_set_rate(10);
    int steps = 0;
    for (; steps < least_steps || (steps < MOST_STEPS && walk.left + 1 != UINT64_C(1) << COUNT_OF(SCREENS));
         steps++)
        take_step(&walk);
    print_message("%d steps\n", steps);
    driver_stop(walk.app);
    for (int i = 0; i < COUNT_OF(SCREENS); i++)
        if (!(walk.left >> i & 1))
            fail_msg("\"%s\" was never %s", SCREENS[i], walk.reached >> i & 1 ? "left" : "reached");
}

static void every_screen_is_reached_and_none_breaks(void **state) {
    walk_everywhere(*state, false);
}

static void every_screen_is_reached_and_left_by_touch_alone(void **state) {
    walk_everywhere(*state, true);
}

// For a longer look: client-walk SEED STEPS
int main(int count, char **arguments) {
    if (count > 1) seed = (uint32_t)SDL_atoi(arguments[1]);
    if (count > 2) least_steps = SDL_atoi(arguments[2]);
    harness_skip_pixels();
    const struct CMUnitTest tests[] = {rig_test(every_screen_is_reached_and_none_breaks),
                                       rig_test(every_screen_is_reached_and_left_by_touch_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
