#include "tests/loopback/community/town.h"

#include <string.h>

#include "shared/replay/recorder.h"

int64_t town_seconds;

static int64_t calendar(void) {
    return town_seconds;
}

static void start(Rig *rig) {
    rig_start(rig);
    rig->daemon->server->clock.unix_seconds = calendar;
}

Town town_open(Rig *rig, const char *settings) {
    static KeyText owner;
    KeyPair key = key_generate();
    owner = key_to_text(&key.public_key);
    town_seconds = os_unix_seconds();
    rig_set_flag(rig, "owner", owner.text);
    rig_set_flag(rig, "hold-runs", NULL);
    rig_configure(rig, settings);
    rig_add_text(rig, "sprint", MODE_RACE, SPRINT);
    start(rig);
    Town town = {.host = rig_connect(rig, &(GuestDef){.name = "Hugo", .key = &key})};
    char invitation[NOTE_SIZE] = "";
    if (rig->daemon->server->settings.admission == ADMISSION_INVITED)
        TEXT_COPY(invitation, say(town.host, "invite 2")->value);
    town.moderator = rig_connect(rig, &(GuestDef){.name = "Maud", .password = invitation});
    town.anne = rig_connect(rig, &(GuestDef){.name = "Anne", .password = invitation});
    assert_done(say(town.host, "grant Maud moderator"));
    return town;
}

void town_restart(Rig *rig) {
    rig_stop(rig);
    start(rig);
    for (int32_t i = 0; i < rig->guest_count; i++)
        RUN_UNTIL(rig, 20,
                  rig->guests[i]->session == NULL || guest_state(rig->guests[i]) != SESSION_RECONNECTING);
}

Guest *town_guest(Rig *rig, const char *name) {
    return rig_connect(rig, &(GuestDef){.name = name});
}

Guest *town_try(Rig *rig, const char *name, const KeyPair *key, const char *password) {
    Guest *guest = rig_dial(rig, &(GuestDef){.name = name, .key = key, .password = password});
    RUN_UNTIL(rig, 5, guest_state(guest) != SESSION_CONNECTING);
    return guest;
}

const char *guest_trouble(const Guest *guest) {
    return guest_state(guest) == SESSION_ONLINE ? "" : session_status(guest->session)->why.text;
}

const AnswerMessage *say_with(Guest *guest, const OrderMessage *order, Bytes upload) {
    static AnswerMessage *last;
    int32_t number = session_order(guest->session, order, upload);
    AnswerMessage *answer;
    RUN_UNTIL(guest->rig, 10, (answer = session_take_answer(guest->session, number)) != NULL);
    rig_run(guest->rig, 0.1); // the others hear of it, and the rate of orders is kept to
    free(last);
    return last = answer;
}

const AnswerMessage *say(Guest *guest, const char *format, ...) {
    char line[ORDER_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    OrderMessage order = {0};
    assert_true(order_add_line(&order, line, &(Error){0}));
    return say_with(guest, &order, (Bytes){0});
}

const char *page_text(const AnswerMessage *answer) {
    static char text[1 << 16];
    FILE *out = fmemopen(text, sizeof text, "w");
    fprintf(out, "%s: %s\n", answer->value, answer->text);
    for (const AnswerRow *row = answer->rows; row < answer->rows + answer->row_count; row++) {
        fprintf(out, "%s | %s", row->text, row->detail);
        for (int32_t i = 0; i < row->button_count; i++) fprintf(out, " [%s]", row->buttons[i].line);
        fputc('\n', out);
    }
    for (int32_t i = 0; i < answer->level_count; i++) fprintf(out, "%s;", answer->levels[i].entry.title);
    fclose(out);
    return text;
}

Level *titled_level(const char *title, int32_t extra) {
    char rows[1024], floor[256] = {0};
    memset(floor, '#', (size_t)extra + 8);
    snprintf(rows, sizeof rows, "%*s\n S b%*s  F \n%s\n", extra + 8, "", extra, "", floor);
    Level *level = level_from_text(MODE_RACE, rows);
    TEXT_COPY(level->look.title, title);
    return level;
}

Bytes upload_of(Level *level, int32_t ticks) {
    Controls *controls = memory_alloc((size_t)ticks, sizeof *controls);
    for (int32_t i = 0; i < ticks; i++) controls[i].buttons = BUTTON_RIGHT;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Replay *replay =
        replay_from_controls(level, level->mode, world_level_seed(level), controls, ticks, scratch);
    Bytes file = replay_encode(replay);
    replay_free(replay);
    level_free(level);
    free(scratch);
    free(controls);
    return file;
}

const AnswerMessage *publish(Guest *author, Level *level, const char *code) {
    OrderMessage order = {.count = code[0] != '\0' ? 2 : 1, .words = {"publish"}};
    TEXT_COPY(order.words[1], code);
    Bytes upload = upload_of(level, 3000);
    const AnswerMessage *answer = say_with(author, &order, upload);
    free(upload.data);
    return answer;
}

CodeText published(Guest *author, const char *title) {
    const AnswerMessage *answer = publish(author, titled_level(title, 0), "");
    assert_done(answer);
    return code_as_typed(answer->value);
}

const ResultMessage *run_level(Guest *guest, const char *level, int32_t idle_ticks) {
    static Controls idle[600];
    static int32_t rooms;
    char room[NAME_SIZE];
    snprintf(room, sizeof room, "run %d", ++rooms);
    idle[0].buttons = BUTTON_JUMP; // starts the clock
    guest->held.buttons = 0;
    guest->script_ticks = 0;
    if (!guest_join(guest, READY, level, room)) fail_msg("%s", session_join_request(guest->session)->why);
    guest->script = idle;
    guest->script_ticks = idle_ticks;
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(guest->rig, 20, guest_verdict(guest) != NULL);
    return guest_verdict(guest);
}

const char *board_names(Guest *guest, const char *level) {
    static char names[1024];
    const BoardMessage *board = guest_board(guest, level, "");
    if (board == NULL) return session_board_request(guest->session)->why;
    names[0] = '\0';
    for (int32_t i = 0; i < board->count; i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s", i > 0 ? " " : "",
                 board->rows[i].name);
    return names;
}

const AnswerMessage *undo_act(Guest *guest, const char *text) {
    const AnswerMessage *log = say(guest, "log");
    for (int32_t i = 0; i < log->row_count; i++)
        if (text_contains(log->rows[i].text, text))
            return say(guest, "undo %ld", strtol(log->rows[i].detail + strlen("act "), NULL, 10));
    fail_msg("the log lacks \"%s\": %s", text, page_text(log));
    return NULL;
}
