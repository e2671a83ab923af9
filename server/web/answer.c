#include "server/web/answer.h"

#include <stdlib.h>
#include <string.h>

#include "server/web/routes.h"

#define HTML "text/html; charset=utf-8"
#define JSON "application/json"
#define TEXT "text/plain; charset=utf-8"
#define CSV "text/csv; charset=utf-8"
#define DOWNLOAD "application/octet-stream"
#define CONTENT_POLICY                                                                            \
    "default-src 'none'; style-src 'self'; img-src 'self'; form-action 'self'; base-uri 'self'; " \
    "frame-ancestors 'none'"
// The game may join any server by its address.
#define PLAY_POLICY                                                                                         \
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; "                \
    "connect-src 'self' ws: wss:; object-src 'none'; form-action 'none'; base-uri 'none'; frame-ancestors " \
    "'none'"

enum { CSV_BLOCK_BYTES = 16 << 10 };

typedef enum {
    ROUTE_COVERED, // by the password
    ROUTE_STATUS,  // says less to those who give none
    ROUTE_DRESS,   // the same on every server, and needed by the page that asks for the password
    ROUTE_MONITOR, // small, and answered to anyone, however busy the server is
    ROUTE_PLAY,    // likewise, since it holds no memory; the game asks for the password itself
} RouteKind;

typedef struct {
    const char *path; // a last * stands for anything
    bool (*serve)(Request *request);
    const char *type;
    RouteKind kind;
} WebRoute;

// Pages are all at the top, so that one relative link is right on any of them.
static const WebRoute ROUTES[] = {
    {"/", page_home, HTML, ROUTE_COVERED},
    {"/boards", page_boards, HTML, ROUTE_COVERED},
    {"/players", page_players, HTML, ROUTE_COVERED},
    {"/player", page_player, HTML, ROUTE_COVERED},
    {"/levels", page_levels, HTML, ROUTE_COVERED},
    {"/level", page_level, HTML, ROUTE_COVERED},
    {"/cups", page_cups, HTML, ROUTE_COVERED},
    {"/cup", page_cup, HTML, ROUTE_COVERED},
    {"/boards.csv", serve_csv, CSV, ROUTE_COVERED},
    {"/cup.csv", serve_cup_csv, CSV, ROUTE_COVERED},
    {"/level.tmx", serve_map, DOWNLOAD, ROUTE_COVERED},
    {"/tileset.tsx", serve_tileset, DOWNLOAD, ROUTE_DRESS},
    {"/tileset.png", serve_tileset, "image/png", ROUTE_DRESS},
    {"/replay", serve_replay, DOWNLOAD, ROUTE_COVERED},
    {"/level.svg", serve_picture, "image/svg+xml", ROUTE_COVERED},
    {"/style.css", serve_style, "text/css; charset=utf-8", ROUTE_DRESS},
    {"/art", serve_art, "image/png", ROUTE_DRESS},
    {"/api/status", api_status, JSON, ROUTE_STATUS},
    {"/api/levels", api_levels, JSON, ROUTE_COVERED},
    {"/api/boards", api_boards, JSON, ROUTE_COVERED},
    {"/api/player", api_player, JSON, ROUTE_COVERED},
    {"/api/published", api_published, JSON, ROUTE_COVERED},
    {"/api/level", api_level, JSON, ROUTE_COVERED},
    {"/api/cups", api_cups, JSON, ROUTE_COVERED},
    {"/api/cup", api_cup, JSON, ROUTE_COVERED},
    {"/play", redirect_to_play, TEXT, ROUTE_PLAY},
    {"/play/server.json", api_play_server, JSON, ROUTE_PLAY},
    {"/play/*", serve_play, NULL, ROUTE_PLAY},
    {"/healthz", serve_health, TEXT, ROUTE_MONITOR},
    {"/livez", serve_liveness, TEXT, ROUTE_MONITOR},
    {"/readyz", serve_readiness, TEXT, ROUTE_MONITOR},
    {"/metrics", serve_metrics, "text/plain; version=0.0.4; charset=utf-8", ROUTE_MONITOR},
};

static bool text_refusal(Request *request) {
    fprintf(request->out, "%s\n", request->refusal.text);
    return true;
}

static const WebRoute PAGE_REFUSAL = {"", page_refusal, HTML, ROUTE_COVERED},
                      TEXT_REFUSAL = {"", text_refusal, TEXT, ROUTE_COVERED},
                      API_REFUSAL = {"", api_refusal, JSON, ROUTE_COVERED};

static bool is_api(const Request *request) {
    return strncmp(request->path, "/api/", strlen("/api/")) == 0;
}

static bool route_fits(const WebRoute *route, const char *path) {
    size_t size = strcspn(route->path, "*");
    return strncmp(route->path, path, size) == 0 && (route->path[size] == '*' || path[size] == '\0');
}

