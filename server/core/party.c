// A game in one shared world, which steps on the server's clock whether or not the inputs have come.
#include "server/core/ranking.h"
#include "shared/protocol/baselines.h"
#include "shared/protocol/delta.h"
#include "shared/protocol/inputs.h"
#include "shared/replay/recorder.h"

enum {
    INPUTS_AHEAD = 256,
    REORDER_MS = 2000,
    MAX_GAP_TICKS = 6, // a longer one is an outage, which no lead covers
    TICKS_LOGGED = FRAMES_KEPT * TICKS_PER_FRAME,
    // A delta larger than this is replaced by the inputs that caused it, which the client steps through.
    DELTA_BUDGET = 240,
    // More pauses than these are a way of playing in slow motion.
    FREE_PAUSES = 10,
    TICKS_A_PAUSE = 10 * TICKS_PER_SECOND,
};

// What has come from the player in one seat.
typedef struct {
    bool seated; // by this member, and not by one who had the slot before
    bool paused;
    int32_t received; // the tick after the newest input
    int32_t repeats, late_inputs, late_action;
    int32_t newest_stamp, heard_stamp, heard_at;
    bool has_news; // heard from since the last frame
    struct {
        int32_t until; // the tick after the step that it is for
        Controls controls;
    } inputs[INPUTS_AHEAD];
} SeatInputs;

// The part that a seat's last key has had in the game, which outlasts leaving.
typedef struct {
    PublicKey key;
    int32_t ticks;
    bool has_share, told; // of the result as it stands
} Tenure;

typedef struct {
    Room *room;
    Level *dealt;       // may be NULL
    const Level *level; // that, or else the course's
    int32_t pauses;
    int32_t contested_ticks; // with two keys or more in play
    Tenure tenures[WORLD_MAX_PLAYERS];
    Recorder *recorder; // NULL once the game is over
    // An endless game as it stood when the first player left it in this round. All who finish no more rounds
    // than that get this one run, and so one rank.
    struct {
        uint64_t run;
        const char *flaw;
        bool had_bots;
        Recorder *recorder;
        World world;
    } standing;
    SeatInputs seats[WORLD_MAX_PLAYERS];
    Input log[TICKS_LOGGED][WORLD_MAX_PLAYERS];
    Baselines frames;
    World world, first;
} PartyGame;

static void *create(Room *room) {
    PartyGame *party = memory_alloc(1, sizeof *party);
    party->room = room;
    party->dealt = level_dealt(room->course->level, room->seed);
    party->level = party->dealt != NULL ? party->dealt : room->course->level;
    world_init(&party->first, party->level, room->mode, room->seed);
    world_copy(&party->world, &party->first);
    party->recorder = recorder_create(&party->world, room->course->level);
    return party;
}

static void destroy(void *game) {
    PartyGame *party = game;
    recorder_destroy(party->recorder);
    recorder_destroy(party->standing.recorder);
    baselines_clear(&party->frames);
    level_free(party->dealt);
    free(party);
}

static void clear_seat(void *game, const Member *member) {
    PartyGame *party = game;
    party->seats[member->slot] = (SeatInputs){.heard_at = NOT_HEARD};
}

static int32_t clock_of(const PartyGame *party) {
    return party->world.head.tick - party->room->countdown_ticks;
}

// Keeps, for each frame, the message whose first new input was longest on its way. That is what the client's
// lead has to cover, be the cause delay, jitter or loss.
static void note_arrival(SeatInputs *seat, const InputsMessage *inputs, int32_t clock) {
    int32_t newer_ms = (inputs->stamp - seat->newest_stamp + STAMPS) % STAMPS;
    if (seat->heard_at != NOT_HEARD && newer_ms > STAMPS - REORDER_MS &&
        clock - seat->heard_at < TICKS_PER_SECOND)
        return;
    seat->newest_stamp = inputs->stamp;
    seat->paused = inputs->paused != 0;
    int32_t news = inputs->first_tick + inputs->count - int_max(seat->received, inputs->first_tick);
    int32_t at = clock + int_clamp(news - 1, 0, MAX_GAP_TICKS);
    int32_t later_ms = (inputs->stamp - seat->heard_stamp + STAMPS) % STAMPS;
    if (seat->has_news && (at - seat->heard_at) * 1000 < later_ms * TICKS_PER_SECOND) return;
    seat->heard_stamp = inputs->stamp;
    seat->heard_at = at;
    seat->has_news = true;
}

