// Loading would take most of a test's time. So each sheet is read once, however many clients a program opens.
#include <SDL_image.h>

#include "client/audio/bank.h"
#include "client/view/aseprite.h"
#include "shared/base/memory.h"
#include "tests/loopback/client/wrapped.h"
#include "tests/support/support.h"

enum { MAX_FILES = 512 };

typedef struct {
    Path path;
    SDL_Surface *picture;
    Aseprite listing;
} KeptFile;

WRAPPED(IMG_Load);
WRAPPED(aseprite_read);
WRAPPED(bank_load);

static KeptFile *kept_file(const char *path) {
    static KeptFile files[MAX_FILES];
    int i = 0;
    while (files[i].path.text[0] && strcmp(files[i].path.text, path) != 0) assert_true(++i < MAX_FILES);
    TEXT_COPY(files[i].path.text, path);
    return &files[i];
}

SDL_Surface *wrap_IMG_Load(const char *file) {
    KeptFile *kept = kept_file(file);
    if (!kept->picture) kept->picture = real_IMG_Load(file);
    if (kept->picture) kept->picture->refcount++;
    return kept->picture;
}

bool wrap_aseprite_read(Aseprite *aseprite, const char *path, SDL_Point image, Error *error) {
    Aseprite *kept = &kept_file(path)->listing;
    if (!kept->tags && !real_aseprite_read(kept, path, image, error)) fail_msg("%s", error->text);
    *aseprite =
        (Aseprite){memory_copy(kept->tags, (size_t)kept->tag_count * sizeof(AsepriteTag)), kept->tag_count};
    for (AsepriteTag *tag = aseprite->tags; tag < aseprite->tags + aseprite->tag_count; tag++)
        tag->frames = memory_copy(tag->frames, (size_t)tag->frame_count * sizeof(AsepriteFrame));
    return true;
}

// Nothing here listens. The tests on driver.h alone decode the sounds, and play them.
void wrap_bank_load(Bank *bank, const char *folder) {
    bank_open(bank, folder);
}
