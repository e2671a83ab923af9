#include "client/screens/menus/preview.h"

#include <math.h>
#include <stdio.h>

#include "client/games/looks.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/import/load.h"
#include "shared/level/pack.h"

enum { DRIFT_PX_A_SECOND = 14, KEPT_SIDE = 128 }; // cells: a picture shows a third of that

typedef struct {
    const char *wanted;
    Path folder, found;
} FileSearch;

// The level's own file, or for a set of rooms the last in its folder.
static void consider(void *context, const char *relative) {
    FileSearch *search = context;
    size_t length = strlen(search->wanted);
    if (level_is_file_name(relative) && strncmp(relative, search->wanted, length) == 0 &&
        (relative[length] == '/' || relative + length == strrchr(relative, '.')))
        search->found = path_join(search->folder.text, relative);
}

// The id comes from a server, so it is only ever compared with the names of files, never opened.
static Level *load_copy(const User *user, const char *id) {
    FileSearch search = {.wanted = id, .folder = path_join(user->profile.folder.text, "levels")};
    Error error;
    os_walk(search.folder.text, consider, &search, &error);
    search.folder = os_shipped_path("levels");
    os_walk(search.folder.text, consider, &search, &error);
    return search.found.text[0] ? level_load(search.found.text, &error) : NULL;
}

static Cell subject(const Level *level) {
    const LevelObject *boss = level_boss(level);
    return boss ? boss->cell : level->start;
}

static bool lies_within(const Level *level, const LevelObject *object) {
    for (int32_t i = 0; i < object->path_count; i++)
        if (!level_contains(level,
                            (Cell){object->cell.x + object->path[i].x, object->cell.y + object->path[i].y}))
            return false;
    return level_contains(level, object->cell);
}

// It takes the level over, and keeps of a large one only the part round the subject.
static Level *cropped(Level *whole) {
    if (!whole || whole->width * whole->height <= KEPT_SIDE * KEPT_SIDE) return whole;
    Error error;
    Level *part = level_create(whole->mode, int_min(whole->width, KEPT_SIDE),
                               int_min(whole->height, KEPT_SIDE), &error);
    Cell from = {int_clamp(subject(whole).x - KEPT_SIDE / 2, 0, whole->width - part->width),
                 int_clamp(subject(whole).y - KEPT_SIDE / 2, 0, whole->height - part->height)};
    part->look.theme = whole->look.theme;
    TEXT_COPY(part->look.title, whole->look.title);
    for (int32_t y = 0; y < part->height; y++) {
        int32_t to = y * part->width, at = (from.y + y) * whole->width + from.x;
        memcpy(part->terrain + to, whole->terrain + at, (size_t)part->width);
        memcpy(part->look.materials + to, whole->look.materials + at, (size_t)part->width);
        memcpy(part->look.props + to, whole->look.props + at, (size_t)part->width);
    }
    for (int32_t i = 0; i < whole->object_count; i++) {
        LevelObject object = whole->objects[i];
        object.cell = (Cell){object.cell.x - from.x, object.cell.y - from.y};
        if (lies_within(part, &object)) level_add(part, object);
    }
    level_free(whole);
    if (level_seal(part, &error)) return part;
    level_free(part);
    return NULL;
}

// It takes the level over.
static void show(Preview *preview, Ui *ui, const LevelEntry *entry, Level *whole) {
    if (!preview->view) preview->view = view_create(ui->canvas, ui->sprites, painter_of);
    TEXT_COPY(preview->id, entry->id);
    level_free(preview->level);
    preview->day = entry->day;
    preview->level_hash = whole ? whole->hash : 0;
    preview->level = cropped(whole);
    preview->seconds = 0;
    view_reset(preview->view);
    if (preview->level) scene_of_level(&preview->scene, preview->level, &preview->world);
}

// It sways about its subject, and shows the sky above it rather than the ground below.
static SDL_Rect part_shown(const Preview *preview, SDL_Rect box) {
    const Level *level = preview->level;
    int sway = box.w / 2;
    float drift = (float)sway * (1 - cosf(preview->seconds * DRIFT_PX_A_SECOND * 2 / (float)sway)) / 2;
    int above = MODES[level->mode]->view == VIEW_SIDE ? box.h - 2 * TILE_PX + 6 : box.h / 2;
    int x = int_clamp(subject(level).x * TILE_PX - box.w / 3 - sway / 2, 0,
                      int_max(0, level->width * TILE_PX - box.w - sway));
    int y = int_min(subject(level).y * TILE_PX - above, level->height * TILE_PX - box.h);
    return (SDL_Rect){int_min(x + (int)drift, int_max(0, level->width * TILE_PX - box.w)), y, box.w, box.h};
}

static void draw(Preview *preview, Ui *ui, float seconds, SDL_Rect box, const LevelEntry *entry) {
    Canvas *canvas = ui->canvas;
    preview->seconds += seconds;
    SDL_Rect from = {0, 0, box.w, box.h}, to = ui_to_window(ui, box);
    SDL_SetRenderTarget(canvas->renderer, canvas->scratch);
    canvas_fill(canvas, from, COLOUR_INK);
    if (preview->level) {
        preview->scene.tick = preview->seconds * TICKS_PER_SECOND;
        view_draw_still(preview->view, &preview->scene, part_shown(preview, box));
    } else {
        view_draw_backdrop(preview->view, (Theme)entry->theme, preview->seconds * DRIFT_PX_A_SECOND);
        from.y = (canvas->height - box.h) * 2 / 3;
    }
    SDL_SetRenderTarget(canvas->renderer, NULL);
    SDL_RenderCopy(canvas->renderer, canvas->scratch, &from, &to);
}

static bool shows(const Preview *preview, const LevelEntry *entry) {
    return preview->view && strcmp(preview->id, entry->id) == 0 && preview->day == entry->day;
}

void preview_draw(Preview *preview, Ui *ui, User *user, float seconds, SDL_Rect box,
                  const LevelEntry *entry) {
    if (!shows(preview, entry)) {
        const Generator *generator = generator_named(entry->id);
        show(preview, ui, entry,
             generator ? generator->make((uint32_t)entry->day, 1, &(Error){0}) : load_copy(user, entry->id));
    }
    draw(preview, ui, seconds, box, entry);
}

void preview_draw_published(Preview *preview, Shell *shell, SDL_Rect box, const LevelEntry *entry) {
    if (!shows(preview, entry)) show(preview, &shell->ui, entry, NULL);
    const AnswerMessage *answer = preview->level_hash == entry->hash
                                      ? NULL
                                      : downloads_get(&shell->connection.downloads, shell_session(shell),
                                                      shell->now_us, entry->id, entry->hash);
    if (answer) {
        show(preview, &shell->ui, entry, level_unpack(answer->file.data, answer->file.size, &(Error){0}));
        preview->level_hash = entry->hash; // also if it cannot be read, which is tried once
    }
    draw(preview, &shell->ui, shell->seconds, box, entry);
}

void preview_draw_level(Preview *preview, Ui *ui, float seconds, SDL_Rect box, const Level *level) {
    const LevelEntry entry = {.theme = level->look.theme};
    if (!preview->view) show(preview, ui, &entry, level_copy(level));
    draw(preview, ui, seconds, box, &entry);
}

void preview_free(Preview *preview) {
    view_destroy(preview->view);
    level_free(preview->level);
}
