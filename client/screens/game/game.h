// The screen on which a room's game is played, shared by its parts.
#pragma once

#include "client/play/playback.h"
#include "client/screens/invite.h"
#include "client/screens/scores.h"
#include "client/screens/screens.h"

typedef enum { STAGE_JOINING, STAGE_LOBBY, STAGE_PLAY, STAGE_RESULTS, STAGE_STANDINGS } GameStage;

// A level that is practised from a file or from the editor.
typedef struct {
    Level *level;     // NULL in a room of the server's own
    const char *file; // NULL for the editor's
    uint64_t stamp;
    int64_t checked_at_us;
    bool displaced; // it was reloaded with the start where the player stood
    Error broken;   // why the file's latest save is not being played
} Practice;

// The run that the player measures their own against.
typedef struct {
    Replay *replay;
    Ghost *ghost;
    bool chosen, of_medal; // from a board or among the medals; otherwise it is the player's best
    uint64_t run;          // tells the best that is loaded from any other
    int32_t split_ticks, split_gap;
    bool split_compared;
    float split_seconds; // left to show it for
} Pacer;

// The ghost of the next medal to win, which runs beside the player's best.
typedef struct {
    uint64_t level_hash;
    Medal medal;
    Ghost *ghost; // NULL where the level has none
} MedalGhost;

enum { PROGRESS_MARKS = 512 }; // along the way to the goal

typedef struct {
    float seconds;
    int furthest_mark;   // of the player, since they last appeared
    int32_t furthest_at; // the tick of that
    struct {
        int mark;
        float passed_seconds[PROGRESS_MARKS]; // when it last came to each, up to `mark`
    } racers[PLAYER_ID_LIMIT];
} RaceProgress;

typedef struct {
    const Lesson *lesson;  // the one that shows, or NULL
    float seconds, obeyed; // for how long it has, and since it was followed
    bool high;             // at the top of the screen
} Hints;

enum { CHAT_LINES = 48 };

typedef struct {
    ChatMessage lines[CHAT_LINES]; // a ring
    float heard_at[CHAT_LINES];
    int count;
    int skipped; // the newest lines that have been scrolled past
} ChatLog;

typedef struct {
    char id[LEVEL_ID_SIZE];
    ListedRound listed;
} DraftRound;

// The playlist that the room's owner is building, or last started.
typedef struct {
    int count;
    DraftRound rounds[PLAYLIST_MAX_ROUNDS];
} Draft;

struct Game {
    JoinMessage join;
    const GameView *view; // NULL while joining
    Scene scene;
    GameStage stage;
    float stage_seconds, over_seconds;
    int32_t number, attempt;   // of the game and the attempt that are on show
    int32_t members, followed; // how many play, and the slot that a spectator watches
    int32_t checkpoint;        // that a restart goes to, as Player.checkpoint
    int32_t action;            // from a menu, for the next tick
    int32_t counted;           // the countdown's last number
    float go_seconds;
    float choice_seconds;           // since the look's choice came up, or was last made
    float pointer_still_seconds;    // since the pointer moved, or a button was held
    bool judged, ended;             // the verdict has had its jingle, and a boss its ending
    bool bettered;                  // the run is a personal best
    bool improved[MODE_MAX_BOARDS]; // and on which boards
    uint64_t crewed;                // the invitation with which the settings' bots were sent in
    bool liked;                     // the published level
    char owner[NAME_SIZE];          // of the room, as the player last heard
    int32_t playlist_stage;         // that is on show
    int first_standing;             // of the page that is on show
    VoteMessage ballot;             // that the owner is being asked about
    Draft draft;
    Practice practice;
    Pacer pacer;
    MedalGhost medal;
    RaceProgress progress;
    Hints hints;
    ChatLog chat;
    Invite invite;
    List list; // of the lobby
    SDL_Rect lobby_chat;
};

static inline bool game_spectating(const Game *game) {
    return game->view->info.slot < 0;
}

static inline bool game_has_playlist(const Game *game) {
    return game->view->standings.stage != PLAYLIST_NONE;
}

// Whether the player has a seat, or waits for one.
static inline bool game_takes_part(const Game *game) {
    return !game_spectating(game) || game->view->info.waits;
}

// Whether the look's choice is on show.
bool game_choosing(const Game *game);

static inline Mode game_mode(const Game *game) {
    return (Mode)game->view->info.mode;
}

static inline const Look *game_look(const Game *game) {
    return look_of(game_mode(game));
}

