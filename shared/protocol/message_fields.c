#include "shared/protocol/message_fields.h"

#include "shared/games/modes.h"

// Each table defines T as its struct.
#define MEMBER(member) (((T *)0)->member)
#define PART(kind, member, min, max, inner) \
    { kind, offsetof(T, member), sizeof MEMBER(member), min, max, inner, 0, NOT_COUNTED }
#define SMALL(member, min, max) PART(PART_SMALL, member, min, max, NULL)
#define WRAPPED(member, min, max) PART(PART_WRAPPED, member, min, max, NULL)
#define EVEN(member, min, max) PART(PART_EVEN, member, min, max, NULL)
#define FLAG(member) EVEN(member, 0, 1)
#define CHOICE(member, count) SMALL(member, 0, (count)-1)
#define COUNT(member) SMALL(member, 0, INT32_MAX)
#define U32(member) EVEN(member, INT32_MIN, INT32_MAX)
#define U64(member) PART(PART_U64, member, 0, 0, NULL)
#define TEXT(member) PART(PART_TEXT, member, 0, 0, NULL)
#define RAW(member) PART(PART_RAW, member, 0, 0, NULL)
#define BLOB(member) PART(PART_BLOB, member, 0, 0, NULL)
#define STRUCT(member, layout) PART(PART_STRUCT, member, 0, 0, &(layout))
#define ARRAY(kind, member, inner, count_offset)                                                          \
    {                                                                                                     \
        kind, offsetof(T, member), sizeof *MEMBER(member), 0, INT32_MAX, inner, COUNT_OF(MEMBER(member)), \
            count_offset                                                                                  \
    }
#define LIST(member, count, layout) \
    SMALL(count, 0, COUNT_OF(MEMBER(member))), ARRAY(PART_STRUCT, member, &(layout), offsetof(T, count))
#define LAYOUT(Type, parts) \
    { sizeof(Type), parts, COUNT_OF(parts) }

#define GAME(member) EVEN(member, 0, GAME_NUMBERS - 1)
#define FRAME(member) EVEN(member, 0, FRAME_MAX)
#define TICK(member) EVEN(member, 0, WORLD_MAX_TICKS)
#define MODE(member) SMALL(member, 0, MODE_LIMIT - 1)
#define ANY_MODE(member) SMALL(member, -1, MODE_LIMIT - 1)
#define ANY_SLOT(member) SMALL(member, -1, ROOM_MAX_MEMBERS - 1)
#define CARRIED(member) SMALL(member, 0, LOADOUT_MAX)

#define T Loadout
static const Part GEAR_PARTS[] = {WRAPPED(character, 0, CHARACTER_COUNT - 1),
                                  CARRIED(experience),
                                  CARRIED(weapons),
                                  CARRIED(ammo),
                                  CARRIED(hearts),
                                  CARRIED(crystals),
                                  CARRIED(clears),
                                  CARRIED(victories),
                                  CARRIED(unlocks)};
static const Layout LOADOUT_LAYOUT = LAYOUT(T, GEAR_PARTS);
#undef T

#define T Outfit
static const Part OUTFIT_PARTS[] = {WRAPPED(items[RACK_HAT], 0, RACK_LIMIT - 1),
                                    WRAPPED(items[RACK_COLOUR], 0, RACK_LIMIT - 1),
                                    WRAPPED(items[RACK_TRAIL], 0, RACK_LIMIT - 1)};
static const Layout OUTFIT_LAYOUT = LAYOUT(T, OUTFIT_PARTS);
#undef T

#define T HelloMessage
static const Part HELLO_PARTS[] = {SMALL(rules_count, 0, COUNT_OF(MEMBER(rules))),
                                   ARRAY(PART_SMALL, rules, NULL, offsetof(T, rules_count)),
                                   RAW(name),
                                   RAW(password),
                                   FLAG(bot),
                                   FLAG(invited),
                                   U64(ticket)};
#undef T

#define T ServerPing
static const Part SERVER_PING[] = {U64(server), SMALL(ms, 0, PING_MAX_MS)};
static const Layout SERVER_PING_LAYOUT = LAYOUT(T, SERVER_PING);
#undef T

