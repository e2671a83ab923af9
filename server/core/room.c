#include "server/core/room.h"

#include <sodium.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    SHORT_COUNTDOWN_TICKS = 90, // alone, or among bots: only long enough to find the server's clock
    ROSTER_REFRESH_TICKS = 15 * TICKS_PER_SECOND, // for the pings
    ROSTERS_A_TICK = 96,                          // a reload changes every room's at once
    QUIET_US = 4 * SECOND_US,
};

Member *room_next_member(const Room *room, int32_t slot) {
    int32_t end = room->spectator_count > 0 ? ROOM_SLOTS : ROOM_MAX_MEMBERS;
    while (slot < end && room->members[slot] == NULL) slot++;
    return slot < end ? room->members[slot] : NULL;
}

void room_broadcast(const Room *room, MessageKind kind, const void *body) {
    FOR_EACH_MEMBER (member, room) client_send(member->client, kind, body);
}

void room_announce(const Room *room, const char *format, ...) {
    ChatMessage line = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    room_broadcast(room, MESSAGE_CHAT, &line);
}

bool room_keeps_progress(const Room *room, const Client *client) {
    return MODES[room->mode]->progress->kept && !room->practice && room->course->published == 0 &&
           (!client->bot || room->context->settings->rank_bots);
}

bool gear_ask_for(Account *account, Cluster *cluster) {
    if (account->held || !account->accounts->shared) return true;
    account->wanted = cluster->hurry = true;
    return false;
}

static void change_mode(Room *room, Mode mode) {
    if (mode_keeps_character(mode) && !mode_keeps_character(room->mode))
        FOR_EACH_MEMBER (member, room) member->character = member->client->account->stored.gear.character;
    room->mode = mode;
    room->daily &= mode_has_daily(mode);
}

// Each player takes up their saved gear, or lays it down.
static void hand_out_gear(Room *room) {
    FOR_EACH_MEMBER (member, room) {
        Client *client = member->client;
        if (client->account->gear_user != client ||
            (member_plays(member) && room_keeps_progress(room, client)))
            continue;
        client->account->gear_user = NULL;
        account_tell_gear(client);
    }
    FOR_EACH_MEMBER (member, room) {
        Client *client = member->client, **user = &client->account->gear_user;
        if (!member_plays(member) || !room_keeps_progress(room, client)) continue;
        if (*user == NULL && gear_ask_for(client->account, room->context->cluster)) *user = client;
        if (*user != client)
            client_tell(client, "Your key is in a game elsewhere, so nothing of this one is kept.");
    }
}

Loadout member_loadout(const Member *member) {
    Loadout loadout =
        MODES[member->room->mode]->progress->kept ? member->client->account->stored.gear : (Loadout){0};
    loadout.character = member->character;
    return loadout;
}

int32_t member_baseline_age(const Member *member) {
    int32_t age = member->room->frame - member->frame_seen;
    return member->frame_seen > 0 && age > 0 && age < FRAMES_KEPT ? age : 0;
}

void member_note_controls(Member *member, Controls controls) {
    if (controls.buttons != member->controls.buttons || controls.aim != member->controls.aim ||
        controls.action != ACTION_NONE)
        member->client->active_at_us = member->room->context->clock->now_us;
    member->stirred |= controls.buttons != 0;
    member->controls = controls;
}

bool member_listens(const Member *member) {
    return member->client->peer != NULL &&
           member->room->context->clock->now_us - member->heard_at_us < QUIET_US;
}

void room_send_game(const Member *member) {
    Room *room = member->room;
    const Client *client = member->client;
    const StoredBest *best = room->practice ? NULL : account_best(client->account, room->mode, room->course);
    GameMessage game = {.game = client->game,
                        .mode = (int32_t)room->mode,
                        .seed = room->seed,
                        .slot = member_plays(member) ? member->slot : -1,
                        .waits = member->waits,
                        .practice = room->practice,
                        .daily = room->daily,
                        .day = room->day,
                        .secret = room->secret,
                        .invitation = member->invitation,
                        .loadout = member_loadout(member),
                        .best_run = best != NULL ? best->run : 0,
                        .entry = account_describe(client->account, room->course),
                        .level = blob_of(room->course->pack)};
    TEXT_COPY(game.room, room->name.shown);
    TEXT_COPY(game.level_id, room->course->id);
    client_send(client, MESSAGE_GAME, &game);
    if (room->playlist != NULL) playlist_send(room, member);
    roster_send(room, member);
    room->roster_changed = true;
}

static void enter_phase(Room *room, RoomPhase phase) {
    room->phase = phase;
    room->roster_changed = true;
    room->roster_sent_tick = 0;
}

void room_start_if_ready(Room *room) {
    if (room->phase != PHASE_LOBBY || room->closing) return;
    int32_t ready = 0, people = 0;
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member) || member->client->peer == NULL) continue;
        if (!member->ready) return;
        ready++;
        people += !member->client->bot;
    }
    if (ready < MODES[room->mode]->min_players) return;
    room->started = true;
    room->countdown_ticks = ready > 1 && people > 0     ? COUNTDOWN_TICKS
                            : MODES[room->mode]->shared ? SHORT_COUNTDOWN_TICKS
                                                        : 0;
    enter_phase(room, room->countdown_ticks > 0 ? PHASE_COUNTDOWN : PHASE_PLAYING);
}

