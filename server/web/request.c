#include "server/web/request.h"

#include <ctype.h>
#include <microhttpd.h>
#include <string.h>

const char *request_text(const Request *request, const char *name) {
    const char *value = MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
    return value != NULL ? value : "";
}

bool request_number(Request *request, const char *name, int32_t min, int32_t max, int32_t *value) {
    const char *text = request_text(request, name);
    return text[0] == '\0' || text_to_int(text, min, max, value) ||
           REFUSE(request, HTTP_BAD_REQUEST, "%s must be a whole number from %d to %d", name, min, max);
}

bool request_id(Request *request, const char *name, uint64_t *id) {
    const char *text = request_text(request, name);
    return text[0] == '\0' || id_from_text(text, id) ||
           REFUSE(request, HTTP_BAD_REQUEST, "%s must be 16 hexadecimal digits", name);
}

const char *request_header(const Request *request, const char *name) {
    return header_of(request->connection, name);
}

static const char *proxy_header(const Request *request, const char *name) {
    return request->sender.proxied ? request_header(request, name) : "";
}

// The leading letters, digits and `marks`: what a header says goes into a command or a spreadsheet's cell.
static int plain_length(const char *text, const char *marks) {
    int size = 0;
    while (size < ADDRESS_TEXT_MAX && text[size] != '\0' &&
           (isalnum((unsigned char)text[size]) || strchr(marks, text[size]) != NULL))
        size++;
    return size;
}

static const char *host_header(const Request *request) {
    const char *forwarded = proxy_header(request, "X-Forwarded-Host");
    return forwarded[0] != '\0' ? forwarded : request_header(request, "Host");
}

Href request_game_address(const Request *request) {
    const Site *site = request->site;
    if (strchr(site->public_address, ':') != NULL) return link_to(site->public_address);
    const char *host = site->public_address[0] != '\0' ? site->public_address : host_header(request);
    if (plain_length(host, ".-_") == 0) host = "HOST";
    int size = host == site->public_address ? ADDRESS_TEXT_MAX : plain_length(host, ".-_");
    Href address;
    snprintf(address.text, sizeof address.text, "%.*s:%d", size, host, site->game_port);
    if (site->game_port == USUAL_PORT) address.text[strcspn(address.text, ":")] = '\0';
    return address;
}

Href request_url(const Request *request, const char *page) {
    AddressText own = address_to_text(request->address);
    const char *host = host_header(request), *prefix = proxy_header(request, "X-Forwarded-Prefix");
    if (plain_length(host, ".-_:[]") == 0) host = own.text;
    int prefix_size = prefix[0] == '/' ? plain_length(prefix, "/.-_~%") : 0;
    if (prefix_size > 0 && prefix[prefix_size - 1] == '/') prefix_size--;
    bool secure = strncmp(proxy_header(request, "X-Forwarded-Proto"), "https", strlen("https")) == 0;
    Href url;
    snprintf(url.text, sizeof url.text, "%s://%.*s%.*s/%s", secure ? "https" : "http",
             plain_length(host, ".-_:[]"), host, prefix_size, prefix, page);
    return url;
}

bool request_sees_rooms(const Request *request) {
    return request->site->locked ? request->admitted : request->site->password[0] == '\0';
}

void request_download(Request *request, const char *level, const char *label, const char *extension) {
    char stem[LEVEL_ID_SIZE + 32];
    snprintf(stem, sizeof stem, "%s-%s", level, label);
    for (char *c = stem; *c != '\0'; c++)
        if (!isalnum((unsigned char)*c)) *c = '-';
    snprintf(request->download, sizeof request->download, "%s%s", stem, extension);
}
