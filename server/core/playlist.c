// A room's playlist: its rounds, the breaks between them, and the podium. It takes the place of the votes.
#include "server/core/points.h"

enum {
    OPENING_TICKS = 5 * TICKS_PER_SECOND,
    RESULTS_TICKS = 4 * TICKS_PER_SECOND, // of a round that has come to its own end, before the standings
    BREAK_TICKS = 10 * TICKS_PER_SECOND,
    FINAL_TICKS = 30 * TICKS_PER_SECOND,
    ROUND_TICKS = 180 * TICKS_PER_SECOND,
    PARTY_ROUND_TICKS = 300 * TICKS_PER_SECOND,
    IDLE_US = 30 * SECOND_US,
};

struct Playlist {
    PlaylistStage stage;
    int32_t count, round; // the one in play, or else the next
    Pick rounds[PLAYLIST_MAX_ROUNDS];
    bool skipped[PLAYLIST_MAX_ROUNDS];
    int32_t ticks;       // that are left of the stage
    int32_t ended_ticks; // since the round's game ended
    int64_t began_at_us;
    int32_t played; // rounds that gave points
    Points points;
};

int32_t playlist_ticks(const Room *room) {
    return room->playlist != NULL ? room->playlist->ticks : 0;
}

bool playlist_is_in_round(const Room *room) {
    return room->playlist != NULL && room->playlist->stage == PLAYLIST_ROUND;
}

void playlist_send(const Room *room, const Member *only) {
    const Playlist *list = room->playlist;
    StandingsMessage standings = {0};
    if (list != NULL) {
        standings = (StandingsMessage){.stage = (int32_t)list->stage,
                                       .round = list->round,
                                       .played = list->played,
                                       .round_count = list->count,
                                       .count = list->points.count};
        for (int32_t i = 0; i < list->count; i++) {
            standings.rounds[i] =
                (ListedRound){.mode = (int32_t)list->rounds[i].mode, .skipped = list->skipped[i]};
            TEXT_COPY(standings.rounds[i].title, course_title(list->rounds[i].course));
        }
        for (int32_t i = 0; i < list->points.count; i++) standings.rows[i] = list->points.scores[i].row;
    }
    if (only != NULL)
        client_send(only->client, MESSAGE_STANDINGS, &standings);
    else
        room_broadcast(room, MESSAGE_STANDINGS, &standings);
}

void playlist_free(Room *room) {
    for (int32_t i = 0; room->playlist != NULL && i < room->playlist->count; i++)
        course_release(room->playlist->rounds[i].course);
    free(room->playlist);
    room->playlist = NULL;
}

void playlist_enter(Member *member) {
    if (member->room->playlist != NULL) points_enter(&member->room->playlist->points, member);
}

void playlist_leave(const Member *member) {
    if (member->room->playlist != NULL) points_note(&member->room->playlist->points, member);
}

bool playlist_admits(const Room *room, const Client *client, Error *error) {
    const Playlist *list = room->playlist;
    if (list == NULL) return true;
    for (int32_t i = list->round; i < list->count; i++)
        if (!client_can_play(client, (int32_t)list->rounds[i].mode, error)) return false;
    return true;
}

void playlist_check_levels(Room *room) {
    for (int32_t i = 0; room->playlist != NULL && i < room->playlist->count; i++)
        pick_renew(&room->playlist->rounds[i], room->context->catalog);
}

static bool is_playable(const Room *room, Pick *pick, Error *error) {
    if (!pick_renew(pick, room->context->catalog)) return error_set(error, "The server no longer has it.");
    const ModeInfo *mode = MODES[pick->mode];
    return room_may_play(room, *pick, error) &&
           (mode->min_players == 1 || seats_takers(room, pick->mode) >= mode->min_players ||
            error_set(error, "It takes %d players.", mode->min_players));
}

static void skip(Room *room, const char *why) {
    Playlist *list = room->playlist;
    room_announce(room, "Round %d, %s, is skipped. %s", list->round + 1,
                  course_title(list->rounds[list->round].course), why);
    list->skipped[list->round++] = true;
}

// Gives whether a round is left.
static bool find_round(Room *room) {
    Playlist *list = room->playlist;
    for (Error why; list->round < list->count && !is_playable(room, &list->rounds[list->round], &why);)
        skip(room, why.text);
    return list->round < list->count;
}

// The room stays together on the level that seats the most. Friends meet in its lobby.
static void close_list(Room *room) {
    Playlist *list = room->playlist;
    Pick roomiest = room_same_again(room);
    for (Pick *pick = list->rounds; pick < list->rounds + list->count; pick++)
        if (MODES[pick->mode]->max_players > MODES[roomiest.mode]->max_players &&
            is_playable(room, pick, &(Error){0}))
            roomiest = *pick;
    course_share(roomiest.course);
    playlist_free(room);
    playlist_send(room, NULL);
    if (room->secret) {
        room->phase = PHASE_LOBBY;
        FOR_EACH_MEMBER (member, room) member->ready = member->client->bot;
    }
    room_begin_game(room, roomiest);
    course_release(roomiest.course);
}