static bool take_inputs(void *game, Member *member, const InputsMessage *inputs) {
    PartyGame *party = game;
    SeatInputs *seat = &party->seats[member->slot];
    int32_t now = party->world.head.tick,
            end = int_min(inputs->first_tick + inputs->count, now + INPUTS_AHEAD);
    note_arrival(seat, inputs, clock_of(party));
    BitReader reader = blob_reader(inputs->controls);
    Controls controls = {0};
    for (int32_t tick = inputs->first_tick; tick < end; tick++) {
        controls = controls_get(&reader, controls);
        if (tick >= now) {
            seat->inputs[tick % INPUTS_AHEAD].until = tick + 1;
            seat->inputs[tick % INPUTS_AHEAD].controls = controls;
        } else if (tick >= seat->received && now - tick < TICKS_PER_SECOND &&
                   controls.action != ACTION_NONE) {
            seat->late_action = controls.action; // a heart used a moment late is better than one not used
        }
    }
    if (inputs->count > 0 && end > seat->received) {
        party->room->context->inputs += end - int_max(seat->received, int_min(inputs->first_tick, end));
        seat->received = end;
    }
    return !reader.failed;
}

static Input input_for(PartyGame *party, Member *member) {
    SeatInputs *seat = &party->seats[member->slot];
    const Player *player = &party->world.players[member->slot];
    int32_t tick = party->world.head.tick;
    bool arrived = seat->inputs[tick % INPUTS_AHEAD].until == tick + 1;
    Input input = {.controls = seat->inputs[tick % INPUTS_AHEAD].controls, .seat = SEAT_TAKEN};
    if (!seat->seated) {
        // The seat is emptied first, so that nobody takes over another's character.
        seat->seated = arrived && player->seat == SEAT_EMPTY;
        party->room->had_unranked |=
            seat->seated && client_is_unranked(member->client, party->room->context->settings);
        input.loadout = member_loadout(member);
        return seat->seated ? input : (Input){0};
    }
    seat->repeats = arrived ? 0 : int_min(seat->repeats + 1, MOST_TICKS_HELD + 1);
    if (!arrived) {
        input = input_missed(player->controls, seat->repeats);
        if (input.seat == SEAT_AWAY) return input;
        seat->late_inputs++;
        party->room->context->late_inputs++;
    }
    if (input.controls.action == ACTION_NONE) {
        input.controls.action = seat->late_action;
        seat->late_action = ACTION_NONE;
    }
    member_note_controls(member, input.controls);
    return input;
}

static void keep_progress(const PartyGame *party, Member *member) {
    Account *account = member->client->account;
    if (account->gear_user != member->client || !party->seats[member->slot].seated) return;
    Loadout gear = *MODES[party->room->mode]->progress->gear(&party->world, member->slot);
    if (!party->room->course->built_in) {
        gear.clears = account->stored.gear.clears;
        gear.victories = account->stored.gear.victories;
    }
    account_set_gear(account, &gear);
    party->room->roster_changed |= member->character != gear.character;
    member->character = gear.character;
}

static void count_tenures(PartyGame *party) {
    const PublicKey *first = NULL;
    bool contested = false;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        if (!party->seats[slot].seated || party->room->members[slot]->client->peer == NULL) continue;
        const PublicKey *key = &party->room->members[slot]->client->key;
        if (!key_equal(&party->tenures[slot].key, key)) party->tenures[slot] = (Tenure){.key = *key};
        party->tenures[slot].ticks++;
        if (first == NULL) first = key;
        contested |= !key_equal(first, key);
    }
    party->contested_ticks += contested;
}

static const char *flaw_of(const PartyGame *party) {
    int32_t ticks = party->world.head.tick;
    if (party->pauses > FREE_PAUSES + ticks / TICKS_A_PAUSE)
        return "A run that was paused this often is practice.";
    if (MODES[party->room->mode]->min_players > 1 && 2 * party->contested_ticks < ticks)
        return "A win counts only if there was a rival for half of the round.";
    return NULL;
}

