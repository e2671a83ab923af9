#include "server/core/points.h"

static const int32_t BONUSES[] = {3, 1}; // for the first places

static bool is_here(const Room *room, const Score *score) {
    FOR_EACH_MEMBER (member, room)
        if (member_takes_part(member) && key_equal(&member->client->key, &score->key)) return true;
    return false;
}

// In a full table a newcomer has the row of the last of those who have left.
static Score *score_of(Points *points, const Member *member) {
    const Client *client = member->client;
    Score *score = points->scores, *end = score + points->count;
    while (score < end && !key_equal(&score->key, &client->key)) score++;
    if (score == end) {
        if (points->count < STANDINGS_MAX_ROWS)
            points->count++;
        else
            do score--;
            while (is_here(member->room, score));
        *score = (Score){.key = client->key, .turn = member->turn};
    }
    TEXT_COPY(score->row.name, client->name.shown);
    score->row.outfit = client->outfit;
    score->row.outfit.items[RACK_COLOUR] = member->colour;
    if (!mode_keeps_character(member->room->mode)) score->row.character = member->character;
    return score;
}

void points_begin_round(Points *points, const Room *room) {
    for (Score *score = points->scores; score < points->scores + points->count; score++) {
        score->merit = 0;
        score->seated = score->rested = false;
    }
    FOR_EACH_MEMBER (member, room)
        if (member_takes_part(member))
            score_of(points, member)->rested = member->waits && !member->client->bot;
}

void points_enter(Points *points, Member *member) {
    if (member_takes_part(member)) member->turn = score_of(points, member)->turn;
}

void points_note(Points *points, const Member *member) {
    if (!member_takes_part(member)) return;
    Score *score = score_of(points, member);
    score->turn = member->turn;
    if (!member_plays(member)) return;
    int32_t merit = member->room->class->merit(member->room->game, member);
    score->merit = int_max(score->merit, merit);
    score->seated = true;
}

// Of five players the first has 5 + 3, the second 4 + 1, and the rest 3, 2 and 1. Equals share the better
// place. Gives the mean, to the nearest point.
static int32_t award_places(Points *points) {
    Score *end = points->scores + points->count;
    int32_t field = 0, total = 0;
    for (const Score *score = points->scores; score < end; score++) field += score->seated;
    for (Score *score = points->scores; score < end; score++) {
        if (!score->seated) continue;
        score->row.part = ROUND_NO_RESULT;
        if (score->merit == 0) continue;
        int32_t ahead = 0;
        for (const Score *other = points->scores; other < end; other++) ahead += other->merit > score->merit;
        score->row.part = ROUND_PLACED;
        score->row.round_place = ahead + 1;
        score->row.gained = field - ahead + (ahead < COUNT_OF(BONUSES) ? BONUSES[ahead] : 0);
        score->wins += ahead == 0;
        total += score->row.gained;
    }
    return field > 0 ? (total + field / 2) / field : 0;
}

static bool leads(const Score *one, const Score *other) {
    return one->row.points != other->row.points ? one->row.points > other->row.points
                                                : one->wins > other->wins;
}

static void sort(Points *points) {
    Score *scores = points->scores;
    for (int32_t i = 0; i < points->count; i++) {
        Score score = scores[i];
        score.row.former_row = i;
        int32_t at = i;
        for (; at > 0 && leads(&score, &scores[at - 1]); at--) scores[at] = scores[at - 1];
        scores[at] = score;
    }
    for (int32_t i = 0; i < points->count; i++)
        scores[i].row.place = i == 0 || leads(&scores[i - 1], &scores[i]) ? i + 1 : scores[i - 1].row.place;
}

void points_end_round(Points *points, const Room *room, bool counts) {
    FOR_EACH_MEMBER (member, room) points_note(points, member);
    Score *end = points->scores + points->count;
    for (Score *score = points->scores; score < end; score++) {
        score->row.gained = score->row.round_place = 0;
        score->row.part = ROUND_MISSED;
    }
    int32_t mean = counts ? award_places(points) : 0;
    for (Score *score = points->scores; score < end; score++) {
        score->row.gone = !is_here(room, score);
        if (counts && score->rested && !score->seated && !score->row.gone) {
            score->row.part = ROUND_SAT_OUT;
            score->row.gained = mean;
        }
        score->row.points += score->row.gained;
    }
    sort(points);
}
