// The title, over a replay.
#include <math.h>
#include <stdio.h>

#include "client/play/playback.h"
#include "client/screens/screens.h"

typedef struct {
    Replay *replay;
    Playback *playback; // NULL without the replay
    Scene scene;
} Title;

static bool world(App *app, void *state) {
    Title *title = state;
    audio_play_music(app->audio, MUSIC_TITLE);
    if (!title->playback) {
        view_draw_backdrop(app->view, THEME_SUNSET, app->ui.seconds * 20);
        return true;
    }
    playback_advance(title->playback, (double)app->seconds * TICKS_PER_SECOND);
    playback_scene(title->playback, &title->scene);
    for (Event event; playback_next_event(title->playback, &event);)
        view_event(app->view, &title->scene, &event);
    view_draw_world(app->view, &title->scene, &(ViewOptions){.brightness = 0.5F}, app->seconds);
    return true;
}

static void update(App *app, void *state) {
    Title *title = state;
    if (!title->playback || playback_tick(title->playback) < title->replay->head.ticks) return;
    playback_seek(title->playback, 0);
    app_cut(app);
}

static void play_alone(App *app) {
    connect_open(app, &(Destination){.kind = SERVER_SOLO}, levels_open_solo);
}

static void play(App *app) {
    if (app->settings.story_seen)
        play_alone(app);
    else
        story_open(app, play_alone);
}

static void edit(App *app) {
    Error error;
    if (!edit_open(app, NULL, &error)) popup_tell(app, "Editor", error.text);
}

static void quit(App *app) {
    app->quit = true;
}

static const struct {
    const char *label;
    Continuation *open;
} ENTRIES[] = {{"Play", play},   {"Online", servers_open},   {"Replays", replays_open},
               {"Editor", edit}, {"Settings", options_open}, {"Credits", credits_open},
               {"Quit", quit}};

static void draw_logo(Ui *ui, SDL_Rect box, float coming) {
    ui->shift.y = (int)(-90 * coming + 1.5F * sinf(ui->seconds * 1.6F));
    ui_sprite(ui, box, "ui/logo", 1);
    ui->shift.y = 0;
}

static void frame(App *app, void *state) {
    (void)state;
    Ui *ui = &app->ui;
    float coming = entrance(app->screen_age_seconds / 2);
    SDL_Rect space = ui->screen;
    draw_logo(ui, cut_top(&space, space.h * 2 / 5), coming);

    ui->shift.y = (int)(44 * coming);
    SDL_Rect counter = cut_bottom(&space, 42);
    ui_fill(ui, counter, COLOUR_PANEL);
    ui_fill(ui, cut_top(&counter, 1), COLOUR_INK);
    ui_fill(ui, cut_top(&counter, 1), COLOUR_BRASS);
    ui_fill(ui, cut_top(&counter, 1), COLOUR_CRUST);
    SDL_Rect foot = cut_bottom(&counter, 13), row = box_centred(counter, CANVAS_WIDTH - 12, 20);
    ui_fill(ui, foot, COLOUR_INK);
    Continuation *chosen = NULL;
    SDL_Rect first = cut_left(&row, 84);
    cut_left(&row, GAP);
    for (int i = 0; i < COUNT_OF(ENTRIES); i++)
        if (ui_button(ui, i == 0 ? first : box_column(row, i - 1, COUNT_OF(ENTRIES) - 1), ENTRIES[i].label))
            chosen = ENTRIES[i].open;

    ui_text(ui, box_inset(foot, 8, 0), STYLE(SMALL, COLOUR_FAINT, RIGHT), "Version " UNDERCRUST_VERSION);
    char greeting[2 * NAME_SIZE];
    snprintf(greeting, sizeof greeting, "Bonjour, %s! Not your name?", app_player_name(app));
    SDL_Rect chip = box_centred(foot, ui_text_width(ui, TEXT_SMALL, greeting) + 12, 11);
    chip.x = 2;
    Spot name = ui_spot(ui, chip);
    if (name.focused) ui_round(ui, chip, COLOUR_GOLD);
    ui_text(ui, chip, STYLE(SMALL, name.focused ? COLOUR_INK : COLOUR_MUTED, CENTRE), greeting);
    if (name.pressed) chosen = player_open;
    if (chosen) chosen(app);
}

static void close_title(App *app, void *state) {
    (void)app;
    Title *title = state;
    if (title->playback) playback_destroy(title->playback);
    replay_free(title->replay);
}

void title_open(App *app) {
    static const ScreenClass CLASS = {.name = "title",
                                      .state_size = sizeof(Title),
                                      .update = update,
                                      .world = world,
                                      .frame = frame,
                                      .close = close_title};
    Title *title = app_push(app, &CLASS);
    title->replay = replay_read(os_shipped_path("assets/title.run").text, &(Error){0});
    if (title->replay) title->playback = playback_create(title->replay, app->scratch);
}