#define T JoinMessage
static const Part JOIN_PARTS[] = {RAW(room),
                                  TEXT(level),
                                  ANY_MODE(mode),
                                  FLAG(daily),
                                  WRAPPED(character, -1, CHARACTER_COUNT - 1),
                                  FLAG(ready),
                                  FLAG(secret),
                                  FLAG(spectate),
                                  FLAG(or_spectate),
                                  FLAG(existing),
                                  U64(invitation),
                                  BLOB(practice),
                                  SMALL(hops, 0, JOIN_MAX_HOPS),
                                  U64(sent_by),
                                  FLAG(follows),
                                  LIST(pings, ping_count, SERVER_PING_LAYOUT)};
#undef T

#define T InputsMessage
static const Part INPUTS_PARTS[] = {GAME(game),
                                    COUNT(attempt),
                                    FRAME(frame_seen),
                                    FLAG(lost),
                                    FLAG(paused),
                                    EVEN(stamp, 0, STAMPS - 1),
                                    SMALL(follow, 0, ROOM_MAX_MEMBERS - 1),
                                    TICK(first_tick),
                                    SMALL(count, 0, INPUTS_PER_MESSAGE),
                                    BLOB(controls)};
#undef T

#define T VoteMessage
static const Part VOTE_PARTS[] = {TEXT(level), ANY_MODE(mode), FLAG(now)};
#undef T

#define T PlaylistRound
static const Part PLAYLIST_ROUND_PARTS[] = {TEXT(level), ANY_MODE(mode)};
static const Layout PLAYLIST_ROUND_LAYOUT = LAYOUT(T, PLAYLIST_ROUND_PARTS);
#undef T

#define T PlaylistMessage
static const Part PLAYLIST_PARTS[] = {SMALL(skip, 0, PLAYLIST_MAX_ROUNDS),
                                      LIST(rounds, count, PLAYLIST_ROUND_LAYOUT)};
#undef T

#define T CommandMessage
static const Part COMMAND_PARTS[] = {CHOICE(command, COMMAND_COUNT), SMALL(value, 0, ROOM_MAX_MEMBERS - 1)};
#undef T

#define T BoardQuery
static const Part BOARD_QUERY_PARTS[] = {TEXT(level),
                                         ANY_MODE(mode),
                                         TEXT(name),
                                         SMALL(party, 0, PARTY_MAX),
                                         COUNT(day),
                                         SMALL(offset, 0, INT32_MAX / 2),
                                         SMALL(count, 0, BOARD_PAGE_ROWS),
                                         FLAG(around_me)};
static const Layout BOARD_QUERY_LAYOUT = LAYOUT(T, BOARD_QUERY_PARTS);
#undef T

#define T ReplayQuery
static const Part REPLAY_QUERY_PARTS[] = {U64(run)};
#undef T

#define T ChatMessage
static const Part CHAT_PARTS[] = {TEXT(name), TEXT(text)};
#undef T

#define T LevelEntry
static const Part LEVEL_ENTRY[] = {
    TEXT(id),          TEXT(title),      MODE(mode),
    COUNT(theme),      COUNT(loot),      ARRAY(PART_SMALL, medals, NULL, NOT_COUNTED),
    COUNT(best_ticks), COUNT(best_loot), COUNT(clears_needed),
    COUNT(day),        FLAG(built_in),   U64(hash),
    TEXT(author)};
static const Layout LEVEL_ENTRY_LAYOUT = LAYOUT(T, LEVEL_ENTRY);
#undef T

#define T FormerBest
static const Part FORMER_BEST[] = {U64(hash), COUNT(ticks), COUNT(loot)};
static const Layout FORMER_BEST_LAYOUT = LAYOUT(T, FORMER_BEST);
#undef T

#define T SiteFacts
static const Part SITE_FACTS[] = {
    EVEN(scope, 0, 3), FLAG(has_play),      EVEN(port, 0, UINT16_MAX), EVEN(game_port, 0, UINT16_MAX),
    TEXT(url),         TEXT(public_address)};
