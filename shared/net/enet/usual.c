#include "shared/net/enet/udp.h"

Net *net_listen(const NetListenDef *def, int64_t now_us, Error *error) {
    return udp_listen(def, now_us, error);
}

Net *net_connect(const NetConnectDef *def, int64_t now_us, Error *error) {
    return udp_connect(def, now_us, error);
}
