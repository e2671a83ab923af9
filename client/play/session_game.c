#include <string.h>

#include "client/play/session_state.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/level/pack.h"

void session_game_close(Session *session) {
    if (session->play != NULL) session->play->class->destroy(session->play);
    session->play = NULL;
    level_free((Level *)session->game.level);
    session->game.level = NULL;
}

// Each of these ends the game on the server.
static void send_held(Session *session) {
    const Play *play = session->play;
    if (play != NULL && play->class->delivering != NULL && play->class->delivering(play)) return;
    if (session->vote_held) session_send(session, MESSAGE_VOTE, &session->vote);
    if (session->left) {
        session_command(session, COMMAND_LEAVE, 0);
        session_game_close(session);
    }
    if (session->join_held) {
        pings_report(&session->pings, &session->join);
        session_send(session, MESSAGE_JOIN, &session->join);
    }
    session->left = session->join_held = session->vote_held = false;
}

static Play *shown_play(const Session *session) {
    return session->left ? NULL : session->play;
}

void session_join(Session *session, const JoinMessage *join) {
    JoinMessage wanted = *join;
    if (join->practice.size > 0) wanted.practice.data = memory_copy(join->practice.data, join->practice.size);
    free((void *)session->join.practice.data);
    session->join = wanted;
    session_move_settle(session);
    session_begin_request(session, &session->join_request);
    session->join_held = true;
    send_held(session);
}

void session_practise(Session *session, const Level *level, int32_t character) {
    Bytes pack = level_pack(level);
    session_join(
        session,
        &(JoinMessage){
            .mode = -1, .character = character, .ready = true, .secret = true, .practice = blob_of(pack)});
    free(pack.data);
}

void session_leave(Session *session) {
    session->join_request.state = REQUEST_NONE;
    session->left = true;
    session->join_held = session->vote_held = false;
    send_held(session);
}

static bool waits_in_lobby(const RosterMessage *roster) {
    for (int32_t i = 0; i < roster->count && roster->phase == PHASE_LOBBY; i++)
        if (roster->members[i].ready == 0) return true;
    return false;
}

// The place is gone, perhaps with the whole server. The room's name brings its players together again. A
// lobby that is moved stays one.
static void prepare_to_rejoin(Session *session) {
    GameMessage *info = &session->game.info;
    JoinMessage *join = &session->join;
    TEXT_COPY(join->room, info->room);
    TEXT_COPY(join->level, info->level_id);
    join->mode = info->mode;
    join->daily = info->daily;
    join->secret = info->secret;
    join->ready = join->sent_by == 0 || session->def.bot || !waits_in_lobby(&session->game.roster);
    join->existing = false;
    session->join_request.state = REQUEST_WAITING;
    info->game = -1;
}

static void put_out(Session *session, const char *why) {
    request_refuse(&session->join_request, why);
    session->join_held = false;
    session_move_settle(session);
    session_game_close(session);
}

void session_game_welcomed(Session *session) {
    const WelcomeMessage *welcome = &session->welcome;
    if (session->join_request.state == REQUEST_DONE && welcome->resumed == 0)
        prepare_to_rejoin(session);
    else if (session->join_request.state == REQUEST_DONE && welcome->in_room == 0)
        put_out(session, "The players of that room voted you out while you were away.");
    session->join_held = session->join_request.state == REQUEST_WAITING;
    session->left |= !session->join_held && session->play == NULL && welcome->in_room != 0;
    send_held(session);
}

static bool begin_game(Session *session, const GameMessage *info) {
    bool wanted = session->join_request.state == REQUEST_WAITING || session->play != NULL;
    if (!wanted || session->left || session->join_held) return true;
    session->join_request.state = REQUEST_DONE;
    session_move_settle(session);
    if (session->play != NULL && info->game == session->game.info.game) return true;
    const ModeInfo *mode = MODES[info->mode];
    Error error;
    Level *level = level_unpack(info->level.data, info->level.size, &error);
    if (level == NULL) { // it may hold something that is newer than this program
        put_out(session, "Your game cannot read that room's level. Update your game.");
        session_command(session, COMMAND_LEAVE, 0);
        return true;
    }
    if (mode == NULL || !mode_plays_on(mode, level->mode) || info->slot >= mode->max_players) {
        level_free(level);
        return false;
    }
    text_make_plain(level->look.title);
    Level *dealt = level_dealt(level, info->seed);
    if (dealt != NULL) {
        level_free(level);
        level = dealt;
    }
    if (session->play != NULL && info->mode != session->game.info.mode)
        session->join.character = info->loadout.character;
    session_game_close(session);
    session->has_result &= session->result.game != info->game; // from an earlier game with this number
    session->game = (GameView){.info = *info, .level = level, .practice = info->practice != 0};
    session->game.info.level = (Blob){0};
    session->vote_held = false;
    const PlayDef def = {&session->game, &session->stats, session->def.scratch, session->def.bot};
    session->play = mode->shared ? party_create(&def) : race_create(&def);
    session->play->follow = int_max(info->slot, 0);
    return true;
}

