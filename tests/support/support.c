#include "tests/support/support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char scratch_root[] = "/tmp/undercrust-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch_root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

Path scratch_folder(void) {
    static bool made;
    if (!made) {
        assert_non_null(mkdtemp(scratch_root));
        atexit(remove_scratch);
        made = true;
    }
    Path folder = path_join(scratch_root, "XXXXXX");
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

static void copy_file(void *context, const char *relative) {
    const char *const *folders = context;
    Path to = path_join(folders[1], relative);
    Error error;
    if (!os_make_folder(path_parent(to.text).text, &error) ||
        !os_copy_file(path_join(folders[0], relative).text, to.text, &error))
        fail_msg("%s", error.text);
}

void copy_folder(const char *from, const char *to) {
    Error error;
    if (!os_walk(from, copy_file, (const char *[]){from, to}, &error)) fail_msg("%s", error.text);
}

Path reference_path(const char *relative) {
    const char *root = getenv("UNDERCRUST_REFERENCE");
    if (root == NULL || root[0] == '\0') {
        puts("skipped: UNDERCRUST_REFERENCE is not set");
        exit(EXIT_SKIPPED);
    }
    return path_join(root, relative);
}

Level *level_from_text(Mode mode, const char *rows) {
    static const char TERRAIN_MARKS[TERRAIN_COUNT + 1] = " #~^-HA%<>!Gw{}([])";
    static const char OBJECT_MARKS[OBJECT_LIMIT + 1] = "SFKX/URb*+aW|x=MCD123csTgpNBVOeodhumktYQE";
    int32_t width = (int32_t)strcspn(rows, "\n"), height = (int32_t)strlen(rows) / (width + 1);
    assert_int_equal(strlen(rows), (size_t)(height * (width + 1)));
    Error error;
    Level *level = level_create(mode, width, height, &error);
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++) {
            char mark = rows[y * (width + 1) + x];
            const char *terrain = strchr(TERRAIN_MARKS, mark), *object = strchr(OBJECT_MARKS, mark);
            if (terrain != NULL) level->terrain[y * width + x] = (uint8_t)(terrain - TERRAIN_MARKS);
            if (object != NULL)
                level_add(level, level_object((ObjectKind)(object - OBJECT_MARKS), (Cell){x, y}));
        }
    if (!level_seal(level, &error)) fail_msg("%s", error.text);
    return level;
}

bool text_contains(const char *text, const char *part) {
    return strstr(text, part) != NULL;
}