static const Layout SITE_FACTS_LAYOUT = LAYOUT(T, SITE_FACTS);
#undef T

#define T CupFacts
static const Part CUP_FACTS[] = {COUNT(id), TEXT(name), COUNT(opens_in), COUNT(ends_in)};
static const Layout CUP_FACTS_LAYOUT = LAYOUT(T, CUP_FACTS);
#undef T

#define T WelcomeMessage
static const Part WELCOME_PARTS[] = {TEXT(server_name),
                                     TEXT(motd),
                                     COUNT(players),
                                     COUNT(max_players),
                                     COUNT(today),
                                     FLAG(locked),
                                     TEXT(name),
                                     TEXT(note),
                                     U64(ticket),
                                     FLAG(resumed),
                                     FLAG(in_room),
                                     CHOICE(power, POWER_COUNT),
                                     CHOICE(publishing, PUBLISHING_COUNT),
                                     CHOICE(voting, VOTING_COUNT),
                                     LIST(cups, cup_count, CUP_FACTS_LAYOUT),
                                     STRUCT(site, SITE_FACTS_LAYOUT),
                                     STRUCT(gear, LOADOUT_LAYOUT),
                                     LIST(levels, level_count, LEVEL_ENTRY_LAYOUT),
                                     LIST(former, former_count, FORMER_BEST_LAYOUT)};
#undef T

#define T RefusalMessage
static const Part REFUSAL_PARTS[] = {SMALL(what, REFUSED_HELLO, REFUSED_COUNT - 1), TEXT(why)};
#undef T

#define T GameMessage
static const Part GAME_PARTS[] = {GAME(game),      TEXT(room),     TEXT(level_id),
                                  MODE(mode),      U32(seed),      ANY_SLOT(slot),
                                  FLAG(waits),     FLAG(practice), FLAG(daily),
                                  FLAG(secret),    COUNT(day),     STRUCT(loadout, LOADOUT_LAYOUT),
                                  U64(invitation), U64(best_run),  STRUCT(entry, LEVEL_ENTRY_LAYOUT),
                                  BLOB(level)};
#undef T

#define T RosterEntry
static const Part ROSTER_ENTRY[] = {EVEN(slot, 0, ROOM_MAX_MEMBERS - 1),
                                    TEXT(name),
                                    WRAPPED(character, 0, CHARACTER_COUNT - 1),
                                    FLAG(bot),
                                    FLAG(invited),
                                    FLAG(away),
                                    FLAG(ready),
                                    SMALL(ping_ms, 0, PING_MAX_MS),
                                    COUNT(ticks),
                                    COUNT(loot),
                                    SMALL(vote, -1, SERVER_MAX_LEVELS - 1),
                                    TEXT(vote_title),
                                    STRUCT(outfit, OUTFIT_LAYOUT)};
static const Layout ROSTER_ENTRY_LAYOUT = LAYOUT(T, ROSTER_ENTRY);
#undef T

#define T RosterMessage
static const Part ROSTER_PARTS[] = {GAME(game),
                                    CHOICE(phase, PHASE_COUNT),
                                    FLAG(paused),
                                    FLAG(unranked),
                                    SMALL(countdown_ticks, 0, COUNTDOWN_TICKS),
                                    COUNT(spectators),
                                    SMALL(waiting, 0, ROOM_MAX_MEMBERS),
                                    TEXT(owner),
                                    FLAG(owns),
                                    SMALL(playlist_ticks, 0, ROUND_MAX_TICKS),
                                    SMALL(voters, 0, ROOM_MAX_MEMBERS),
                                    SMALL(leading_votes, 0, ROOM_MAX_MEMBERS),
                                    TEXT(leading_title),
                                    SMALL(rotation_count, 0, SERVER_MAX_LEVELS),
                                    ARRAY(PART_SMALL, rotation, NULL, offsetof(T, rotation_count)),
                                    SMALL(vote_seconds, 0, 3600),
                                    SMALL(podium_ticks, 0, PODIUM_WAIT_TICKS),
                                    LIST(podium, podium_count, ROSTER_ENTRY_LAYOUT),
                                    LIST(members, count, ROSTER_ENTRY_LAYOUT)};