static bool is_this_game(const Session *session, int32_t game) {
    return session->play != NULL && game == session->game.info.game;
}

static void take_roster(Session *session, const RosterMessage *roster, int64_t now_us) {
    Play *play = session->play;
    if (roster->phase == PHASE_COUNTDOWN && session->game.roster.phase != PHASE_COUNTDOWN)
        play->go_at_us = now_us + (int64_t)roster->countdown_ticks * SECOND_US / TICKS_PER_SECOND;
    session->podium_at_us = now_us + (int64_t)roster->podium_ticks * SECOND_US / TICKS_PER_SECOND;
    session->roster_at_us = now_us;
    memcpy(&session->game.roster, roster,
           offsetof(RosterMessage, members) + (size_t)roster->count * sizeof(RosterEntry));
    for (RosterEntry *member = session->game.roster.members;
         member < session->game.roster.members + roster->count; member++)
        if (member->vote >= 0) member->vote = session->level_indices[member->vote];
    for (int32_t i = 0; i < roster->rotation_count; i++)
        session->game.roster.rotation[i] =
            roster->rotation[i] < SERVER_MAX_LEVELS ? session->level_indices[roster->rotation[i]] : -1;
    if (roster->count > 0 && roster_entry(roster, play->follow) == NULL)
        play->follow = play_spectating(play) ? roster->members[0].slot : session->game.info.slot;
}

static void take_result(Session *session, const ResultMessage *result) {
    bool newer = !session->has_result || result->game != session->result.game ||
                 result->attempt >= session->result.attempt;
    if (newer) session->result = *result;
    session->has_result = true;
    for (int32_t i = 0; i < session->welcome.level_count && result->verdict == VERDICT_RANKED; i++) {
        LevelEntry *entry = &session->welcome.levels[i];
        if (strcmp(entry->id, result->level_id) == 0 && entry->mode == result->mode)
            level_entry_raise(entry, result->ticks, result->loot);
    }
    session_judge_finish(session, result);
    if (!is_this_game(session, result->game) || result->verdict != VERDICT_RANKED) return;
    GameMessage *info = &session->game.info;
    if (info->entry.mode == result->mode) level_entry_raise(&info->entry, result->ticks, result->loot);
    if (result->boards[0].improved != 0) info->best_run = result->run;
}

bool session_game_receive(Session *session, const Message *message, int64_t now_us) {
    switch (message->kind) {
    case MESSAGE_GAME: return begin_game(session, &message->game);
    case MESSAGE_SNAPSHOT:
    case MESSAGE_RACE:
        return !is_this_game(session,
                             message->kind == MESSAGE_RACE ? message->race.game : message->snapshot.game) ||
               session->play->class->receive(session->play, message, now_us);
    case MESSAGE_ROSTER:
        if (is_this_game(session, message->roster.game)) take_roster(session, &message->roster, now_us);
        break;
    case MESSAGE_STANDINGS: session->game.standings = message->standings; break;
    case MESSAGE_RESULT:
        if (MODES[message->result.mode] == NULL) return false;
        take_result(session, &message->result);
        break;
    case MESSAGE_GEAR: session->welcome.gear = message->gear; break;
    case MESSAGE_REFUSAL:
        if (message->refusal.what == REFUSED_JOIN) put_out(session, message->refusal.why);
        break;
    default: break;
    }
    return true;
}

static Controls no_controls(void *context, const World *world, const Level *level, int32_t slot) {
    (void)context, (void)world, (void)level, (void)slot;
    return (Controls){0};
}

