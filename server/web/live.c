#include "server/web/live.h"

#include <string.h>

#include "shared/base/hash.h"
#include "shared/base/memory.h"

Site *site_copy(const WebSite *from) {
    size_t size = sizeof(Site);
    for (int32_t i = 0; i < from->level_count; i++) size += sizeof(SiteLevel) + from->levels[i].pack.size;
    Site *site = memory_alloc(1, size);
    TEXT_COPY(site->name, from->name);
    TEXT_COPY(site->motd, from->motd);
    site->game_port = from->game_port;
    site->max_players = from->max_players;
    TEXT_COPY(site->password, from->password);
    site->locked = from->password[0] != '\0' && !from->open_site;
    TEXT_COPY(site->public_address, from->public_address);
    TEXT_COPY(site->play_folder.text,
              from->play_folder != NULL ? from->play_folder : os_shipped_path(PLAY_FOLDER).text);
    site->level_count = from->level_count;
    uint8_t *packs = (uint8_t *)(site->levels + site->level_count);
    for (int32_t i = 0; i < from->level_count; i++) {
        const WebLevel *source = &from->levels[i];
        SiteLevel *level = &site->levels[i];
        const char *title = source->level->look.title;
        TEXT_COPY(level->id, source->id);
        TEXT_COPY(level->title, title[0] != '\0' ? title : source->id);
        level->mode = source->level->mode;
        level->day = source->day;
        level->hash = source->level->hash;
        level->look = hash_bytes(0, source->pack.data, source->pack.size);
        memcpy(level->medals, source->level->look.medals, sizeof level->medals);
        level->pack = (Bytes){memcpy(packs, source->pack.data, source->pack.size), source->pack.size};
        packs += level->pack.size;
    }
    return site;
}

const SiteLevel *site_level(const Site *site, const char *id) {
    for (int32_t i = 0; i < site->level_count; i++)
        if (strcmp(site->levels[i].id, id) == 0) return &site->levels[i];
    return NULL;
}

LiveRooms *rooms_copy(const WebRoom *from, int32_t count) {
    size_t size = sizeof(LiveRooms);
    for (int32_t i = 0; i < count; i++) size += sizeof(LiveRoom) + (size_t)from[i].player_count * NAME_SIZE;
    LiveRooms *live = memory_alloc(1, size);
    char(*names)[NAME_SIZE] = (void *)(live->rooms + count);
    for (int32_t i = 0; i < count; i++) {
        const WebRoom *source = &from[i];
        live->players += source->player_count;
        if (source->secret) {
            live->private_rooms++;
            live->private_players += source->player_count;
            continue;
        }
        LiveRoom *room = &live->rooms[live->count++];
        *room = (LiveRoom){.mode = source->mode,
                           .phase = source->phase,
                           .player_count = source->player_count,
                           .players = names};
        TEXT_COPY(room->name, source->name);
        TEXT_COPY(room->level_id, source->level_id);
        for (int32_t p = 0; p < source->player_count; p++) TEXT_COPY(room->players[p], source->players[p]);
        names += source->player_count;
    }
    return live;
}

bool live_room_at(const LiveRooms *live, const WebCluster *cluster, int32_t index, LiveRoom *room) {
    if (index >= live->count + cluster->others.count) return false;
    if (index < live->count) {
        *room = live->rooms[index];
        return true;
    }
    const RoomEntry *entry = &cluster->others.rooms[index - live->count];
    *room = (LiveRoom){.mode = (Mode)entry->mode,
                       .phase = (RoomPhase)entry->phase,
                       .player_count = entry->players,
                       .server = entry->server};
    TEXT_COPY(room->name, entry->name);
    TEXT_COPY(room->level_id, entry->level_id);
    return true;
}

void mailbox_post(Mailbox *mailbox, void *block) {
    free(atomic_exchange(&mailbox->posted, block));
}

const void *mailbox_read(Mailbox *mailbox) {
    void *posted = atomic_exchange(&mailbox->posted, NULL);
    if (posted != NULL) {
        free(mailbox->taken);
        mailbox->taken = posted;
    }
    return mailbox->taken;
}

void mailbox_empty(Mailbox *mailbox) {
    mailbox_post(mailbox, NULL);
    free(mailbox->taken);
    mailbox->taken = NULL;
}
