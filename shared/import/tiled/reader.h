// What the parts of the Tiled reader share. It goes over a map twice: first it gathers each layer's tiles and
// shapes in the map's own coordinates, and then, knowing how far they reach, it puts them in a level.
#pragma once

#include "shared/base/os.h"
#include "shared/import/meaning.h"
#include "shared/import/tiled/document.h"

enum {
    TILED_MAX_LAYERS = 256,
    TILED_MAX_FILES = 256,     // tilesets and templates
    TILED_MAX_TILES = 8 << 20, // the cells of all layers and of all rectangles of terrain
    TILED_MAX_REACH = 1 << 22, // of any coordinate
};

#define GID_MASK 0x0fffffffU // the rest are flips

// What a tile or a template hands down, and an object has in the end.
typedef struct {
    Meaning meaning;
    const char *class_name;
    const json_t *node;
} Class;

typedef struct {
    uint32_t id;
    Class class;
    bool told;          // its faults have been reported
    LevelObject object; // what it puts on a tile layer, once told
} Tile;

typedef struct {
    Tile *tiles; // those with a class, by id
    int32_t tile_count;
    int32_t id_count;          // of all its tiles, as far as it says
    bool is_ours;              // one of the game's own, so every tile has a class
    double anchor_x, anchor_y; // the point of a tile object that its position names, in widths and heights
} Tileset;

typedef struct {
    uint32_t first_gid;
    Tileset *tileset; // NULL if it could not be read
} TilesetUse;

// The tilesets of a map or of a template, by first gid.
typedef struct {
    TilesetUse *uses;
    int32_t count;
} Gids;

// A tileset or template file, read once however often it is named.
typedef struct {
    const char *type; // that it was named as
    char *path;
    json_t *root; // NULL if it could not be read
    Tileset *tileset;
    Gids gids;
} Linked;

typedef struct {
    const json_t *node;
    int32_t index; // in the report
    Meaning meaning;
    double x, y;             // its offset and its groups', in pixels
    double group_x, group_y; // its groups' alone
} TiledLayer;

// A finite layer's tiles, or one chunk's.
typedef struct {
    TiledLayer layer;
    Cell corner;
    int32_t width, height;
    uint32_t *gids;
    bool nudged;                        // it has tiles with a part in play, and they lie between cells
    int32_t first_object, object_count; // those that it gave the level
} Block;

// An object, as the rectangle of cells that it fills.
typedef struct {
    Meaning meaning;
    LevelObject object;
    Cell first, last;
    FilePlace place;
    const json_t *node;
    double anchor_x, anchor_y; // as a Tileset's
    bool is_turned;
    int32_t first_object; // of those that it gave the level, row by row
} Shape;

typedef struct {
    const char *path;
    FileReader *read_file;
    LevelReport *report;
    json_t *map; // NULL if it could not be read
    ReadBudget allowance;
    int64_t tiles_left;
    int32_t objects_left, layers_left, unknown_count;
    bool gave_up; // a limit was passed
    bool infinite;
    double tile_size;
    Gids gids;
    Linked files[TILED_MAX_FILES];
    int32_t file_count;
    Tileset *tilesets[TILED_MAX_FILES];
    int32_t tileset_count;
    TiledLayer tile_layers[TILED_MAX_LAYERS];
    int32_t tile_layer_count;
    TiledLayer object_layers[TILED_MAX_LAYERS]; // gathered after the tiles
    int32_t object_layer_count;
    bool nudged; // some block is
    Block *blocks;
    int32_t block_count;
    Shape *shapes;
    int32_t shape_count;
    Cell least, most; // of all that has been gathered
    Cell origin;      // the map's cell that is the level's 0, 0
} Reader;

// map.c
// Reads the file or, in its stead, `text`.
Reader *reader_run(const char *path, FileReader *read_file, const MapText *text, LevelReport *report);
void reader_free(Reader *reader);

// reader.c
// `layer "things", line 12`; JSON has no lines, so an object goes by its id. Either may be NULL.
FilePlace reader_place(const Reader *reader, const TiledLayer *layer, const json_t *node);
#define REMARK_FORMAT __attribute__((format(printf, 3, 4)))
// Each returns false. After reader_give_up() nothing more is read.
bool reader_problem(Reader *reader, const FilePlace *place, const char *format, ...) REMARK_FORMAT;
bool reader_note(Reader *reader, const FilePlace *place, const char *format, ...) REMARK_FORMAT;
bool reader_give_up(Reader *reader, const FilePlace *place, const char *format, ...) REMARK_FORMAT;
void reader_unknown_class(Reader *reader, const FilePlace *place, const char *class_name);
// An attribute within TILED_MAX_REACH. It is `usual` where absent, and where wrong, which is a problem.
double reader_number(Reader *reader, const FilePlace *place, const json_t *node, const char *key,
                     double usual);
bool reader_spend_tiles(Reader *reader, const FilePlace *place, int64_t count);
// How far an offset is from whole tiles, in pixels: 3 for 19, and -3 for 13, with tiles of 16.
double reader_nudge(const Reader *reader, double offset);
void reader_reach(Reader *reader, Cell cell);
// Sets terrain, a material or a prop in a cell of the level.
void reader_paint(Reader *reader, Meaning meaning, Cell cell);

// tilesets.c
Gids tilesets_read(Reader *reader, const json_t *owner, const char *owner_path);
// NULL, with a problem, if it cannot be read.
const Linked *template_read(Reader *reader, const FilePlace *place, const char *source);
const TilesetUse *gids_find(const Gids *gids, uint32_t gid);
// NULL for a tile without a class.
Tile *tileset_tile(const TilesetUse *use, uint32_t gid);
Class class_of(const json_t *node);
void tilesets_free(Reader *reader);

// tiles.c
void tiles_gather(Reader *reader, const TiledLayer *layer);
void tiles_put(Reader *reader, Block *block);

// objects.c
void objects_gather(Reader *reader, const TiledLayer *layer);
void objects_put(Reader *reader, Shape *shape);

// properties.c
// Sets the parameters that the node's properties name.
void properties_to_params(Reader *reader, const FilePlace *place, const json_t *node, LevelObject *object);
// Sets the level's mode and look.
void properties_to_level(Reader *reader, const json_t *map);

// extras.c
void extras_list(Reader *reader, const json_t *map);
