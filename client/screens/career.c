#include "client/screens/career.h"

#include <stdio.h>

#include "client/screens/scores.h"
#include "client/screens/screens.h"
#include "shared/base/memory.h"

static const float TELLING_DELAY_SECONDS = 2.2F; // after the finish's own sounds

static const Wardrobe *wardrobe(void) {
    return LOOKS[0]->cast->wardrobe;
}

bool career_open(PlayerCareer *career, const Profile *profile, Error *message) {
    *career = (PlayerCareer){.bests = bests_create(profile)};
    bool well = bests_sync(&career->bests, message);
    career->tally = career->told = bests_tally(&career->bests);
    return well;
}

void career_close(PlayerCareer *career) {
    Error message;
    if (career->unsaved && !bests_sync(&career->bests, &message))
        fprintf(stderr, "undercrust: %s\n", message.text);
    bests_free(&career->bests);
}

void career_add_former(PlayerCareer *career, FormerBest former) {
    for (const Look *const *look = LOOKS; *look && former.ticks > 0; look++)
        for (const ClassicLevel *classic = (*look)->menu.classics; classic && classic->id; classic++) {
            if (classic->hash != former.hash) continue;
            LevelEntry level = {
                .mode = mode_named((*look)->mode->name), .built_in = true, .hash = classic->hash};
            TEXT_COPY(level.id, classic->id);
            memcpy(level.medals, classic->medals, sizeof level.medals);
            PersonalBest best = best_on(&level, former.ticks, former.loot);
            bests_merge(&career->bests, &best);
        }
}

void career_keep(Shell *shell) {
    PlayerCareer *career = &shell->user.career;
    Error message;
    career->unsaved = !bests_sync(&career->bests, &message);
    if (career->unsaved) ui_toast(&shell->ui, "%s", message.text);
    career->tally = bests_tally(&career->bests);
    for (int32_t i = 0; i < career->bests.count && shell_session(shell); i++) {
        const PersonalBest *best = &career->bests.items[i];
        session_raise_best(shell_session(shell), best->hash, best->values[AIM_TIME], best->values[AIM_LOOT]);
    }
}

static void take_welcome(Shell *shell, const WelcomeMessage *welcome) {
    PlayerCareer *career = &shell->user.career;
    for (const LevelEntry *level = welcome->levels; level < welcome->levels + welcome->level_count; level++)
        if (!MODES[level->mode]->shared) bests_add_hearsay(&career->bests, level);
    for (int32_t i = 0; i < welcome->former_count; i++) career_add_former(career, welcome->former[i]);
    career->asked_run = 0;
    career_keep(shell);
}

// A player's copy of one of the game's own levels has that level's hash, and medals of its author's choosing.
static bool is_published_copy(const Shell *shell, const LevelEntry *level) {
    const PersonalBest *kept = bests_find(&shell->user.career.bests, level->hash);
    return name_is_code(level->id) && !entry_find(session_welcome(shell_session(shell)), level->id) &&
           (level->built_in || (kept && kept->built_in));
}

static void take_finish(Shell *shell, const Finish *finish) {
    PlayerCareer *career = &shell->user.career;
    if (is_published_copy(shell, &finish->level)) {
        replay_free(finish->replay);
        return;
    }
    const PersonalBest *before = bests_find(&career->bests, finish->level.hash);
    career->before = before ? *before : (PersonalBest){0};
    career->latest = best_on(&finish->level, finish->replay->head.ticks, finish->replay->head.loot);
    bests_add_run(&career->bests, &finish->level, finish->replay);
    replay_free(finish->replay);
    career_keep(shell);
}

static bool has_ghost_of(const Bests *bests, const LevelEntry *level) {
    Replay *ghost = bests_ghost(bests, level->hash, &(Error){0});
    bool has = ghost && ghost->head.ticks <= level->best_ticks;
    replay_free(ghost);
    return has;
}

