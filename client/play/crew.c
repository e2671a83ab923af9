#include "client/play/crew.h"

#include <string.h>

#include "shared/base/memory.h"

static const char *const NAMES[CREW_MAX] = {"Brioche", "Ficelle",  "Miche",     "Fougasse",
                                            "Boule",   "Pistolet", "Chouquette"};

bool crew_is_welcome(const GameView *game) {
    return game != NULL && game->info.invitation != 0;
}

static void add(Crew *crew, int32_t strength) {
    uint32_t used = 0;
    for (int32_t i = 0; i < crew->count; i++) used |= 1U << crew->members[i].name;
    crew->members[crew->count++] = (CrewMember){NULL, strength, __builtin_ctz(~used)};
}

static void dismiss(Crew *crew, int32_t index) {
    bot_destroy(crew->members[index].bot);
    memmove(&crew->members[index], &crew->members[index + 1],
            (size_t)(--crew->count - index) * sizeof(CrewMember));
}

int32_t crew_count(const Crew *crew, int32_t strength) {
    int32_t count = 0;
    for (int32_t i = 0; i < crew->count; i++) count += crew->members[i].strength == strength;
    return count;
}

void crew_set_count(Crew *crew, int32_t strength, int32_t count) {
    for (int32_t i = crew->count - 1; crew_count(crew, strength) > count; i--)
        if (crew->members[i].strength == strength) dismiss(crew, i);
    while (crew_count(crew, strength) < count && crew->count < CREW_MAX) add(crew, strength);
}

void crew_clear(Crew *crew) {
    while (crew->count > 0) dismiss(crew, crew->count - 1);
}

const char *crew_name(const CrewMember *member) {
    return NAMES[member->name];
}

static Bot *send_in(const CrewMember *member, const Session *player, const SessionDef *way, int64_t now_us) {
    const GameMessage *game = &session_game(player)->info;
    BotDef def = {.session = *way,
                  .join = {.mode = game->mode,
                           .character = (1 + member->name) % CHARACTER_COUNT,
                           .ready = true,
                           .existing = true,
                           .invitation = game->invitation},
                  .seed = game->seed + (uint32_t)member->name,
                  .hold_ticks = STRENGTHS[member->strength].hold_ticks};
    TEXT_COPY(def.join.room, game->room);
    def.session.key = key_generate();
    def.session.known_server_key = &session_status(player)->server_key;
    def.session.name = crew_name(member);
    def.session.bot = def.session.invited = true;
    return bot_create(&def, now_us);
}

// A player who is back in the same room after losing their place has a new invitation.
static void follow(Crew *crew, const GameView *game) {
    uint64_t invitation = crew_is_welcome(game) ? game->info.invitation : 0;
    if (invitation == crew->invitation) return;
    if (crew->invitation != 0 && (invitation == 0 || strcmp(crew->room, game->info.room) != 0))
        crew_clear(crew);
    for (CrewMember *member = crew->members; member < crew->members + crew->count; member++) {
        bot_destroy(member->bot);
        member->bot = NULL;
    }
    crew->invitation = invitation;
    if (invitation != 0) TEXT_COPY(crew->room, game->info.room);
}

void crew_update(Crew *crew, const Session *player, const SessionDef *way, int64_t now_us) {
    const GameView *game = session_game(player);
    follow(crew, game);
    for (int32_t i = 0; i < crew->count && crew->invitation != 0; i++) {
        CrewMember *member = &crew->members[i];
        if (member->bot == NULL) member->bot = send_in(member, player, way, now_us);
        session_set_paused(bot_session(member->bot), game->paused);
        bot_update(member->bot, now_us);
        BotReport report = bot_report(member->bot);
        // One that is turned away while the player is reconnecting comes with the next invitation.
        if (!report.failed || session_join_request(player)->state != REQUEST_DONE ||
            session_status(player)->state != SESSION_ONLINE)
            continue;
        TEXT_COPY(crew->note, report.note);
        dismiss(crew, i--);
    }
}
