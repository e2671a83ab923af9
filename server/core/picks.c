// Where a room may go, by vote or by playlist.
#include <string.h>

#include "server/core/room.h"

bool course_is_open(const Course *course, const Client *client, Error *error) {
    int32_t needed = course_clears_needed(course), clears = client->account->stored.gear.clears;
    return clears >= needed || error_set(error, "%s opens after %d cleared dungeons, and you have %d.",
                                         course->level->look.title, needed, clears);
}

bool rotation_holds(const char *rotation, const char *id) {
    for (const char *at = rotation; *at != '\0'; at += strcspn(at, ",")) {
        at += strspn(at, ", \t");
        if (strncmp(at, id, strlen(id)) != 0) continue;
        const char *rest = at + strlen(id);
        rest += strspn(rest, " ");
        if (*rest == ',' || *rest == '\0') return true;
    }
    return false;
}

bool pick_renew(Pick *pick, const Catalog *catalog) {
    Course *course = catalog_course(catalog, pick->course->id);
    if (course == NULL) return false;
    course_share(course);
    course_release(pick->course);
    pick->course = course;
    return true;
}

Pick room_pick_of(const Room *room, Course *course) {
    Mode own = course->level->mode;
    return (Pick){course, mode_plays_on(MODES[room->mode], own) ? room->mode : own};
}

static bool room_can_play(const Room *room, Pick pick, Error *error) {
    if (MODES[pick.mode] == NULL || !mode_plays_on(MODES[pick.mode], pick.course->level->mode))
        return error_set(error, "This room cannot play '%s' in that mode.", pick.course->id);
    FOR_EACH_MEMBER (member, room)
        if (!client_can_play(member->client, (int32_t)pick.mode, error))
            return error_set(error, "This room cannot play %s: %s has another version of it.",
                             MODES[pick.mode]->title, member->client->name.shown);
    return true;
}

bool room_may_play(const Room *room, Pick pick, Error *error) {
    if (room_voting(room) == VOTING_OFF)
        return error_set(error, "This server chooses the levels of its public rooms.");
    if (room_voting(room) == VOTING_ROTATION && strcmp(pick.course->id, room->course->id) != 0 &&
        !rotation_holds(room->context->settings->rotation, pick.course->id))
        return error_set(error, "Public rooms here keep to the rotation, and %s is not in it.",
                         course_title(pick.course));
    return room_can_play(room, pick, error);
}

bool room_pick(const Client *client, const char *level_id, int32_t mode, Pick *pick, Error *error) {
    const Room *room = client->member->room;
    Course *course = catalog_course(room->context->catalog, level_id);
    if (course == NULL) {
        error_set(error, "This room cannot play '%s': the server has no such level.", level_id);
        return false;
    }
    *pick = mode >= 0 ? (Pick){course, (Mode)mode} : room_pick_of(room, course);
    return room_may_play(room, *pick, error) &&
           (strcmp(course->id, room->course->id) == 0 || course_is_open(course, client, error));
}

Pick room_same_again(const Room *room) {
    const Catalog *catalog = room->context->catalog;
    Course *same = catalog_course(catalog, room->course->id);
    Pick other = {room->course, room->mode};
    if (room->practice) return other;
    if (same != NULL && room_can_play(room, room_pick_of(room, same), &(Error){0}))
        return room_pick_of(room, same);
    for (int32_t i = 0; i < catalog->count; i++) {
        Pick pick = room_pick_of(room, catalog->courses[i]);
        if (course_clears_needed(pick.course) > 0 || !room_can_play(room, pick, &(Error){0})) continue;
        if (pick.mode == room->mode) return pick;
        if (other.course == room->course) other = pick;
    }
    return other;
}
