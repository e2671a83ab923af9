#include "server/web/proxy.h"

#include <microhttpd.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "shared/base/fixed.h"
#include "shared/base/text.h"
#include "shared/net/websocket/native/os_tcp.h"

#define SEPARATORS ", \t"

static bool add_network(Proxies *proxies, const char *text, int length, Error *error) {
    if (proxies->count == MAX_PROXIES) return error_set(error, "there may be %d at most", MAX_PROXIES);
    char word[64], *rest = word;
    bool fits = snprintf(word, sizeof word, "%.*s", length, text) < (int)sizeof word;
    strsep(&rest, "/");
    int32_t most = strchr(word, ':') != NULL ? 128 : 32, bits = most;
    if (!fits || !ip_from_text(word, &proxies->networks[proxies->count].ip) ||
        (rest != NULL && !text_to_int(rest, 0, most, &bits)))
        return error_set(error, "'%.*s' is not an address such as 127.0.0.1, or a network such as 10.0.0.0/8",
                         length, text);
    proxies->networks[proxies->count++].bits = 128 - most + bits;
    return true;
}

bool proxies_parse(const char *text, Proxies *proxies, Error *error) {
    proxies->count = 0;
    for (text += strspn(text, SEPARATORS); *text != '\0'; text += strspn(text, SEPARATORS)) {
        size_t length = strcspn(text, SEPARATORS);
        if (!add_network(proxies, text, (int)length, error)) return false;
        text += length;
    }
    return true;
}

static bool start_alike(uint64_t a, uint64_t b, int32_t bits) {
    return bits <= 0 || (a ^ b) >> (64 - int_min(bits, 64)) == 0;
}

bool proxies_include(const Proxies *proxies, Ip ip) {
    for (int32_t i = 0; i < proxies->count; i++) {
        Ip network = proxies->networks[i].ip;
        int32_t bits = proxies->networks[i].bits;
        if (start_alike(network.high, ip.high, bits) && start_alike(network.low, ip.low, bits - 64))
            return true;
    }
    return false;
}

bool forwarded_address(const char *header, Ip *ip) {
    const char *comma = strrchr(header, ',');
    HostPort place;
    return address_parse(comma != NULL ? comma + 1 : header, &place, &(Error){0}) &&
           ip_from_text(place.host, ip);
}

static enum MHD_Result note_header(void *context, enum MHD_ValueKind kind, const char *name,
                                   const char *value) {
    (void)kind;
    const char **name_and_value = context;
    if (strcasecmp(name, name_and_value[0]) == 0 && value != NULL) name_and_value[1] = value;
    return MHD_YES;
}

// Some proxies add a line of their own below the visitor's, and the library's look-up gives the first.
const char *header_of(struct MHD_Connection *connection, const char *name) {
    const char *name_and_value[] = {name, ""};
    MHD_get_connection_values(connection, MHD_HEADER_KIND, note_header, (void *)name_and_value);
    return name_and_value[1];
}

bool ip_is_nearby(Ip ip) {
    Proxies nearby;
    proxies_parse("127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 ::1 fc00::/7", &nearby, &(Error){0});
    return proxies_include(&nearby, ip);
}

Sender sender_of(struct MHD_Connection *connection, const Proxies *proxies) {
    Sender sender = {
        .address = address_from_system(
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr)};
    sender.proxied = proxies_include(proxies, sender.address.host);
    sender.forwarded =
        sender.proxied && forwarded_address(header_of(connection, "X-Forwarded-For"), &sender.address.host);
    return sender;
}
