// Watching a replay, with its keys, pause, speed and seeking.
#include <stdio.h>

#include "client/play/playback.h"
#include "client/screens/screens.h"

enum { SEEK_TICKS = 2 * TICKS_PER_SECOND, USUAL_SPEED = 2, BAR_HEIGHT = 44, KEYS_TOP = 46, KEY_STEP = 16 };

static const float IDLE_SECONDS = 2;

static const struct {
    const char *name;
    double rate;
} SPEEDS[] = {{"×0.25", 0.25}, {"×0.5", 0.5}, {"×1", 1}, {"×2", 2}, {"×4", 4}, {"×8", 8}};

typedef struct {
    Replay *replay;
    Playback *playback;
    Scene scene;
    bool paused;
    int speed;
    float idle_seconds; // the bar slides away when it is not used
} Watch;

static bool at_end(const Watch *watch) {
    return playback_tick(watch->playback) >= watch->replay->head.ticks;
}

static bool world(Shell *shell, void *state) {
    Watch *watch = state;
    bool running = !watch->paused && !stack_top(&shell->stack)->focus.dragging;
    double seconds = running ? (double)shell->seconds * SPEEDS[watch->speed].rate : 0;
    playback_advance(watch->playback, seconds * TICKS_PER_SECOND);
    playback_scene(watch->playback, &watch->scene);
    for (Event event; playback_next_event(watch->playback, &event);) {
        view_event(shell->media.view, &watch->scene, &event);
        audio_event(shell->media.audio, &watch->scene, &event);
    }
    ViewOptions options = media_view_options(&shell->media, &shell->user.settings);
    view_draw_world(shell->media.view, &watch->scene, &options, (float)seconds);
    audio_play_music(shell->media.audio, music_of(watch->replay->head.mode, watch->scene.level));
    shell->media.heard = running && !at_end(watch) ? &watch->scene : NULL;
    return true;
}

static void seek(Media *media, Watch *watch, double tick) {
    tick = SDL_clamp(tick, 0, watch->replay->head.ticks);
    if (tick == playback_tick(watch->playback)) return;
    playback_seek(watch->playback, tick);
    view_reset(media->view);
}

static void play_or_pause(Media *media, Watch *watch) {
    watch->paused = !watch->paused && !at_end(watch);
    if (at_end(watch)) seek(media, watch, 0);
}

static void timeline(Ui *ui, Media *media, Watch *watch, SDL_Rect row) {
    int32_t ticks = int_max(watch->replay->head.ticks, 1);
    double tick = playback_tick(watch->playback);
    ui_text(ui, cut_left(&row, 44), STYLE(BODY, COLOUR_CREAM, LEFT), ticks_to_text((int32_t)tick).text);
    ui_text(ui, cut_right(&row, 44), STYLE(BODY, COLOUR_MUTED, RIGHT), ticks_to_text(ticks).text);
    Widget widget = ui_widget(ui, row);
    SDL_Rect track = box_centred(row, row.w, 6);
    ui_meter(ui, track, (float)(tick / ticks), widget.focused ? COLOUR_GOLD : COLOUR_CRUST);
    SDL_Rect knob = {track.x + (int)((track.w - 6) * tick / ticks), track.y - 3, 6, 12};
    ui_round(ui, knob, COLOUR_INK);
    ui_fill(ui, box_inset(knob, 1, 1), widget.focused ? COLOUR_CREAM : COLOUR_FAINT);
    if (!widget.focused) return;
    ui->focus->dragging |= ui_grabbed(ui, widget, row);
    int step = ui_take(ui, MENU_RIGHT) - ui_take(ui, MENU_LEFT);
    if (ui->focus->dragging)
        seek(media, watch, (double)(ui->pointer.x - track.x) * ticks / track.w);
    else if (widget.pressed)
        play_or_pause(media, watch);
    else if (step != 0)
        seek(media, watch, tick + step * int_max(SEEK_TICKS, ticks / 50));
}