static int32_t playlist_seconds(const Session *session, int64_t now_us) {
    const GameView *game = &session->game;
    bool stands = game->standings.stage == PLAYLIST_ROUND && game->roster.phase != PHASE_PLAYING;
    int64_t gone = stands ? 0 : (now_us - session->roster_at_us) * TICKS_PER_SECOND / SECOND_US;
    int64_t left = game->roster.playlist_ticks - gone;
    return left > 0 ? (int32_t)((left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND) : 0;
}

void session_game_update(Session *session, int64_t now_us, ControlSource source, void *context) {
    send_held(session);
    Play *play = session->play;
    if (play == NULL) return;
    play->class->advance(play, now_us, source != NULL && !session->left ? source : no_controls, context);
    if (play->finish != NULL) session_hold_finish(session, play->finish);
    play->finish = NULL;
    session->game.podium_seconds =
        session->game.roster.podium_ticks > 0
            ? int_max(1, (int32_t)((session->podium_at_us - now_us + SECOND_US - 1) / SECOND_US))
            : 0;
    session->game.playlist_seconds = playlist_seconds(session, now_us);
    InputsMessage message = {
        .game = session->game.info.game, .stamp = (int32_t)(now_us / 1000 % STAMPS), .follow = play->follow};
    session->controls.bit_count = 0;
    if (session->game.info.game < 0 || !play->class->compose(play, now_us, &message, &session->controls))
        return;
    message.controls = blob_of(bits_written(&session->controls));
    session_send(session, MESSAGE_INPUTS, &message);
}

const SessionRequest *session_join_request(const Session *session) {
    return &session->join_request;
}

const GameView *session_game(const Session *session) {
    return shown_play(session) != NULL ? &session->game : NULL;
}

const World *session_confirmed_world(const Session *session) {
    return shown_play(session) != NULL ? session->play->class->confirmed(session->play) : NULL;
}

void session_restart_at(Session *session, int32_t checkpoint, int32_t tick) {
    if (session->play != NULL && session->play->class->restart != NULL)
        session->play->class->restart(session->play, checkpoint, tick);
}

void session_restart(Session *session) {
    session_restart_at(session, 0, 0);
}

void session_cast_vote(Session *session, const VoteMessage *vote) {
    session->vote = *vote;
    session->vote_held = true;
    send_held(session);
}

void session_vote(Session *session, const char *level_id) {
    VoteMessage vote = {.mode = -1};
    TEXT_COPY(vote.level, level_id);
    session_cast_vote(session, &vote);
}

Voting session_voting(const Session *session) {
    return session->game.info.secret != 0 ? VOTING_ANY : (Voting)session->welcome.voting;
}

bool session_may_choose(const Session *session, const LevelEntry *level) {
    if (session_voting(session) != VOTING_ROTATION) return session_voting(session) == VOTING_ANY;
    const RosterMessage *roster = &session->game.roster;
    for (int32_t i = 0; i < roster->rotation_count; i++)
        if (roster->rotation[i] >= 0 &&
            strcmp(session->welcome.levels[roster->rotation[i]].id, level->id) == 0)
            return true;
    return strcmp(level->id, session->game.info.level_id) == 0;
}

void session_set_playlist(Session *session, const PlaylistMessage *playlist) {
    session_send(session, MESSAGE_PLAYLIST, playlist);
}

void session_set_ready(Session *session, bool ready) {
    session_command(session, COMMAND_READY, ready);
}

void session_set_character(Session *session, int32_t character) {
    session->join.character = session->game.info.loadout.character =
        int_clamp(character, 0, CHARACTER_COUNT - 1);
    session_command(session, COMMAND_CHARACTER, session->join.character);
}

void session_set_outfit(Session *session, Outfit outfit) {
    if (memcmp(&session->outfit, &outfit, sizeof outfit) == 0) return;
    session->outfit = outfit;
    session->dressed = true;
    session_send(session, MESSAGE_OUTFIT, &outfit);
}

void session_set_paused(Session *session, bool paused) {
    if (session->play != NULL) session->play->wants_pause = paused;
}

void session_vote_kick(Session *session, int32_t slot) {
    session_command(session, COMMAND_VOTE_KICK, slot);
}

void session_follow(Session *session, int32_t slot) {
    if (session->play != NULL && roster_entry(&session->game.roster, slot) != NULL)
        session->play->follow = slot;
}

const ResultMessage *session_result(const Session *session) {
    return session->has_result ? &session->result : NULL;
}

bool session_scene(Session *session, int64_t now_us, Scene *scene) {
    Play *play = shown_play(session);
    if (play != NULL) play->class->draw(play, now_us, scene);
    return play != NULL;
}

bool session_next_event(Session *session, Event *event) {
    return shown_play(session) != NULL && event_queue_next(&session->play->events, event);
}
