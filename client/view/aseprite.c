#include "client/view/aseprite.h"

#include <jansson.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"

enum { MAX_FILE_BYTES = 8 << 20, MAX_FRAME_MS = 65535 };

typedef struct {
    const char *path;
    SDL_Point image;
    json_t *frames; // an array, whichever way the file has them
    json_t *slices;
    int frames_used;
    Error *error;
} AsepriteReader;

static bool read_rect(json_t *json, SDL_Rect *rect, SDL_Point limit) {
    return json_unpack(json, "{si si si si}", "x", &rect->x, "y", &rect->y, "w", &rect->w, "h", &rect->h) ==
               0 &&
           rect->x >= 0 && rect->y >= 0 && rect->w > 0 && rect->h > 0 && rect->w <= limit.x - rect->x &&
           rect->h <= limit.y - rect->y;
}

// The part of the document that a tag uses: its slice, or else all of it.
static bool read_bounds(const AsepriteReader *reader, const char *tag, int first, SDL_Rect *bounds) {
    const SDL_Point limit = {ASEPRITE_MAX_SIDE, ASEPRITE_MAX_SIDE};
    json_t *slice = json_object_get(reader->slices, tag);
    if (slice != NULL) return read_rect(json_object_get(json_array_get(slice, 0), "bounds"), bounds, limit);
    *bounds = (SDL_Rect){0};
    return json_unpack(json_array_get(reader->frames, (size_t)first), "{s{si si}}", "sourceSize", "w",
                       &bounds->w, "h", &bounds->h) == 0 &&
           bounds->w > 0 && bounds->h > 0 && bounds->w <= limit.x && bounds->h <= limit.y;
}

static bool read_frame(const AsepriteReader *reader, int index, SDL_Rect bounds, AsepriteFrame *frame) {
    json_t *json = json_array_get(reader->frames, (size_t)index);
    SDL_Rect source, placed, kept;
    if (!read_rect(json_object_get(json, "frame"), &source, reader->image))
        return error_set(reader->error, "%s: frame %d does not lie inside the %dx%d picture", reader->path,
                         index, reader->image.x, reader->image.y);
    json_int_t duration_ms = json_integer_value(json_object_get(json, "duration"));
    if (!read_rect(json_object_get(json, "spriteSourceSize"), &placed,
                   (SDL_Point){ASEPRITE_MAX_SIDE, ASEPRITE_MAX_SIDE}) ||
        duration_ms < 1 || duration_ms > MAX_FRAME_MS)
        return error_set(reader->error, "%s: frame %d needs a spriteSourceSize and a duration of 1 to %d ms",
                         reader->path, index, MAX_FRAME_MS);
    *frame = (AsepriteFrame){.ends_ms = (int)duration_ms};
    if (SDL_IntersectRect(&(SDL_Rect){placed.x, placed.y, source.w, source.h}, &bounds, &kept)) {
        frame->source =
            (SDL_Rect){source.x + kept.x - placed.x, source.y + kept.y - placed.y, kept.w, kept.h};
        frame->offset = (SDL_Point){kept.x - bounds.x, kept.y - bounds.y};
    }
    return true;
}

static bool read_tag(AsepriteReader *reader, json_t *json, AsepriteTag *tag) {
    const char *name, *direction = "forward";
    int first, last;
    SDL_Rect bounds;
    if (json_unpack(json, "{ss si si s?s}", "name", &name, "from", &first, "to", &last, "direction",
                    &direction) != 0 ||
        strlen(name) >= sizeof tag->name)
        return error_set(reader->error, "%s: a tag needs \"from\", \"to\" and a name of under %d bytes",
                         reader->path, ASEPRITE_NAME_SIZE);
    if (first < 0 || first > last || (size_t)last >= json_array_size(reader->frames))
        return error_set(reader->error, "%s: the tag \"%s\" has frames %d to %d, but there are %zu",
                         reader->path, name, first, last, json_array_size(reader->frames));
    if (!read_bounds(reader, name, first, &bounds))
        return error_set(reader->error, "%s: the tag \"%s\" has no usable sourceSize or slice", reader->path,
                         name);
    int span = last - first;
    bool reversed = strstr(direction, "reverse") != NULL, returns = strstr(direction, "pingpong") != NULL;
    TEXT_COPY(tag->name, name);
    tag->size = (SDL_Point){bounds.w, bounds.h};
    tag->frame_count = returns && span > 0 ? 2 * span : span + 1;
    reader->frames_used += tag->frame_count;
    if (reader->frames_used > ASEPRITE_MAX_FRAMES)
        return error_set(reader->error, "%s: its tags have over %d frames", reader->path,
                         ASEPRITE_MAX_FRAMES);
    tag->frames = memory_alloc((size_t)tag->frame_count, sizeof *tag->frames);
    for (int i = 0; i < tag->frame_count; i++) {
        int along = i <= span ? i : 2 * span - i;
        if (!read_frame(reader, reversed ? last - along : first + along, bounds, &tag->frames[i]))
            return false;
        if (i > 0) tag->frames[i].ends_ms += tag->frames[i - 1].ends_ms;
    }
    return true;
}

static bool read_tags(AsepriteReader *reader, json_t *root, Aseprite *aseprite) {
    json_t *frames = json_object_get(root, "frames"), *meta = json_object_get(root, "meta"), *item;
    const char *key;
    size_t index;
    json_array_extend(reader->frames, frames);
    json_object_foreach(frames, key, item) json_array_append(reader->frames, item);
    json_array_foreach(json_object_get(meta, "slices"), index, item) json_object_set(
        reader->slices, json_string_value(json_object_get(item, "name")), json_object_get(item, "keys"));
    json_t *tags = json_object_get(meta, "frameTags");
    if (json_array_size(tags) == 0)
        return error_set(reader->error, "%s lists no tags: export it with Tags ticked under Meta",
                         reader->path);
    aseprite->tags = memory_alloc(json_array_size(tags), sizeof *aseprite->tags);
    for (index = 0; index < json_array_size(tags); index++)
        if (!read_tag(reader, json_array_get(tags, index), &aseprite->tags[aseprite->tag_count++]))
            return false;
    return true;
}

bool aseprite_read(Aseprite *aseprite, const char *path, SDL_Point image, Error *error) {
    *aseprite = (Aseprite){0};
    Bytes bytes;
    if (!os_read_file(path, MAX_FILE_BYTES, &bytes, error)) return false;
    json_error_t problem;
    json_t *root = json_loadb((const char *)bytes.data, bytes.size, 0, &problem);
    free(bytes.data);
    if (root == NULL) return error_set(error, "%s:%d: %s", path, problem.line, problem.text);
    AsepriteReader reader = {path, image, json_array(), json_object(), 0, error};
    bool read = read_tags(&reader, root, aseprite);
    json_decref(reader.frames);
    json_decref(reader.slices);
    json_decref(root);
    return read;
}

void aseprite_free(Aseprite *aseprite) {
    for (int i = 0; i < aseprite->tag_count; i++) free(aseprite->tags[i].frames);
    free(aseprite->tags);
}