static inline Model member_model(const Game *game, const RosterEntry *member, bool cheering) {
    return (Model){game_look(game)->cast->change ? member->character : member->slot, member->outfit,
                   cheering ? STANCE_CHEER : STANCE_REST};
}

// The player on the screen, or NULL while they are not in the world.
static inline const Player *game_player(const Game *game) {
    const Player *player = &game->scene.world->players[int_clamp(game->scene.slot, 0, WORLD_MAX_PLAYERS - 1)];
    return player->state != PLAYER_ABSENT ? player : NULL;
}

// The player's own line of the roster, or NULL.
const RosterEntry *game_own_entry(const Game *game);
// The server's word on the run that is on show, or NULL.
const ResultMessage *game_result(const Session *session, const Game *game);
const char *game_title(const Session *session, const Game *game);
// Of the level in play, whether or not the server lists it.
const LevelEntry *game_entry(const Session *session, const Game *game);
// Whether the server would take a vote from the player now.
bool game_may_vote(const Session *session, const Game *game);
// Whether the room has a playlist, or could have one.
bool game_offers_playlist(const Connection *connection, const Game *game);
// The owner of a room with others in it is asked whether to go there at once instead.
void game_vote(Shell *shell, Game *game, const char *level_id, Mode mode);
void game_set_stage(Ui *ui, Stack *stack, Game *game, GameStage stage);
void game_send_join(Shell *shell, Game *game);
// The same level again: at once where that is the player's own choice, and otherwise as a vote.
void game_again(Shell *shell, Game *game);
// The same for another level.
void game_move_to(Shell *shell, Game *game, const char *level_id);
// A racer who has not finished, for a finisher to watch; or NULL.
const RosterEntry *game_racer_to_watch(const Game *game);
// A spectator becomes a player.
void game_join_in(Shell *shell, Game *game);

void practice_start(Shell *shell, Game *game);
void practice_update(Shell *shell, Game *game);

void bots_update(Shell *shell, Game *game);

void pacer_set(Shell *shell, Pacer *pacer, Replay *replay);
void pacer_update(Shell *shell, Game *game);
// The tick at which the ghost came to that marker, or -1.
int32_t pacer_split(const Game *game, int32_t marker);
void pacer_event(Game *game, const Event *event);
void pacer_add_ghost(const User *user, Game *game);
void pacer_draw_split(Shell *shell, Pacer *pacer);

void progress_update(Shell *shell, Game *game);
bool progress_is_stuck(const Game *game);
void progress_draw(Ui *ui, const Game *game);
void training_open(Shell *shell, Game *game);

void chat_update(Shell *shell, ChatLog *log);
// The latest lines, upwards from the foot of the box. Unless `all`, they fade with age.
void chat_draw(Ui *ui, User *user, const ChatLog *log, SDL_Rect box, bool all);
void chat_open(Shell *shell, Game *game);
bool chat_is_open(Stack *stack);

// "12 bread", "0:41.20", or how ready they are.
ShortText podium_score(const Game *game, const RosterEntry *finisher);
ShortText roster_score(const Game *game, const RosterEntry *member);
void scoreboard_draw(Ui *ui, Connection *connection, const Game *game);
void players_open(Shell *shell, Game *game);
// Of the button that opens it.
const char *inviting_label(const Game *game);
// It copies the link, where there is one.
void inviting_open(Shell *shell, Game *game);

void thumbs_draw(Shell *shell, const Game *game);
void hints_draw(Shell *shell, Game *game);
void hud_draw(Shell *shell, Game *game);
void lobby_frame(Shell *shell, Game *game);
void receipt_draw(Ui *ui, Session *session, const Game *game, SDL_Rect box);
int receipt_height(Ui *ui, Session *session, const Game *game, int width);
void results_frame(Shell *shell, Game *game);
void podium_draw_steps(Ui *ui, SDL_Rect box);
// The space over the step of that place, counted from 0.
SDL_Rect podium_above(SDL_Rect box, int place);
void confetti_draw(Ui *ui, float seconds);
// Who published the level, and the buttons for it.
void byline_frame(Shell *shell, Game *game, SDL_Rect box);

void playlist_open(Shell *shell, Game *game);
// The owner's two buttons. Either may close the screens above the game.
void playlist_offer_cuts(Shell *shell, Game *game, SDL_Rect skip, SDL_Rect end);
void standings_update(Shell *shell, Game *game);
void standings_frame(Shell *shell, Game *game);
void standings_draw_brief(Ui *ui, const Session *session, SDL_Rect box);

void pause_open(Shell *shell, Game *game);