static void draw_keys(Ui *ui, const Scene *scene, SDL_Rect row) {
    const ControlScheme *scheme = look_of(scene->world->head.mode)->controls;
    int32_t held = scene->world->players[scene->slot].controls.buttons;
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (!VERBS[verb].button || !scheme_has(scheme, verb)) continue;
        const char *like = VERBS[verb].button == BUTTON_JUMP ? VERBS[VERB_JUMP].name : VERBS[verb].name;
        char name[32];
        snprintf(name, sizeof name, "ui/key_%s", like);
        ui_sprite_frame(ui, cut_left(&row, KEY_STEP), name, 1, (held & VERBS[verb].button) != 0);
    }
}

static void frame(Shell *shell, void *state) {
    Watch *watch = state;
    Ui *ui = &shell->ui;
    const Replay *replay = watch->replay;
    view_draw_hud(shell->media.view, &watch->scene);
    bool stirred = ui->devices->frame.pressed.kind != CONTROL_NONE || ui->devices->frame.pointer_moved ||
                   touch_finger(&ui->devices->touch, FINGER_POINTS);
    // A finger that calls the bar back presses nothing on it.
    if (ui->devices->frame.landed && watch->idle_seconds > IDLE_SECONDS) {
        devices_spend_press(ui->devices);
        ui->clicked = false;
        stirred = true;
    }
    watch->idle_seconds =
        stirred || watch->paused || at_end(watch) ? 0 : watch->idle_seconds + shell->seconds;

    SDL_Rect screen = box_inset(ui->screen, GAP, GAP), corner = cut_right(&screen, 150);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        if (replay->head.names[slot][0])
            ui_text(ui, cut_top(&corner, 13), OUTLINED(BODY, COLOUR_GOLD, RIGHT), replay->head.names[slot]);
    ui_text(ui, cut_top(&corner, 11), OUTLINED(SMALL, COLOUR_CREAM, RIGHT), replay->level->look.title);
    if (!playback_simulated(watch->playback))
        ui_text(ui, cut_top(&corner, 11), OUTLINED(SMALL, COLOUR_BAD, RIGHT),
                "Other rules: only its path is shown");
    if (!replay->intact)
        ui_text(ui, cut_top(&corner, 11), OUTLINED(SMALL, COLOUR_BAD, RIGHT), "This file has been altered");

    // Clear of what a game lists down its left edge.
    if (playback_simulated(watch->playback)) draw_keys(ui, &watch->scene, (SDL_Rect){24, KEYS_TOP, 200, 16});

    ui->shift.y = (int)((BAR_HEIGHT + 12) * (1 - entrance(SDL_max(0, watch->idle_seconds - IDLE_SECONDS))));
    screen = box_inset(ui->screen, GAP, GAP);
    SDL_Rect box = ui_panel(ui, box_centred(cut_bottom(&screen, BAR_HEIGHT + 4), 380, BAR_HEIGHT + 4));
    timeline(ui, &shell->media, watch, cut_top(&box, 14));
    SDL_Rect row = cut_bottom(&box, ROW_HEIGHT);
    if (ui_button(ui, box_column(row, 0, 5), at_end(watch) ? "Again" : watch->paused ? "Play" : "Pause"))
        play_or_pause(&shell->media, watch);
    watch->speed -= ui_button(ui, box_column(row, 1, 5), "Slower") || ui_take(ui, MENU_PREVIOUS_TAB);
    watch->speed += ui_button(ui, box_column(row, 3, 5), "Faster") || ui_take(ui, MENU_NEXT_TAB);
    watch->speed = int_clamp(watch->speed, 0, COUNT_OF(SPEEDS) - 1);
    ui_text(ui, box_column(row, 2, 5), STYLE(BODY, COLOUR_GOLD, CENTRE), SPEEDS[watch->speed].name);
    if (ui_button(ui, box_column(row, 4, 5), "Back") || ui_take(ui, MENU_BACK)) screen_pop(shell);
}

static void close_watch(Shell *shell, void *state) {
    (void)shell;
    Watch *watch = state;
    playback_destroy(watch->playback);
    replay_free(watch->replay);
}

void watch_open(Shell *shell, Replay *replay) {
    static const ScreenClass CLASS = {
        .name = "replay", .state_size = sizeof(Watch), .world = world, .frame = frame, .close = close_watch};
    Watch *watch = screen_push(shell, &CLASS);
    watch->replay = replay;
    watch->playback = playback_create(replay, shell->scratch);
    watch->speed = USUAL_SPEED;
    playback_scene(watch->playback, &watch->scene);
}
