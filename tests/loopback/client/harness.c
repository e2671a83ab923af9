#include "tests/loopback/client/harness.h"

#include "client/app/finder.h"
#include "client/app/hosting.h"
#include "client/view/software.h"
#include "shared/base/memory.h"
#include "shared/net/enet/udp.h"
#include "shared/replay/recorder.h"
#include "tests/loopback/client/wrapped.h"

enum { MAX_LINES = 2048, USUAL_RATE = 20 };

static Rig *playing_on;
static double frame_seconds;
static bool skips_pixels;
static _Thread_local bool in_frame; // the server's threads keep the real clock
static struct {
    char text[NOTE_SIZE];
    SDL_Point at;
} lines[MAX_LINES];
static int line_count;

static void *find_rig(const Destination *destination, const Profile *profile) {
    (void)profile;
    Address address = playing_on->address;
    if (playing_on->sibling &&
        strcmp(destination->address, address_to_text(playing_on->sibling->address).text) == 0)
        address = playing_on->sibling->address;
    return memory_copy(&(FoundServer){.found = true,
                                      .connect = udp_connect,
                                      .address = address,
                                      .local_host = "192.168.100.200",
                                      .make_qr = hosting_make_qr},
                       sizeof(FoundServer));
}

static const FoundServer *found_rig(void *search, int64_t now_us) {
    (void)now_us;
    return search;
}

static void spell(char address[SERVER_ADDRESS_SIZE]) {
    NATIVE_FINDER.spell(address);
}

static const ServerFinder RIG_FINDER = {find_rig, found_rig, free, spell};

// ---- Put in front of the real functions by the linker's --wrap

WRAPPED(app_frame);
WRAPPED(os_now_us);
WRAPPED(os_sleep_us);
WRAPPED(text_draw);
WRAPPED(ui_sprite);
WRAPPED(ui_sprite_frame);
WRAPPED(SDL_RenderCopy);
WRAPPED(SDL_RenderFillRect);
WRAPPED(SDL_RenderFillRects);
WRAPPED(SDL_RenderClear);
WRAPPED(software_light);
WRAPPED(software_enlarge);

bool wrap_app_frame(App *app) {
    rig_run(playing_on, frame_seconds);
    line_count = 0;
    in_frame = true;
    bool goes_on = real_app_frame(app);
    in_frame = false;
    return goes_on;
}

int64_t wrap_os_now_us(void) {
    return in_frame ? playing_on->now_us : real_os_now_us();
}

void wrap_os_sleep_us(int64_t duration_us) {
    if (!in_frame) real_os_sleep_us(duration_us);
}

static void note(const char *text, SDL_Point at) {
    assert_true(line_count < MAX_LINES);
    TEXT_COPY(lines[line_count].text, text);
    lines[line_count++].at = at;
}

int wrap_text_draw(Canvas *canvas, int x, int y, TextStyle style, const char *text) {
    int width = real_text_draw(canvas, x, y, style, text);
    x += style.align == ALIGN_LEFT ? width / 2 : style.align == ALIGN_RIGHT ? -width / 2 : 0;
    note(text, (SDL_Point){x, y + text_line_height(canvas, style.size) / 2});
    return width;
}

void wrap_ui_sprite(Ui *ui, SDL_Rect box, const char *name, int zoom) {
    if (!sprite_find(ui->sprites, name)) fail_msg("there is no sprite %s", name);
    real_ui_sprite(ui, box, name, zoom);
    note(name, (SDL_Point){box.x, box.y});
}

void wrap_ui_sprite_frame(Ui *ui, SDL_Rect box, const char *name, int zoom, int frame) {
    char text[64];
    snprintf(text, sizeof text, "%s %d", name, frame);
    if (!sprite_find(ui->sprites, name)) fail_msg("there is no sprite %s", name);
    real_ui_sprite_frame(ui, box, name, zoom, frame);
    note(text, (SDL_Point){box.x, box.y});
}

int wrap_SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *from,
                        const SDL_Rect *to) {
    return skips_pixels ? 0 : real_SDL_RenderCopy(renderer, texture, from, to);
}

int wrap_SDL_RenderFillRect(SDL_Renderer *renderer, const SDL_Rect *box) {
    return skips_pixels ? 0 : real_SDL_RenderFillRect(renderer, box);
}

int wrap_SDL_RenderFillRects(SDL_Renderer *renderer, const SDL_Rect *boxes, int count) {
    return skips_pixels ? 0 : real_SDL_RenderFillRects(renderer, boxes, count);
}

