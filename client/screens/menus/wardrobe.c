// Choosing a hat, a colour and a trail, and seeing what earns the rest.
#include "client/screens/scores.h"
#include "client/screens/screens.h"

enum { MIRROR_WIDTH = 136, TILE_HEIGHT = 34, LABEL_HEIGHT = 11 };

// The garment that has the focus.
typedef struct {
    Rack rack;
    int32_t item;
} Fitting;

static const Cast *cast(void) {
    return LOOKS[0]->cast;
}

static const Garment *garment_of(Fitting fitting) {
    return &cast()->wardrobe->racks[fitting.rack][fitting.item];
}

// Trying on no colour shows each that may be dealt.
static Model model_in(const Shell *shell, Fitting fitting, Stance stance) {
    Model model = {shell->user.settings.baker, career_outfit(shell), stance};
    model.outfit.items[fitting.rack] = fitting.item;
    if (fitting.rack == RACK_COLOUR && fitting.item == 0)
        model.outfit.items[RACK_COLOUR] = 1 + (int)(shell->ui.seconds * 1.5F) % DEALT_COLOURS;
    return model;
}

static Widget draw_tile(Shell *shell, SDL_Rect tile, Fitting fitting) {
    Ui *ui = &shell->ui;
    const Garment *garment = garment_of(fitting);
    bool worn = career_outfit(shell).items[fitting.rack] == fitting.item;
    if (worn && fitting.rack == 0) ui_prefer(ui, tile);
    Widget widget = ui_widget(ui, tile);
    tile.y -= widget.focused ? 2 : 0;
    if (widget.focused || worn)
        ui_round(ui, box_inset(tile, -1, -1), widget.focused ? COLOUR_GOLD : COLOUR_GOOD);
    ui_round(ui, tile, widget.focused ? COLOUR_GOLD : worn ? COLOUR_PAPER : COLOUR_PAPER_SHADE);
    if (garment->icon)
        ui_sprite(ui, tile, garment->icon, 2);
    else
        model_draw(ui, tile, cast(), model_in(shell, fitting, STANCE_REST), 1);
    SDL_Rect corner = {tile.x + tile.w - 11, tile.y + tile.h - 12, 11, 12};
    if (!garment_earned(garment, &shell->user.career.tally)) {
        ui_round(ui, tile, colour_faded(COLOUR_INK, widget.focused ? 0.2F : 0.55F));
        ui_sprite(ui, corner, "ui/lock", 1);
    } else if (worn) {
        ui_text(ui, corner, OUTLINED(SMALL, COLOUR_GOOD, CENTRE), "✓");
    }
    return widget;
}

static void wear(Shell *shell, Fitting fitting) {
    if (!garment_earned(garment_of(fitting), &shell->user.career.tally)) {
        shell->ui.feedback = FEEDBACK_DENIED;
        return;
    }
    shell->user.settings.outfit.items[fitting.rack] = fitting.item;
    user_keep_settings(&shell->user);
}

static void draw_rack(Shell *shell, SDL_Rect *box, Rack rack, Fitting *focused) {
    static const char *const TITLES[RACK_COUNT] = {
        [RACK_HAT] = "HATS", [RACK_COLOUR] = "COLOURS", [RACK_TRAIL] = "TRAILS"};
    const Garment *garments = cast()->wardrobe->racks[rack];
    int32_t size = rack_size(garments), earned = 0, columns = 0;
    for (Rack other = 0; other < RACK_COUNT; other++)
        columns = int_max(columns, rack_size(cast()->wardrobe->racks[other]));
    int pitch = box->w / columns;
    SDL_Rect label = cut_top(box, LABEL_HEIGHT), row = cut_top(box, TILE_HEIGHT);
    cut_top(box, GAP);
    for (int32_t item = 0; item < size; item++) {
        Fitting fitting = {rack, item};
        Widget widget =
            draw_tile(shell, (SDL_Rect){row.x + item * pitch + 1, row.y, pitch - 2, row.h}, fitting);
        if (widget.focused || widget.pressed) *focused = fitting;
        if (widget.pressed) wear(shell, fitting);
        earned += garment_earned(&garments[item], &shell->user.career.tally);
    }
    label.y--;
    ui_text(&shell->ui, label, STYLE(SMALL, COLOUR_BRASS, LEFT), TITLES[rack]);
    ui_textf(&shell->ui, label, STYLE(SMALL, COLOUR_FAINT, RIGHT), "%d of %d", earned, size);
}

static void draw_ticket(Ui *ui, SDL_Rect box, const Garment *garment, const Tally *tally) {
    ui_round(ui, box, COLOUR_PAPER);
    box = box_centred(box, box.w - 16, 38);
    bool earned = garment_earned(garment, tally);
    SDL_Rect head = cut_top(&box, 19);
    ui_text(ui, head, STYLE(HEADING, COLOUR_INK, LEFT), garment->name);
    if (garment->feat != FEAT_NONE && earned) ui_text(ui, head, STYLE(BODY, COLOUR_GREEN, RIGHT), "✓ Earned");
    if (!earned)
        ui_textf(ui, head, STYLE(BODY, COLOUR_RED, RIGHT), "%d of %d", garment_progress(garment, tally),
                 garment->count);
    ui_text(ui, cut_top(&box, 13), STYLE(BODY, COLOUR_PENCIL, LEFT),
            garment->note ? garment->note : garment_task(garment, LOOKS[0]->mode->loot).text);
    cut_top(&box, 2);
    if (!earned)
        ui_meter(ui, box, (float)garment_progress(garment, tally) / (float)garment->count, COLOUR_GOLD);
}

static void draw_mirror(Shell *shell, SDL_Rect box, Fitting fitting) {
    Ui *ui = &shell->ui;
    const Tally *tally = &shell->user.career.tally;
    ui_textf(ui, cut_bottom(&box, 12), STYLE(SMALL, COLOUR_MUTED, CENTRE), "%d %s · %d daily course%s",
             tally->loot, LOOKS[0]->mode->loot, tally->days, tally->days == 1 ? "" : "s");
    medal_counts(ui, cut_bottom(&box, 18), tally->medals);
    ui_text(ui, cut_bottom(&box, 18), STYLE(BODY, COLOUR_CREAM, CENTRE), user_name(&shell->user));
    ui_round(ui, box, COLOUR_RAISED);
    Model model = model_in(shell, fitting, STANCE_RUN);
    if (fitting.rack != RACK_TRAIL && model.outfit.items[RACK_TRAIL] == 0) model.stance = STANCE_REST;
    model_draw(ui, box, cast(), model, 3);
}

static void frame(Shell *shell, void *state) {
    Fitting *fitting = state;
    Ui *ui = &shell->ui;
    SDL_Rect page = page_begin(ui, "Wardrobe");
    page = box_centred(page, page.w, int_min(page.h, 216));
    SDL_Rect mirror = ui_panel(ui, cut_left(&page, MIRROR_WIDTH));
    cut_left(&page, GAP);
    SDL_Rect box = ui_panel(ui, page);
    for (Rack rack = 0; rack < RACK_COUNT; rack++) draw_rack(shell, &box, rack, fitting);
    cut_top(&box, 2);
    draw_ticket(ui, box, garment_of(*fitting), &shell->user.career.tally);
    draw_mirror(shell, mirror, *fitting);
    if (page_end(shell)) screen_pop(shell);
}

void wardrobe_open(Shell *shell) {
    static const ScreenClass CLASS = {.name = "wardrobe", .state_size = sizeof(Fitting), .frame = frame};
    screen_push(shell, &CLASS);
    career_keep(shell); // for what another window has earned
}