#undef T

#define T ListedRound
static const Part LISTED_ROUND[] = {TEXT(title), MODE(mode), FLAG(skipped)};
static const Layout LISTED_ROUND_LAYOUT = LAYOUT(T, LISTED_ROUND);
#undef T

#define T StandingsRow
static const Part STANDINGS_ROW[] = {TEXT(name),
                                     WRAPPED(character, 0, CHARACTER_COUNT - 1),
                                     STRUCT(outfit, OUTFIT_LAYOUT),
                                     SMALL(place, 0, STANDINGS_MAX_ROWS),
                                     SMALL(points, 0, 9999),
                                     FLAG(gone),
                                     CHOICE(part, ROUND_PART_COUNT),
                                     SMALL(round_place, 0, STANDINGS_MAX_ROWS),
                                     SMALL(gained, 0, 9999),
                                     CHOICE(former_row, STANDINGS_MAX_ROWS)};
static const Layout STANDINGS_ROW_LAYOUT = LAYOUT(T, STANDINGS_ROW);
#undef T

#define T StandingsMessage
static const Part STANDINGS_PARTS[] = {
    CHOICE(stage, PLAYLIST_STAGE_COUNT), SMALL(round, 0, PLAYLIST_MAX_ROUNDS),
    SMALL(played, 0, PLAYLIST_MAX_ROUNDS), LIST(rounds, round_count, LISTED_ROUND_LAYOUT),
    LIST(rows, count, STANDINGS_ROW_LAYOUT)};
#undef T

#define T SnapshotMessage
static const Part SNAPSHOT_PARTS[] = {GAME(game),
                                      EVEN(clock, -COUNTDOWN_TICKS, WORLD_MAX_TICKS),
                                      FRAME(frame),
                                      SMALL(baseline_age, 0, FRAMES_KEPT - 1),
                                      TICK(input_tick),
                                      EVEN(heard_stamp, 0, STAMPS - 1),
                                      EVEN(heard_at, NOT_HEARD, WORLD_MAX_TICKS),
                                      COUNT(late_inputs),
                                      FLAG(stepped),
                                      BLOB(delta)};
#undef T

#define T RaceMessage
static const Part RACE_PARTS[] = {GAME(game),     FRAME(frame), SMALL(baseline_age, 0, FRAMES_KEPT - 1),
                                  COUNT(attempt), TICK(tick),   SMALL(waiting, 0, INPUTS_PER_MESSAGE),
                                  U32(check),     BLOB(poses),  BLOB(world)};
#undef T

#define T Standing
static const Part STANDING[] = {COUNT(rank),     COUNT(players),    FLAG(improved),
                                TEXT(next_name), COUNT(next_ticks), COUNT(next_loot)};
static const Layout STANDING_LAYOUT = LAYOUT(T, STANDING);
#undef T

#define T ResultMessage
static const Part RESULT_PARTS[] = {GAME(game),
                                    COUNT(attempt),
                                    TEXT(level_id),
                                    MODE(mode),
                                    CHOICE(outcome, OUTCOME_COUNT),
                                    TICK(ticks),
                                    COUNT(loot),
                                    CHOICE(verdict, VERDICT_COUNT),
                                    TEXT(note),
                                    U64(run),
                                    LIST(boards, board_count, STANDING_LAYOUT),
                                    STRUCT(cup, STANDING_LAYOUT),
                                    FLAG(offers_recovery)};
#undef T

#define T BoardRow
static const Part BOARD_ROW[] = {COUNT(rank),  TEXT(name),  COUNT(ticks),
                                 COUNT(loot),  COUNT(wins), SMALL(party, 0, WORLD_MAX_PLAYERS),
                                 COUNT(level), FLAG(own),   U64(run)};
static const Layout BOARD_ROW_LAYOUT = LAYOUT(T, BOARD_ROW);
#undef T