// A best from before the profile kept them, or from another computer, has its replay on the server.
static void fetch_ghost(Shell *shell, Session *session) {
    PlayerCareer *career = &shell->user.career;
    const GameView *view = session_game(session);
    // A screen above may be fetching a replay of its own, and the session has room for one.
    if (!view || stack_top(&shell->stack)->state != shell->game) {
        career->asked_run = 0;
        return;
    }
    uint64_t run = view->info.best_run;
    const LevelEntry *level = entry_find(session_welcome(session), view->info.level_id);
    if (!level) level = &view->info.entry;
    if (run == 0 || run == career->had_run || MODES[view->info.mode]->shared ||
        level->hash != view->level->hash || is_published_copy(shell, level))
        return;
    if (career->asked_run != run && has_ghost_of(&career->bests, level))
        career->had_run = run;
    else if (career->asked_run != run)
        session_ask_replay(session, career->asked_run = run);
    Replay *replay = career->asked_run == run ? session_take_replay(session) : NULL;
    if (!replay) return;
    career->had_run = run;
    if (replay->head.outcome == OUTCOME_WON && replay->head.mode == view->info.mode &&
        replay->level->hash == level->hash &&
        replay_verify(replay, view->level, shell->scratch, &(Error){0})) {
        bests_add_run(&career->bests, level, replay);
        career_keep(shell);
    }
    replay_free(replay);
}

static void tell_of_garments(Shell *shell) {
    enum { MOST_NAMED = 4 };
    static const char *const KINDS[RACK_COUNT] = {
        [RACK_HAT] = "", [RACK_COLOUR] = " clothes", [RACK_TRAIL] = " trail"};
    PlayerCareer *career = &shell->user.career;
    char names[NOTE_SIZE] = "";
    int count = 0;
    for (Rack rack = 0; rack < RACK_COUNT; rack++)
        for (const Garment *garment = wardrobe()->racks[rack]; garment->name; garment++) {
            if (!garment_earned(garment, &career->tally) || garment_earned(garment, &career->told) ||
                ++count > MOST_NAMED)
                continue;
            size_t length = strlen(names);
            snprintf(names + length, sizeof names - length, "%s%s%s", count > 1 ? ", " : "", garment->name,
                     KINDS[rack]);
        }
    career->told = career->tally;
    career->untold_seconds = 0;
    if (count == 0) return;
    ui_toast(&shell->ui, "★ New in your wardrobe: %s%s", names, count > MOST_NAMED ? " and more" : "");
    audio_cue(shell->media.audio, CUE_UNLOCK);
}

void career_update(Shell *shell) {
    PlayerCareer *career = &shell->user.career;
    Session *session = shell_session(shell);
    if (session) {
        session_set_outfit(session, career_outfit(shell));
        if (shell->connection.welcome_is_new) take_welcome(shell, session_welcome(session));
        for (Finish finish; session_next_finish(session, &finish);) take_finish(shell, &finish);
        fetch_ghost(shell, session);
    }
    if (memcmp(&career->tally, &career->told, sizeof(Tally)) == 0) return;
    career->untold_seconds += shell->seconds;
    if (career->untold_seconds > TELLING_DELAY_SECONDS && shell->ui.toast_seconds <= 0)
        tell_of_garments(shell);
}

Replay *career_ghost(Shell *shell, const Level *level) {
    Error error;
    Replay *replay = bests_ghost(&shell->user.career.bests, level->hash, &error);
    if (error.text[0])
        ui_toast(&shell->ui, "Your ghost cannot be read, but your time is kept. %s", error.text);
    return replay;
}

bool career_improved(const PlayerCareer *career, const ResultMessage *result, Aim aim) {
    const PersonalBest *latest = &career->latest, *before = &career->before;
    bool is_latest =
        latest->values[AIM_TIME] == result->ticks && strcmp(latest->level_id, result->level_id) == 0;
    return !is_latest || before->hash == 0 || aim_beats(aim, latest->values[aim], before->values[aim]);
}

Outfit career_outfit(const Shell *shell) {
    return outfit_earned(wardrobe(), shell->user.settings.outfit, &shell->user.career.tally);
}
