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

Link request_host(const Request *request) {
    const char *header = MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, "Host");
    Link host = link_to(header != NULL ? header : "");
    // It is shown in a command, so it must be nothing but a name.
    size_t size = 0;
    while (isalnum((unsigned char)host.text[size]) || host.text[size] == '.' || host.text[size] == '-')
        size++;
    host.text[size] = '\0';
    return size > 0 ? host : link_to("HOST");
}

void request_download(Request *request, const char *level, const char *label, const char *extension) {
    char stem[LEVEL_ID_SIZE + 32];
    snprintf(stem, sizeof stem, "%s-%s", level, label);
    for (char *c = stem; *c != '\0'; c++)
        if (!isalnum((unsigned char)*c)) *c = '-';
    snprintf(request->download, sizeof request->download, "%s%s", stem, extension);
}
