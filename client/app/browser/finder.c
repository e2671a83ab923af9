#include "client/app/browser/finder.h"

#include "client/app/browser/page.h"
#include "client/app/own_server.h"
#include "shared/base/memory.h"
#include "shared/net/memory/memory_net.h"
#include "shared/net/websocket/websocket.h"

typedef struct {
    OwnServer *own;
    FoundServer result;
} ServerSearch;

static void spell(char address[SERVER_ADDRESS_SIZE]) {
    char kept[SERVER_ADDRESS_SIZE];
    page_spell_address(address, kept, sizeof kept);
    if (kept[0]) memcpy(address, kept, sizeof kept);
}

// The browser looks names up itself, so the Address only stands for the text.
static void find_remote(FoundServer *result, const char *typed) {
    page_spell_address(typed, result->name, sizeof result->name);
    result->found =
        result->name[0] ||
        error_set(&result->error, "\"%s\" is neither a server's address nor a link to its site", typed);
    if (!result->found) return;
    result->connect = websocket_connect;
    result->address.port = page_number_address(result->name);
    result->advice = page_is_secure() ? "its site has HTTPS, as this page does" : "its site is open to you";
    page_link_to(result->name, result->page, sizeof result->page);
}

static void *start(const Destination *destination, const Profile *profile) {
    ServerSearch *search = memory_alloc(1, sizeof *search);
    if (destination->kind == SERVER_REMOTE)
        find_remote(&search->result, destination->address);
    else
        search->own = own_server_create(&(OwnServerDef){.profile = profile}, &search->result.error);
    return search;
}

static const FoundServer *update(void *context, int64_t now_us) {
    ServerSearch *search = context;
    FoundServer *result = &search->result;
    if (!search->own) return result;
    if (!result->connect) {
        result->connect = memory_net_connect;
        result->found = own_server_listen(search->own, now_us, &result->address, &result->error);
    }
    own_server_update(search->own, now_us);
    return result;
}

static void end(void *context) {
    own_server_destroy(((ServerSearch *)context)->own);
    free(context);
}

const ServerFinder BROWSER_FINDER = {start, update, end, spell};