static uint32_t choose_seed(Room *room) {
    room->day = room_day(room);
    if (room->daily) return (uint32_t)hash_add(0, (uint64_t)room->day);
    return MODES[room->mode]->fresh_seed ? randombytes_random() : world_level_seed(room->course->level);
}

void room_cut_short(Room *room) {
    if (room->class->cut_short != NULL) room->class->cut_short(room->game);
}

void room_stop_game(Room *room) {
    if (room->class->stop != NULL) room->class->stop(room->game);
    room->countdown_ticks = room->podium_ticks = 0;
    enter_phase(room, PHASE_PODIUM);
}

void room_begin_game(Room *room, Pick pick) {
    if (room->game != NULL) {
        room_cut_short(room);
        room->class->destroy(room->game);
    }
    bool new_mode = pick.mode != room->mode;
    change_mode(room, pick.mode);
    course_share(pick.course);
    course_release(room->course);
    room->course = pick.course;
    seats_deal(room, new_mode);
    hand_out_gear(room);
    room->seed = choose_seed(room);
    room->class = MODES[room->mode]->shared ? &PARTY_GAME : &RACE_GAME;
    room->game = room->class->create(room);
    room->frame = room->countdown_ticks = room->podium_ticks = room->departed_count = 0;
    room->paused = room->started = room->outdated = room->had_unranked = false;
    room_clear_votes(room);
    bool was_playing = room->phase != PHASE_LOBBY;
    enter_phase(room, PHASE_LOBBY);
    FOR_EACH_MEMBER (member, room) {
        member->ready |= was_playing;
        member->wants_bots = member->stirred = false;
        member->ticks = member->loot = member->frame_seen = 0;
        member->client->game = (member->client->game + 1) % GAME_NUMBERS;
        if (member_plays(member)) room->class->enter(room->game, member);
    }
    room_start_if_ready(room);
    FOR_EACH_MEMBER (member, room) room_send_game(member);
}

bool room_take_inputs(Client *client, const InputsMessage *inputs) {
    Member *member = client->member;
    if (member == NULL || inputs->game != client->game) return true;
    Room *room = member->room;
    member->heard_at_us = room->context->clock->now_us;
    member->frame_seen = int_max(member->frame_seen, int_min(inputs->frame_seen, room->frame));
    if (member->follow != inputs->follow && (!member_plays(member) || member->ticks > 0))
        client->active_at_us = room->context->clock->now_us;
    member->follow = inputs->follow;
    member->lost = inputs->lost != 0;
    return !member_plays(member) || room->phase == PHASE_LOBBY ||
           room->class->take_inputs(room->game, member, inputs);
}

void room_receive(Client *client, const Message *message) {
    if (client->member == NULL) return;
    if (client->member->room->closing) {
        client_tell(client, "This room is about to move, and begins no new game until then.");
        return;
    }
    if (message->kind == MESSAGE_VOTE) room_take_vote(client->member, &message->vote);
    if (message->kind == MESSAGE_PLAYLIST) playlist_receive(client->member, &message->playlist);
}

// Nobody waits for a seat that is free in the lobby, or for a game that all of its players have left.
static void move_on(Room *room) {
    bool has_seats = room->phase == PHASE_LOBBY ? room->player_count < MODES[room->mode]->max_players
                                                : room->player_count == 0;
    Pick next = room->frame == FRAME_MAX || (has_seats && seats_are_awaited(room)) ? room_same_again(room)
                                                                                   : room_settle_votes(room);
    if (next.course != NULL) room_begin_game(room, next);
}

// Rooms take turns, so that each tick sends to about half of the players.
bool room_has_frame_due(const Room *room) {
    return (room->context->clock->tick + room->beat) % TICKS_PER_FRAME == 0;
}

// A roster goes to everyone and names everyone, so a large room gets fewer.
static bool has_roster_due(const Room *room) {
    int64_t since = room->context->clock->tick - room->roster_sent_tick;
    return room->roster_sent_tick == 0 || since >= ROSTER_REFRESH_TICKS ||
           (room->roster_changed && since >= 2 * room->player_count &&
            room->context->rosters_sent < ROSTERS_A_TICK);
}

void room_tick(Room *room) {
    room_start_if_ready(room);
    if (room->phase != PHASE_LOBBY) {
        if (room->class->tick(room->game) && room->phase == PHASE_PLAYING) enter_phase(room, PHASE_PODIUM);
        if (room->countdown_ticks > 0 && --room->countdown_ticks == 0) enter_phase(room, PHASE_PLAYING);
        if (room_has_frame_due(room)) {
            room->frame++;
            room->class->send_frame(room->game);
        }
    }
    if (!room->closing || playlist_is_in_round(room))
        (room->playlist != NULL ? playlist_tick : move_on)(room);
    if (has_roster_due(room)) {
        room->context->rosters_sent += room->player_count + room->spectator_count;
        roster_send(room, NULL);
        room->roster_changed = false;
        room->roster_sent_tick = room->context->clock->tick;
    }
}