// At the end, and in an endless game after each round, for those who are still there.
static void deal_shares(PartyGame *party) {
    const ModeInfo *mode = MODES[party->room->mode];
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        Tenure *tenure = &party->tenures[slot];
        bool present =
            party->seats[slot].seated && (!mode->endless || party->room->members[slot]->client->peer != NULL);
        tenure->has_share = present && (!mode->by_party || 2 * tenure->ticks >= party->world.head.tick);
        tenure->told &= !present;
    }
}

static void fix_standing(PartyGame *party) {
    if (party->standing.recorder != NULL && party->standing.world.head.loot == party->world.head.loot) return;
    recorder_destroy(party->standing.recorder);
    party->standing.run = 0;
    party->standing.flaw = flaw_of(party);
    party->standing.had_bots = party->room->had_unranked;
    party->standing.recorder = recorder_copy(party->recorder);
    world_copy(&party->standing.world, &party->world);
}

// Ranks the game as it stands, for one who is leaving it or, with NULL, for all.
static void rank(PartyGame *party, const Member *leaver) {
    Room *room = party->room;
    fix_standing(party);
    const World *world = &party->standing.world;
    FinishedRun result = {.run = party->standing.run,
                          .replay = recorder_finish(recorder_copy(party->standing.recorder), world),
                          .party = world->head.peak_party,
                          .flaw = party->standing.flaw,
                          .had_bots = party->standing.had_bots};
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member) || !party->seats[member->slot].seated) continue;
        const Tenure *tenure = &party->tenures[member->slot];
        if (!tenure->has_share && (leaver != NULL || tenure->told)) continue;
        const Loadout *gear = &member->client->account->stored.gear;
        int32_t loot = MODES[room->mode]->by_party ? world->head.loot : world->players[member->slot].loot;
        const Progress *progress = MODES[room->mode]->progress;
        RunPlayer player = {
            .level = progress->level(gear), .loot = loot, .won = world_won_by(world, member->slot)};
        if (progress->kept) account_tell_gear(member->client);
        Share share = !tenure->has_share                   ? SHARE_NONE
                      : leaver == NULL || member == leaver ? SHARE_FINAL
                                                           : SHARE_INTERIM;
        result.entrants[result.count++] = (Entrant){member, member->slot, 0, player, share};
        if (leaver != NULL) continue;
        member->ticks = world->head.tick;
        member->loot = loot;
    }
    party->standing.run = ranking_submit(room, &result);
}

static void finish(PartyGame *party) {
    if (!MODES[party->room->mode]->endless) deal_shares(party);
    rank(party, NULL);
    recorder_destroy(party->recorder);
    party->recorder = NULL;
}

// The rounds of an endless game count, however it ends.
static void cut_short(void *game) {
    PartyGame *party = game;
    if (party->recorder != NULL && MODES[party->room->mode]->endless && party->world.head.loot > 0)
        finish(party);
}

static void stop(void *game) {
    PartyGame *party = game;
    cut_short(party);
    party->room->paused |= party->world.head.outcome == OUTCOME_PLAYING;
    recorder_destroy(party->recorder);
    party->recorder = NULL;
}

// Those who play on one side are told apart by what each has gathered and beaten.
static int32_t merit(const void *game, const Member *member) {
    const PartyGame *party = game;
    const Player *player = &party->world.players[member->slot];
    if (!party->seats[member->slot].seated || !member->stirred) return 0;
    return 1 + player->loot + (MODES[party->room->mode]->by_party ? player->kills : 0);
}

static void pay_out(PartyGame *party, const Member *member) {
    Tenure *tenure = &party->tenures[member->slot];
    if (party->recorder == NULL || !party->seats[member->slot].seated || !tenure->has_share || tenure->told)
        return;
    rank(party, member);
    tenure->told = true;
}

static void leave(void *game, Member *member) {
    pay_out(game, member);
    clear_seat(game, member);
}

// A player alone, or with bots of their own, may stop the world once it has used the inputs that they sent
// before.
static bool is_held(const PartyGame *party) {
    const SeatInputs *seat = NULL;
    FOR_EACH_MEMBER (member, party->room) {
        if (!member_plays(member) || member->client->invited) continue;
        if (seat != NULL) return false;
        seat = &party->seats[member->slot];
    }
    return seat == NULL || (seat->paused && party->world.head.tick >= seat->received);
}

