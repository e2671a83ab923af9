// Any text as a pasted link, and as a parameter that must come back from one unchanged.
#include "shared/base/href.h"

#include <assert.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char text[2 * sizeof(Href)] = "", value[sizeof(Href)] = "";
    memcpy(text, data, size < sizeof text ? size : sizeof text - 1);
    link_find(text, "a", value, 8);
    assert(strlen(value) < 8);
    Href link = link_to("https://a.example/play/");
    link_add(&link, "room", text);
    if (text[0] != '\0' && !link_is_full(&link))
        assert(link_find(link.text, "room", value, sizeof value) && strcmp(value, text) == 0);
    return 0;
}