int wrap_SDL_RenderClear(SDL_Renderer *renderer) {
    return skips_pixels ? 0 : real_SDL_RenderClear(renderer);
}

bool wrap_software_light(Canvas *canvas, const LightTexels *light) {
    return skips_pixels || real_software_light(canvas, light);
}

bool wrap_software_enlarge(Canvas *canvas) {
    return skips_pixels || real_software_enlarge(canvas);
}

// ---- For the tests

App *harness_open(Rig *rig, AppDef def) {
    static Path profile;
    profile = scratch_folder();
    playing_on = rig;
    harness_set_rate(USUAL_RATE);
    def.profile = def.profile ? def.profile : profile.text;
    def.finder = &RIG_FINDER;
    def.name = "Zoë";
    App *app = driver_start(def);
    app->shell.now_us = rig->now_us;
    return app;
}

void harness_set_rate(int frames_a_second) {
    frame_seconds = 1.0 / frames_a_second;
}

void harness_run(App *app, double seconds) {
    for (int64_t until_us = playing_on->now_us + (int64_t)(seconds * 1e6); playing_on->now_us < until_us;)
        app_frame(app);
}

int64_t harness_now_us(void) {
    return playing_on->now_us;
}

void harness_skip_pixels(void) {
    skips_pixels = true;
}

void fail_waiting(const char *what) {
    for (int i = 0; i < line_count; i++) print_error("%s | ", lines[i].text);
    fail_msg("still waiting for %s", what);
}

int shown(const char *text) {
    int count = 0;
    for (int i = 0; i < line_count; i++) count += text_contains(lines[i].text, text);
    return count;
}

SDL_Point place_of(const char *text) {
    for (int i = 0; i < line_count; i++)
        if (text_contains(lines[i].text, text)) return lines[i].at;
    fail_waiting(text);
    return (SDL_Point){0};
}

void click_on(App *app, const char *text) {
    harness_run(app, 0.5);
    click_at(app, place_of(text));
}

static void push_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down ? SDL_PRESSED : SDL_RELEASED,
                                       .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}});
}

void key_set(App *app, SDL_Scancode key, bool down) {
    push_key(key, down);
    app_frame(app);
}

void key_tap(App *app, SDL_Scancode key) {
    push_key(key, true);
    key_set(app, key, false);
}

void click_at(App *app, SDL_Point at) {
    for (int down = 1; down >= 0; down--)
        SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                              .button = SDL_BUTTON_LEFT,
                                              .state = (Uint8)down,
                                              .x = at.x,
                                              .y = at.y}});
    app_frame(app);
}

void join_crowd(Rig *rig, Guest **crowd, int count, const char *prefix, const JoinMessage *join) {
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%s %d", prefix, i + 1);
        crowd[i] = rig_dial(rig, &(GuestDef){.name = name});
        JoinMessage own = *join;
        own.character = i % CHARACTER_COUNT;
        session_join(crowd[i]->session, &own);
    }
}

AnswerMessage *give_order(Guest *guest, const char *line, Bytes upload) {
    OrderMessage order = {0};
    assert_true(order_add_line(&order, line, &(Error){0}));
    int32_t number = session_order(guest->session, &order, upload);
    AnswerMessage *answer;
    RUN_UNTIL(guest->rig, 10, (answer = session_take_answer(guest->session, number)));
    if (answer->kind == ANSWER_REFUSED) fail_msg("%s: %s", line, answer->text);
    return answer;
}

ShortText publish_sprint(Guest *author, const char *title, int cells) {
    char rows[256];
    snprintf(rows, sizeof rows, "%*s\n S%*s \n%.*s\n", cells + 3, "", cells, "F", cells + 3,
             "########################################");
    Level *level = level_from_text(MODE_RACE, rows);
    TEXT_COPY(level->look.title, title);
    Controls controls[5 * TICKS_PER_SECOND];
    for (int i = 0; i < COUNT_OF(controls); i++) controls[i] = (Controls){.buttons = BUTTON_RIGHT};
    Replay *run = replay_from_controls(level, MODE_RACE, world_level_seed(level), controls,
                                       COUNT_OF(controls), author->rig->scratch);
    Bytes file = replay_encode(run);
    AnswerMessage *answer = give_order(author, "publish", file);
    ShortText code;
    TEXT_COPY(code.text, answer->value);
    free(answer);
    free(file.data);
    replay_free(run);
    level_free(level);
    return code;
}