#define T BoardMessage
static const Part BOARD_PARTS[] = {STRUCT(query, BOARD_QUERY_LAYOUT), COUNT(total),
                                   LIST(rows, count, BOARD_ROW_LAYOUT)};
#undef T

#define T ReplayMessage
static const Part REPLAY_PARTS[] = {U64(run), BLOB(file)};
#undef T

#define T RoomEntry
static const Part ROOM_ENTRY[] = {TEXT(name),
                                  TEXT(level_id),
                                  MODE(mode),
                                  CHOICE(phase, PHASE_COUNT),
                                  SMALL(players, 0, ROOM_MAX_MEMBERS),
                                  CHOICE(server, SERVER_LIST_ROWS)};
static const Layout ROOM_ENTRY_LAYOUT = LAYOUT(T, ROOM_ENTRY);
#undef T

#define T ServerEntry
static const Part SERVER_ENTRY[] = {U64(id),        TEXT(name),         TEXT(region),  TEXT(address),
                                    COUNT(players), COUNT(max_players), FLAG(draining)};
static const Layout SERVER_ENTRY_LAYOUT = LAYOUT(T, SERVER_ENTRY);
#undef T

#define T RoomsMessage
static const Part ROOMS_PARTS[] = {LIST(rooms, count, ROOM_ENTRY_LAYOUT),
                                   LIST(servers, server_count, SERVER_ENTRY_LAYOUT)};
#undef T

#define T MoveMessage
static const Part MOVE_PARTS[] = {STRUCT(to, SERVER_ENTRY_LAYOUT), U64(sent_by), FLAG(follows), FLAG(drained),
                                  TEXT(why)};
#undef T

#define T OrderMessage
static const Part ORDER_PARTS[] = {COUNT(number), SMALL(offset, 0, INT32_MAX / 2),
                                   SMALL(count, 1, ORDER_MAX_WORDS),
                                   ARRAY(PART_TEXT, words, NULL, offsetof(T, count))};
#undef T

#define T UploadMessage
static const Part UPLOAD_PARTS[] = {SMALL(offset, 0, UPLOAD_MAX_BYTES), BLOB(part)};
#undef T

#define T RowButton
static const Part ROW_BUTTON[] = {CHOICE(kind, BUTTON_KIND_COUNT), TEXT(label), TEXT(line), TEXT(fields)};
static const Layout ROW_BUTTON_LAYOUT = LAYOUT(T, ROW_BUTTON);
#undef T

#define T AnswerRow
static const Part ANSWER_ROW[] = {TEXT(text), TEXT(detail), FLAG(own),
                                  LIST(buttons, button_count, ROW_BUTTON_LAYOUT)};
static const Layout ANSWER_ROW_LAYOUT = LAYOUT(T, ANSWER_ROW);
#undef T

#define T PublishedLevel
static const Part PUBLISHED_LEVEL[] = {STRUCT(entry, LEVEL_ENTRY_LAYOUT),
                                       CHOICE(listing, LISTING_COUNT),
                                       COUNT(version),
                                       COUNT(day),
                                       COUNT(likes),
                                       COUNT(plays),
                                       FLAG(own),
                                       FLAG(played),
                                       FLAG(liked)};
static const Layout PUBLISHED_LEVEL_LAYOUT = LAYOUT(T, PUBLISHED_LEVEL);
#undef T

#define T AnswerMessage
static const Part ANSWER_PARTS[] = {COUNT(number),
                                    CHOICE(kind, ANSWER_KIND_COUNT),
                                    TEXT(text),
                                    TEXT(value),
                                    COUNT(offset),
                                    COUNT(total),
                                    LIST(rows, row_count, ANSWER_ROW_LAYOUT),
                                    LIST(levels, level_count, PUBLISHED_LEVEL_LAYOUT),
                                    BLOB(file)};
#undef T

#define MESSAGE_LAYOUT(kind, member, Type, ...) LAYOUT(Type, kind##_PARTS),
const Layout MESSAGE_LAYOUTS[MESSAGE_KIND_COUNT] = {MESSAGE_TABLE(MESSAGE_LAYOUT)};
