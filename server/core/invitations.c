// Which bots may enter a room. One that is not ranked costs everyone in a shared world their rank, so it
// comes only where the people want it.
#include <stdio.h>

#include "server/core/room.h"

static Member *inviter_of(const Room *room, uint64_t invitation) {
    FOR_EACH_MEMBER (member, room)
        if (invitation != 0 && member->invitation == invitation) return member;
    return NULL;
}

bool room_is_unranked(const Room *room) {
    bool unranked = room->had_unranked;
    FOR_EACH_MEMBER (member, room)
        unranked |= member_plays(member) && client_is_unranked(member->client, room->context->settings);
    return unranked && MODES[room->mode]->shared;
}

// In a public room, to add a bot is to agree to them, and it takes everyone.
static bool all_agree(Room *room, Member *inviter, Error *error) {
    bool asked_before = inviter->wants_bots;
    inviter->wants_bots = true;
    int32_t people = 0, willing = 0;
    FOR_EACH_MEMBER (member, room) {
        if (!member_plays(member)) break;
        if (member->client->invited) return true;
        people += !member->client->bot;
        willing += member->wants_bots;
    }
    if (room->secret || willing == people) return true;
    ChatMessage line = {0};
    snprintf(line.text, sizeof line.text,
             "%s wants bots, and so an unranked game. Add one to agree (%d of %d).",
             inviter->client->name.shown, willing, people);
    if (!asked_before) room_broadcast(room, MESSAGE_CHAT, &line);
    return error_set(error, "Bots make a game unranked, so in a public room everyone must add one first.");
}

bool room_admits_bot(Room *room, const Client *bot, const JoinMessage *join, Error *error) {
    if (bot->invited) {
        Member *inviter = inviter_of(room, join->invitation);
        return inviter != NULL ? all_agree(room, inviter, error)
                               : error_set(error, "Nobody in that room has invited this bot.");
    }
    bool among_bots = false;
    FOR_EACH_MEMBER (member, room)
        among_bots |= member_plays(member) && member->client->bot && !member->client->invited;
    return join->spectate != 0 || room->context->settings->rank_bots || !MODES[room->mode]->shared ||
           room->player_count == 0 || among_bots ||
           error_set(error,
                     "People are playing in that room, and this server would not rank them beside a bot.");
}
