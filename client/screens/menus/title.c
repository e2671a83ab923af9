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

static bool world(Shell *shell, void *state) {
    Title *title = state;
    audio_play_music(shell->media.audio, MUSIC_TITLE);
    if (!title->playback) {
        view_draw_backdrop(shell->media.view, THEME_SUNSET, shell->ui.seconds * 20);
        return true;
    }
    playback_advance(title->playback, (double)shell->seconds * TICKS_PER_SECOND);
    playback_scene(title->playback, &title->scene);
    for (Event event; playback_next_event(title->playback, &event);)
        view_event(shell->media.view, &title->scene, &event);
    view_draw_world(shell->media.view, &title->scene, &(ViewOptions){.brightness = 0.5F}, shell->seconds);
    return true;
}

static void update(Shell *shell, void *state) {
    Title *title = state;
    if (!title->playback || playback_tick(title->playback) < title->replay->head.ticks) return;
    playback_seek(title->playback, 0);
    media_cut(&shell->media);
}

static void play_alone(Shell *shell) {
    connect_open(shell, &(Destination){.kind = SERVER_SOLO}, levels_open_solo);
}

static void play(Shell *shell) {
    if (shell->user.settings.story_seen)
        play_alone(shell);
    else
        story_open(shell, play_alone);
}

static void edit(Shell *shell) {
    Error error;
    if (!edit_open(shell, NULL, &error)) popup_tell(shell, "Editor", error.text);
}

static void quit(Shell *shell) {
    shell->quit = true;
}

static const struct {
    const char *label;
    Continuation *open;
} ENTRIES[] = {
    {"Play", play},   {"Online", servers_open},   {"Wardrobe", wardrobe_open}, {"Replays", replays_open},
    {"Editor", edit}, {"Settings", options_open}, {"Credits", credits_open},   {"Quit", quit}};

static void draw_logo(Ui *ui, SDL_Rect box, float coming) {
    ui->shift.y = (int)(-90 * coming + 1.5F * sinf(ui->seconds * 1.6F));
    ui_sprite(ui, box, "ui/logo", 1);
    ui->shift.y = 0;
}

static void frame(Shell *shell, void *state) {
    (void)state;
    Ui *ui = &shell->ui;
    float coming = entrance(ui->age_seconds / 2);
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
    SDL_Rect first = cut_left(&row, 62);
    cut_left(&row, GAP);
    int count = COUNT_OF(ENTRIES) - (shell->browser != NULL); // a page is closed, not quit
    for (int i = 0; i < count; i++)
        if (ui_button(ui, i == 0 ? first : box_column(row, i - 1, count - 1), ENTRIES[i].label))
            chosen = ENTRIES[i].open;

    ui_text(ui, box_inset(foot, 8, 0), STYLE(SMALL, COLOUR_FAINT, RIGHT), "Version " UNDERCRUST_VERSION);
    char greeting[2 * NAME_SIZE];
    snprintf(greeting, sizeof greeting, "Bonjour, %s! Not your name?", user_name(&shell->user));
    SDL_Rect chip = box_centred(foot, ui_text_width(ui, TEXT_SMALL, greeting) + 12, 11);
    chip.x = 2;
    Widget name = ui_widget(ui, chip);
    if (name.focused) ui_round(ui, chip, COLOUR_GOLD);
    ui_text(ui, chip, STYLE(SMALL, name.focused ? COLOUR_INK : COLOUR_MUTED, CENTRE), greeting);
    if (name.pressed) chosen = player_open;
    if (chosen) chosen(shell);
}

static void close_title(Shell *shell, void *state) {
    (void)shell;
    Title *title = state;
    if (title->playback) playback_destroy(title->playback);
    replay_free(title->replay);
}

void title_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "title",
                                      .state_size = sizeof(Title),
                                      .update = update,
                                      .world = world,
                                      .frame = frame,
                                      .close = close_title};
    Title *title = screen_push(shell, &CLASS);
    title->replay = replay_read(os_shipped_path("assets/title.run").text, &(Error){0});
    if (title->replay) title->playback = playback_create(title->replay, shell->scratch);
}