static const WebRoute *find_route(Request *request, PasswordGate *gate, const char *method, bool overloaded) {
    const WebRoute *route = ROUTES, *end = ROUTES + COUNT_OF(ROUTES);
    while (route < end && !route_fits(route, request->path)) route++;
    bool allowed = true;
    if (request->site == NULL)
        allowed = REFUSE(request, HTTP_UNAVAILABLE, "the server is starting; try again soon");
    else if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0)
        allowed = REFUSE(request, HTTP_BAD_METHOD, "these pages can only be read");
    else if (route == end)
        allowed = REFUSE(request, HTTP_NOT_FOUND, "there is no such page");
    else if (overloaded && route->kind != ROUTE_MONITOR && route->kind != ROUTE_PLAY)
        allowed = REFUSE(request, HTTP_UNAVAILABLE, "too much is being downloaded; try again soon");
    else if (route->kind == ROUTE_COVERED || route->kind == ROUTE_STATUS)
        allowed = gate_admit(gate, request, route->kind == ROUTE_STATUS);
    return allowed ? route : NULL;
}

static bool run_route(const WebRoute *route, Request *request, char **body, size_t *size) {
    request->out = open_memstream(body, size);
    if (request->out == NULL) abort(); // out of memory
    bool served = route->serve(request);
    fclose(request->out);

    return served;
}

static ssize_t read_export(void *export, uint64_t position, char *buffer, size_t size) {
    (void)position;
    ssize_t got = export_read(export, buffer, size);
    return got > 0 ? got : got == 0 ? MHD_CONTENT_READER_END_OF_STREAM : MHD_CONTENT_READER_END_WITH_ERROR;
}

static void free_export(void *export) {
    export_free(export);
}

static void add_file_headers(struct MHD_Response *response, const Request *request) {
    char tag[32];
    snprintf(tag, sizeof tag, "\"%s\"", id_to_text(request->file.stamp).text);
    MHD_add_response_header(response, "ETag", tag);
    MHD_add_response_header(response, "Vary", "Accept-Encoding");
    if (request->encoding != NULL) MHD_add_response_header(response, "Content-Encoding", request->encoding);
}

static void add_headers(struct MHD_Response *response, const Request *request, const WebRoute *route) {
    MHD_add_response_header(response, "Content-Type", request->file.open ? request->type : route->type);
    MHD_add_response_header(response, "Content-Security-Policy",
                            route->kind == ROUTE_PLAY ? PLAY_POLICY : CONTENT_POLICY);
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Referrer-Policy", "no-referrer");
    // Private even on an open site, which a reload may close.
    MHD_add_response_header(response, "Cache-Control",
                            request->immutable           ? "max-age=31536000, immutable"
                            : route->kind == ROUTE_DRESS ? "max-age=600"
                            : request->lasting           ? "private, max-age=600"
                                                         : "private, no-cache");
    if (request->file.open) add_file_headers(response, request);
    if (request->status == HTTP_FOUND) MHD_add_response_header(response, "Location", request->location.text);
    if (request->status == HTTP_UNAUTHORIZED)
        MHD_add_response_header(
            response, "WWW-Authenticate",
            "Basic realm=\"Undercrust: any name, and the server's password\", charset=\"UTF-8\"");
    if (request->status == HTTP_TOO_MANY) {
        char seconds[16];
        snprintf(seconds, sizeof seconds, "%d", GATE_GUESS_SECONDS);
        MHD_add_response_header(response, "Retry-After", seconds);
    }
    if (request->status == HTTP_BAD_METHOD) MHD_add_response_header(response, "Allow", "GET, HEAD");
    if (request->status == HTTP_OK && request->download[0] != '\0') {
        char disposition[sizeof request->download + 32];
        snprintf(disposition, sizeof disposition, "attachment; filename=\"%s\"", request->download);
        MHD_add_response_header(response, "Content-Disposition", disposition);
    }
}

struct MHD_Response *answer(Request *request, PasswordGate *gate, const char *method, bool overloaded,
                            size_t *memory) {
    char *body = NULL;
    request->status = HTTP_OK;
    const WebRoute *route = find_route(request, gate, method, overloaded);
    if (route == NULL || !run_route(route, request, &body, memory)) {
        if (request->status == HTTP_OK)
            (void)REFUSE(request, HTTP_UNAVAILABLE, "the scores cannot be read just now");
        free(body);
        body = NULL;
        route = is_api(request) ? &API_REFUSAL : request->site == NULL ? &TEXT_REFUSAL : &PAGE_REFUSAL;
        run_route(route, request, &body, memory);
    }
    free(request->courses);
    struct MHD_Response *response;
    if (request->export != NULL) {
        free(body);
        *memory = export_memory(request->export);
        response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, CSV_BLOCK_BYTES, read_export,
                                                     request->export, free_export);
    } else if (request->file.open) {
        free(body);
        response = os_download_response(&request->file);
    } else {
        response = MHD_create_response_from_buffer(*memory, body, MHD_RESPMEM_MUST_FREE);
    }
    add_headers(response, request, route);
    return response;
}