static bool tick(void *game) {
    PartyGame *party = game;
    Room *room = party->room;
    if (party->recorder == NULL || room->phase == PHASE_COUNTDOWN) return party->recorder == NULL;
    FOR_EACH_MEMBER (member, room)
        if (member_plays(member) && member->client->peer == NULL) pay_out(party, member);
    bool held = is_held(party);
    room->roster_changed |= room->paused != held;
    party->pauses += held && !room->paused;
    room->paused = held;
    if (room->paused) return false;
    Input *inputs = party->log[party->world.head.tick % TICKS_LOGGED];
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        inputs[slot] = room->members[slot] != NULL ? input_for(party, room->members[slot]) : (Input){0};
    int32_t loot_before = party->world.head.loot;
    world_step(&party->world, party->level, inputs, room->context->scratch, NULL);
    recorder_add(party->recorder, inputs, &party->world);
    count_tenures(party);
    if (MODES[room->mode]->endless && party->world.head.loot > loot_before) deal_shares(party);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        if (room->members[slot] != NULL) keep_progress(party, room->members[slot]);
    if (party->world.head.outcome != OUTCOME_PLAYING) finish(party);
    return party->recorder == NULL;
}

static void put_steps(BitWriter *writer, const PartyGame *party, const World *baseline) {
    static const Input NONE[WORLD_MAX_PLAYERS];
    const Input *before = NONE;
    writer->bit_count = 0;
    bits_put(writer, (uint32_t)world_hash(&party->world), 32);
    for (int32_t tick = baseline->head.tick; tick < party->world.head.tick; tick++) {
        inputs_put(writer, before, party->log[tick % TICKS_LOGGED], mode_seats(MODES[party->room->mode]));
        before = party->log[tick % TICKS_LOGGED];
    }
}

// Gives whether it is stepped.
static bool put_changes(BitWriter *writer, const PartyGame *party, int32_t age) {
    const World *baseline =
        age > 0 ? baselines_find(&party->frames, party->room->frame - age) : &party->first;
    bool may_step = age > 0 && party->world.head.tick - baseline->head.tick <= TICKS_LOGGED;
    writer->bit_count = 0;
    if (world_put_delta(writer, baseline, &party->world, may_step ? DELTA_BUDGET : SIZE_MAX)) return false;
    put_steps(writer, party, baseline);
    return true;
}

static void send_frame(void *game) {
    PartyGame *party = game;
    const Room *room = party->room;
    int32_t oldest_seen = room->frame;
    FOR_EACH_MEMBER (member, room) oldest_seen = int_min(oldest_seen, member->frame_seen);
    baselines_keep(&party->frames, room->frame, &party->world, oldest_seen);
    uint64_t encoded = 0, stepped = 0; // a bit for each age of baseline: all who share one get the same
    FOR_EACH_MEMBER (member, room) {
        bool has_baseline = !member->lost && baselines_find(&party->frames, member->frame_seen) != NULL;
        int32_t age = has_baseline ? member_baseline_age(member) : 0;
        if (!member_listens(member) || (age == 0 && room->frame % WHOLE_WORLD_FRAMES != 0)) continue;
        if ((encoded >> age & 1) == 0)
            stepped |= (uint64_t)put_changes(&room->context->blobs[age], party, age) << age;
        encoded |= UINT64_C(1) << age;
        SnapshotMessage snapshot = {.game = member->client->game,
                                    .clock = clock_of(party),
                                    .frame = room->frame,
                                    .baseline_age = age,
                                    .heard_at = NOT_HEARD,
                                    .stepped = (int32_t)(stepped >> age & 1),
                                    .delta = blob_of(bits_written(&room->context->blobs[age]))};
        if (member_plays(member)) {
            SeatInputs *seat = &party->seats[member->slot];
            seat->has_news = false;
            snapshot.input_tick = seat->received;
            snapshot.heard_stamp = seat->heard_stamp;
            snapshot.heard_at = seat->heard_at;
            snapshot.late_inputs = seat->late_inputs;
        }
        client_send(member->client, MESSAGE_SNAPSHOT, &snapshot);
    }
}

const GameClass PARTY_GAME = {create, destroy,    clear_seat, leave, take_inputs,
                              tick,   send_frame, cut_short,  stop,  merit};
