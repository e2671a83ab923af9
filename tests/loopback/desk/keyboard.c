// Keys that come faster than frames.
#include <signal.h>

#include "client/screens/game/game.h"
#include "shared/games/modes.h"
#include "shared/import/save.h"
#include "tests/loopback/client/driver.h"
#include "tests/loopback/os_program.h"

static void push_key(SDL_Keycode key, Uint16 modifiers, Uint32 type) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = type,
                .state = type == SDL_KEYDOWN,
                .keysym = {.scancode = SDL_GetScancodeFromKey(key), .sym = key, .mod = modifiers}}});
}

// All before the next frame, as SDL reads them from the system: with text only while text input is on.
static void burst(const char *keys, Uint16 modifiers) {
    for (; *keys; keys++) {
        push_key(*keys, modifiers, SDL_KEYDOWN);
        if (*keys >= ' ' && SDL_IsTextInputActive())
            SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*keys}}});
        push_key(*keys, modifiers, SDL_KEYUP);
    }
}

static bool was_said(const App *app, const char *text) {
    for (int i = 0; i < app->shell.game->chat.count; i++)
        if (strcmp(app->shell.game->chat.lines[i].text, text) == 0) return true;
    return false;
}

static void lines_typed_in_the_chat_keys_frame_arrive_whole(void **state) {
    (void)state;
    Path profile = scratch_folder(), levels = scratch_folder();
    write_text(path_join(levels.text, "tiny.csv").text, TINY_LEVEL);
    ServerProcess server = server_process_start(scratch_folder().text, levels.text);
    App *app = driver_start((AppDef){.profile = profile.text, .connect = server.text.text, .level = "tiny"});
    await_play(app);
    burst("w", 0);
    assert_false(SDL_IsTextInputActive()); // an input method gets no key of play
    burst("ttwo loaves\rtplease\r", 0);
    AWAIT(app, was_said(app, "two loaves") && was_said(app, "please"));
    assert_true(game_in_play(&app->shell) && !SDL_IsTextInputActive());
    driver_stop(app);
    server_process_end(&server, SIGTERM);
}

static void so_do_letters_behind_the_key_that_opens_any_field(void **state) {
    (void)state;
    Path profile = scratch_folder();
    App *app = driver_start((AppDef){.profile = profile.text});
    player_open(&app->shell);
    await_screen(app, "player");
    burst(" rye\r", 0);
    AWAIT(app, strcmp(app->shell.user.settings.name, "rye") == 0);

    assert_true(edit_open(&app->shell, NULL, &(Error){0}));
    burst("\rquai\r", 0);
    burst("s", KMOD_LCTRL | KMOD_LSHIFT);
    burst("pont\r", 0);
    AWAIT(app, os_exists(path_join(profile.text, "levels/pont.tmx").text));
    assert_true(os_exists(path_join(profile.text, "levels/quai.tmx").text));
    AWAIT(app, !SDL_IsTextInputActive()); // nor does it get the keys of the editor's tools
    driver_stop(app);
}

static void down_and_jump_in_one_frame_drop_through_a_ledge(void **state) {
    (void)state;
    Path profile = scratch_folder(), file = path_join(profile.text, "ledge.tmx");
    Level *level = level_from_text(MODE_RACE, "    \n    \n S  \n----\n    \n   F\n####\n");
    assert_true(level_save(level, file.text, &(Error){0}));
    level_free(level);
    App *app = driver_start((AppDef){.profile = profile.text, .level = file.text});
    await_play(app);
    AWAIT(app, app->shell.game->view->countdown_ticks == 0);
    burst("s ", 0);
    AWAIT(app, game_player(app->shell.game) && game_player(app->shell.game)->body.y == 6 * TILE);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_typed_in_the_chat_keys_frame_arrive_whole),
        cmocka_unit_test(so_do_letters_behind_the_key_that_opens_any_field),
        cmocka_unit_test(down_and_jump_in_one_frame_drop_through_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
