// The story and the ending, as panels with captions.
#include "client/screens/screens.h"
#include "shared/base/memory.h"

enum { PANEL_WIDTH = 320, PANEL_HEIGHT = 150, LETTERS_A_SECOND = 45, READING_SECONDS = 3 };

typedef struct {
    const StoryPanel *panels;
    int count, shown;
    float seconds; // that it has shown for
    const char *farewell;
    Continuation *then;
} Story;

static bool world(Shell *shell, void *state) {
    (void)state;
    audio_play_music(shell->media.audio, MUSIC_TITLE);
    view_draw_backdrop(shell->media.view, THEME_NIGHT, shell->ui.seconds * 8);
    return true;
}

static void turn_to(Story *story, int panel) {
    if (panel < 0 || panel >= story->count) return;
    story->shown = panel;
    story->seconds = 0;
}

static void draw_panel(Ui *ui, const Story *story, SDL_Rect box) {
    const StoryPanel *panel = &story->panels[story->shown];
    ui_round(ui, box_inset(box, -1, -1), COLOUR_INK);
    ui_round(ui, box, COLOUR_PAPER);
    box = box_inset(box, 6, 6);
    SDL_Rect picture = cut_top(&box, PANEL_HEIGHT);
    ui_fill(ui, box_inset(picture, -1, -1), COLOUR_INK);
    ui_sprite(ui, picture, panel->picture, 1);
    ui_fill(ui, picture, colour_faded(COLOUR_INK, entrance(story->seconds / 2)));
    cut_top(&box, 5);
    // Line by line, so that a word does not jump down as it is spelled.
    size_t spelled = (size_t)(story->seconds * LETTERS_A_SECOND) + 1;
    for (const char *rest = panel->caption; *rest && spelled > 0;) {
        size_t length = text_line_length(ui->canvas, TEXT_BODY, rest, box.w * ui->canvas->scale);
        char line[NOTE_SIZE];
        text_copy(line, SDL_min(length, spelled) + 1, rest);
        ui_text(ui, cut_top(&box, 12), STYLE(BODY, COLOUR_INK, LEFT), line);
        spelled -= SDL_min(length, spelled);
        rest += length + (rest[length] == ' ');
    }
}

static void frame(Shell *shell, void *state) {
    Story *story = state;
    Ui *ui = &shell->ui;
    ui->wants_shade = true;
    story->seconds += shell->seconds;
    SDL_Rect box = box_centred(ui->screen, PANEL_WIDTH + 12, PANEL_HEIGHT + 68), row = cut_bottom(&box, 20);
    cut_bottom(&box, 8);
    draw_panel(ui, story, box);

    SDL_Rect onward = cut_right(&row, 110), skip = cut_right(&row, 64);
    int step = story->seconds >
               (float)strlen(story->panels[story->shown].caption) / LETTERS_A_SECOND + READING_SECONDS;
    step |= ui_clicked(ui, box);
    if (ui_clicked(ui, (SDL_Rect){row.x, row.y, 20, row.h}) || ui_take(ui, MENU_LEFT)) step = -1;
    ui_text(ui, cut_left(&row, 20), STYLE(BODY, COLOUR_CREAM, CENTRE), "◀");
    for (int i = 0; i < story->count; i++)
        ui_round(ui, box_centred(cut_left(&row, 10), 6, 6), i == story->shown ? COLOUR_GOLD : COLOUR_FAINT);
    ui_text(ui, (SDL_Rect){row.x, row.y, 20, row.h}, STYLE(BODY, COLOUR_CREAM, CENTRE), "▶");
    if (ui_clicked(ui, cut_left(&row, 20)) || ui_take(ui, MENU_RIGHT)) step = 1;
    if (step != 0) turn_to(story, story->shown + step);
    bool last = story->shown == story->count - 1;
    bool skipped = !last && prompt(ui, &skip, prompt_for_menu(ui, MENU_BACK), "Skip");
    bool pressed = ui_button(ui, onward, last ? story->farewell : "Next");
    if (pressed) turn_to(story, story->shown + 1);
    if (!(pressed && last) && !skipped && !ui_take(ui, MENU_BACK)) return;
    screen_pop(shell);
    if (story->then) story->then(shell);
}

static const ScreenClass STORY = {
    .name = "story", .state_size = sizeof(Story), .world = world, .frame = frame};

static int count_panels(const StoryPanel *panels) {
    int count = 0;
    while (panels[count].caption) count++;
    return count;
}

void story_open(Shell *shell, Continuation *then) {
    *(Story *)screen_push(shell, &STORY) = (Story){.panels = OPENING_STORY,
                                                   .count = count_panels(OPENING_STORY),
                                                   .farewell = then ? "After them!" : "Back",
                                                   .then = then};
    shell->user.settings.story_seen = true;
    user_keep_settings(&shell->user);
}

void ending_open(Shell *shell, const StoryPanel *panels, Continuation *then) {
    *(Story *)screen_push(shell, &STORY) =
        (Story){.panels = panels, .count = count_panels(panels), .farewell = "Fin", .then = then};
    audio_cue(shell->media.audio, CUE_JINGLE_ENDING);
}