// Before the next round or, if there is none, as the podium.
static void show_standings(Room *room) {
    Playlist *list = room->playlist;
    bool goes_on = find_round(room);
    if (!goes_on && list->played == 0 && !room->closing) {
        close_list(room);
        return;
    }
    list->stage = goes_on ? PLAYLIST_BREAK : PLAYLIST_FINAL;
    list->ticks = !goes_on ? FINAL_TICKS : list->played > 0 ? BREAK_TICKS : OPENING_TICKS;
    playlist_send(room, NULL);
    room_stop_game(room);
}

// A long race gets twice its bronze time.
static int32_t time_limit(Pick pick) {
    if (MODES[pick.mode]->by_party) return PARTY_ROUND_TICKS;
    int32_t bronze = int_min(pick.course->level->look.medals[AIM_TIME][MEDAL_BRONZE], ROUND_MAX_TICKS / 2);
    return int_max(ROUND_TICKS, 2 * bronze);
}

static void begin_round(Room *room) {
    Playlist *list = room->playlist;
    if (!find_round(room)) {
        show_standings(room);
        return;
    }
    list->stage = PLAYLIST_ROUND;
    list->ticks = time_limit(list->rounds[list->round]);
    list->ended_ticks = 0;
    list->began_at_us = room->context->clock->now_us;
    room_begin_game(room, list->rounds[list->round]);
    points_begin_round(&list->points, room);
}

static void end_round(Room *room) {
    Playlist *list = room->playlist;
    points_end_round(&list->points, room, true);
    list->played++;
    list->round++;
    show_standings(room);
}

// Whether anyone who has yet to finish is at the keys.
static bool is_contested(const Room *room) {
    int64_t idle_before_us = room->context->clock->now_us - IDLE_US;
    FOR_EACH_MEMBER (member, room)
        if (member_plays(member) && !member->client->bot && member->ticks == 0 &&
            member->client->active_at_us > idle_before_us)
            return true;
    return room->playlist->began_at_us > idle_before_us || room->paused;
}

void playlist_tick(Room *room) {
    Playlist *list = room->playlist;
    if (list->stage != PLAYLIST_ROUND) {
        if (--list->ticks == 0) (list->stage == PLAYLIST_BREAK ? begin_round : close_list)(room);
    } else if (room->phase == PHASE_PODIUM) {
        if (++list->ended_ticks == RESULTS_TICKS) end_round(room);
    } else if (room_is_due_an_update(room) && !room->closing) {
        begin_round(room);
    } else if (room->phase != PHASE_COUNTDOWN) {
        if (--list->ticks == 0 || !is_contested(room)) end_round(room);
    }
}

static void start(Room *room, const Client *owner, const PlaylistMessage *message) {
    Pick picks[PLAYLIST_MAX_ROUNDS];
    Error error;
    for (int32_t i = 0; i < message->count; i++) {
        const PlaylistRound *round = &message->rounds[i];
        const Course *course = catalog_course(room->context->catalog, round->level);
        int32_t mode = round->mode < 0 && course != NULL ? (int32_t)course->level->mode : round->mode;
        if (room_pick(owner, round->level, mode, &picks[i], &error)) continue;
        client_tell(owner, "Round %d: %s", i + 1, error.text);
        return;
    }
    playlist_free(room);
    Playlist *list = room->playlist = memory_alloc(1, sizeof *list);
    for (; list->count < message->count; list->count++)
        list->rounds[list->count] = (Pick){course_share(picks[list->count].course), picks[list->count].mode};
    if (!find_round(room)) {
        playlist_free(room);
        playlist_send(room, NULL);
        return;
    }
    room_clear_votes(room);
    points_end_round(&list->points, room, false);
    room_announce(room, "%s starts a playlist.", owner->name.shown);
    show_standings(room);
}

// A round that has been played to its end counts, whatever the owner does before its standings.
static void cut(Room *room, const Client *owner, bool to_the_end) {
    Playlist *list = room->playlist;
    bool finished = list->stage == PLAYLIST_ROUND && room->phase == PHASE_PODIUM;
    points_end_round(&list->points, room, finished);
    list->played += finished;
    list->round += finished;
    if (to_the_end) {
        room_announce(room, "%s ends the playlist.", owner->name.shown);
        while (list->round < list->count) list->skipped[list->round++] = true;
    } else if (!finished) {
        skip(room, "The room's owner has moved on.");
    }
    show_standings(room);
}

void playlist_receive(Member *member, const PlaylistMessage *message) {
    Room *room = member->room;
    const Playlist *list = room->playlist;
    if (member != room_owner(room))
        client_tell(member->client, "Only the room's owner can change its playlist.");
    else if (room->practice)
        client_tell(member->client, "A practice room has no playlist.");
    else if (message->count > 0)
        start(room, member->client, message);
    else if (list != NULL && list->stage == PLAYLIST_FINAL && message->skip == 0)
        close_list(room);
    else if (list != NULL && list->stage != PLAYLIST_FINAL &&
             (message->skip == 0 || message->skip == list->round + 1))
        cut(room, member->client, message->skip == 0);
}
