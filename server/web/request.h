// One HTTP request, as a route sees it. All that it points to is lent for the length of the route's call.
#pragma once

#include "server/store/browse.h"
#include "server/web/live.h"
#include "server/web/markup.h"
#include "server/web/os_download.h"

enum {
    HTTP_OK = 200,
    HTTP_FOUND = 302,
    HTTP_NOT_MODIFIED = 304,
    HTTP_BAD_REQUEST = 400,
    HTTP_UNAUTHORIZED = 401,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_TOO_MANY = 429,
    HTTP_UNAVAILABLE = 503
};

typedef struct CsvExport CsvExport;

typedef struct {
    struct MHD_Connection *connection;
    const char *path;
    Sender sender;
    Address address; // where the site listens
    bool admitted;   // the site is open, or the visitor has given its password
    Store *store;
    const Site *site; // NULL until the first is published, and then no route runs
    const LiveRooms *rooms;
    const WebCluster *cluster;
    const WebMetrics *metrics;
    int64_t since_beat_us; // negative while the tick sleeps
    bool has_play;         // once catalogue_load() has run: the browser client is there
    StoredCourse *courses; // likewise
    int32_t course_count;
    SiteLevel
        guests[PLACINGS_MAX_PUBLISHED]; // the published levels among them that can be played; without packs
    int32_t guest_count;

    FILE *out;
    CsvExport *export;                 // sent in place of `out`, by a route that sets it
    Download file;                     // likewise
    const char *type, *encoding;       // of that file; the second is NULL where it is not packed
    bool immutable;                    // its name changes when it does
    Href location;                     // with HTTP_FOUND
    char download[LEVEL_ID_SIZE + 64]; // a file name, for what is to be saved
    bool lasting;                      // a browser may keep the answer for a while
    uint32_t status;
    Error refusal; // for the visitor
    Error trouble; // the store's, which is for the host's log alone
} Request;

// A parameter of the query; empty where there is none.
const char *request_text(const Request *request, const char *name);
// Leaves `*value` alone where there is no such parameter.
bool request_number(Request *request, const char *name, int32_t min, int32_t max, int32_t *value);
bool request_id(Request *request, const char *name, uint64_t *id);
// Empty where there is none.
const char *request_header(const Request *request, const char *name);
// What the visitor types to join the game: HOST or HOST:PORT.
Href request_game_address(const Request *request);
// A page's whole URL, as the visitor would reach it through any proxy.
Href request_url(const Request *request, const char *page);
// Who is playing is for those who could join them.
bool request_sees_rooms(const Request *request);
// Offers the answer as a file called LEVEL-LABEL.EXTENSION.
void request_download(Request *request, const char *level, const char *label, const char *extension);

// Gives false, so that a route can end with it. A route that fails without it has had trouble.
#define REFUSE(request, code, ...) \
    ((request)->status = (code), error_set(&(request)->refusal, __VA_ARGS__), false)
