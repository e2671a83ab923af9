#include "shared/import/os_path.h"

#include <stdlib.h>
#include <string.h>

Path os_path_resolved(const char *path) {
    Path resolved;
    if (realpath(path, resolved.text) != NULL) return resolved;
    Path parent = path_parent(path);
    if (strcmp(parent.text, path) == 0) return parent;
    return path_join(os_path_resolved(parent.text).text, path_name(path));
}

Path os_path_between(const char *from, const char *to) {
    Path start = path_join(os_path_resolved(from).text, ""), end = path_join(os_path_resolved(to).text, "");
    size_t shared = 0;
    for (size_t i = 0; start.text[i] != '\0' && start.text[i] == end.text[i]; i++)
        if (start.text[i] == '/') shared = i + 1;
    Path way = path_join("", end.text + shared);
    for (const char *rest = start.text + shared; *rest != '\0'; rest++)
        if (*rest == '/' && rest[-1] != '/') way = path_join("..", way.text);
    if (way.text[0] != '\0') way.text[strlen(way.text) - 1] = '\0';
    return way;
}
