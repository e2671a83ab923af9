#include "shared/import/tiled/json_form.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/import/tiled/patch.h"

// The members that the view has. Those up to "firstgid" are numbers, and those up to "value" may change.
static const char *const KEYS[] = {
    "id",          "x",        "y",         "width",       "height",       "rotation",
    "gid",         "offsetx",  "offsety",   "nextlayerid", "nextobjectid", "firstgid",
    "source",      "name",     "type",      "value",       "class",        "template",
    "orientation", "infinite", "tilewidth", "tileheight",  "tilecount",    "objectalignment",
    "compression"};
enum { NUMBER_KEYS = 12, CHANGING_KEYS = 16 };

static const struct {
    const char *key, *element; // a layer's element goes by its type
} LISTS[] = {{"properties", "property"}, {"tilesets", "tileset"}, {"tiles", "tile"},
             {"layers", NULL},           {"objects", "object"},   {"chunks", "chunk"}};

static const char *const SHAPES[] = {"ellipse", "point", "text", "polygon"};

// As the view has it: "" for what an attribute cannot hold.
static const char *viewed(const json_t *value, Shown *room) {
    const char *text = json_string_value(value);
    for (const char *at = text; at != NULL && *at != '\0'; at++)
        if ((unsigned char)*at < ' ') return "";
    if (text != NULL) return text;
    *room = json_is_boolean(value) ? value_shown(value) : (Shown){""};
    if (json_is_number(value)) snprintf(room->text, sizeof room->text, "%.17g", json_number_value(value));
    return room->text;
}

static bool has_shape(const json_t *node, const char *shape) {
    return json_object_get(node, shape) != NULL && !json_is_false(json_object_get(node, shape));
}

static void put_data(FILE *out, const json_t *data) {
    for (const char *at = json_string_value(data); at != NULL && *at != '\0'; at++)
        if (*at > ' ') fputc(*at, out);
    for (size_t i = 0; i < json_array_size(data); i++)
        fprintf(out, "%.0f,", json_number_value(json_array_get(data, i)));
}

static void put_shapes(FILE *out, const json_t *node) {
    for (int32_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (has_shape(node, SHAPES[i])) fprintf(out, "<%s/>", SHAPES[i]);
    if (!has_shape(node, "polyline")) return;
    size_t i;
    const json_t *point;
    fputs("<polyline points=\"", out);
    json_array_foreach(json_object_get(node, "polyline"), i, point) {
        fprintf(out, "%.17g,%.17g ", node_number(point, "x"), node_number(point, "y"));
    }
    fputs("\"/>", out);
}

static void put_node(FILE *out, json_t *nodes, json_t *node, const char *element) {
    bool is_layer = strcmp(element, "tilelayer") == 0;
    if (is_layer) element = "layer";
    fprintf(out, "<%s json=\"%zu\"", element, json_array_size(nodes));
    json_array_append(nodes, node);
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *text = viewed(json_object_get(node, KEYS[i]), &(Shown){0});
        if (text[0] == '\0') continue;
        fprintf(out, " %s=\"", KEYS[i]);
        xml_put_escaped(out, text);
        fputc('"', out);
    }
    fputc('>', out);
    for (int32_t i = 0; i < COUNT_OF(LISTS); i++) {
        bool is_data = is_layer && strcmp(LISTS[i].key, "chunks") == 0;
        if (is_data)
            fprintf(out, "<data encoding=\"%s\">",
                    strcmp(node_text(node, "encoding"), "base64") == 0 ? "base64" : "csv");
        size_t k;
        json_t *child;
        json_array_foreach(json_object_get(node, LISTS[i].key), k, child) {
            put_node(out, nodes, child,
                     LISTS[i].element != NULL ? LISTS[i].element : node_text(child, "type"));
        }
    }
    if (is_layer || strcmp(element, "chunk") == 0) put_data(out, json_object_get(node, "data"));
    if (is_layer) fputs("</data>", out);
    put_shapes(out, node);
    fprintf(out, "</%s>", element);
}

bool json_form_open(JsonForm *form, Bytes text) {
    size_t start = text_bom_size((const char *)text.data);
    json_t *map = json_loadb((const char *)text.data + start, text.size - start, 0, NULL);
    *form = (JsonForm){.nodes = json_array()};
    if (map == NULL) return false;
    Printed view;
    put_node(printed_open(&view), form->nodes, map, "map");
    form->view.data = (uint8_t *)printed_close(&view);
    form->view.size = view.size;
    json_decref(map);
    return true;
}

void json_form_free(JsonForm *form) {
    json_decref(form->nodes);
    free(form->view.data);
}

// ---- The way back

static json_t *number_from(const char *text, char **end) {
    double number = strtod(text, end);
    return number == floor(number) && fabs(number) <= UINT32_MAX ? json_integer((json_int_t)number)
                                                                 : json_real(number);
}

static void take_members(json_t *node, const json_t *element) {
    const char *type = node_text(element, "type");
    for (int32_t i = 0; i < CHANGING_KEYS; i++) {
        const char *text = node_text(element, KEYS[i]);
        if (strcmp(text, viewed(json_object_get(node, KEYS[i]), &(Shown){0})) == 0) continue;
        bool is_number = i < NUMBER_KEYS || (strcmp(KEYS[i], "value") == 0 &&
                                             (strcmp(type, "int") == 0 || strcmp(type, "float") == 0));
        if (text[0] == '\0')
            json_object_del(node, KEYS[i]);
        else
            json_object_set_new(node, KEYS[i], is_number ? number_from(text, NULL) : json_string(text));
    }
}

static void take_shapes(json_t *node, const json_t *element) {
    for (int32_t i = 0; i < COUNT_OF(SHAPES); i++)
        if (has_shape(node, SHAPES[i]) && !has_shape(element, SHAPES[i])) json_object_del(node, SHAPES[i]);
    if (!has_shape(element, "polyline")) return;
    json_t *points = json_array();
    char *end;
    for (const char *at = node_text(json_object_get(element, "polyline"), "points"); strchr(at, ',') != NULL;
         at = end) {
        json_t *x = number_from(at, &end);
        json_array_append_new(points, json_pack("{soso}", "x", x, "y", number_from(end + 1, &end)));
    }
    json_object_set_new(node, "polyline", points);
}

static void take_data(json_t *node, const json_t *element, bool is_base64) {
    if (json_object_get(element, "data") == NULL) return;
    const char *text = node_text(element, "data");
    text += strspn(text, " \n");
    if (text[0] == '\0') { // it has chunks, or none
        json_object_del(node, "data");
        json_object_set_new(node, "chunks", json_array());
        return;
    }
    json_t *data = is_base64 ? json_stringn(text, strcspn(text, " \n")) : json_array();
    for (char *end; !is_base64 && *text >= '0' && *text <= '9'; text = end + strspn(end, ", \n"))
        json_array_append_new(data, json_integer(strtoll(text, &end, 10)));
    json_object_set_new(node, "data", data);
}

// What Tiled needs to hear of a new one, where its XML has a default.
static json_t *new_node(const char *list) {
    if (strcmp(list, "layers") == 0)
        return json_pack("{sbsisisi}", "visible", true, "opacity", 1, "x", 0, "y", 0);
    return strcmp(list, "objects") == 0 ? json_pack("{sb}", "visible", true) : json_object();
}

static json_t *merged(const JsonForm *form, const json_t *element, const char *list, bool is_base64,
                      bool *is_lossy) {
    bool is_old = json_object_get(element, "json") != NULL;
    json_t *node = is_old ? json_copy(json_array_get(form->nodes, (size_t)node_number(element, "json")))
                          : new_node(list);
    is_base64 |= strcmp(node_text(element, "encoding"), "base64") == 0;
    take_members(node, element);
    take_shapes(node, element);
    take_data(node, element, is_base64);
    for (int32_t i = 0; i < COUNT_OF(LISTS); i++) {
        const json_t *children = json_object_get(element, LISTS[i].key),
                     *old = json_object_get(node, LISTS[i].key);
        if (children == NULL && !json_is_array(old)) continue;
        *is_lossy |= old != NULL && !json_is_array(old); // as properties were until Tiled 1.2
        json_t *items = json_array();
        for (size_t k = 0; k < json_array_size(children); k++)
            json_array_append_new(
                items, merged(form, json_array_get(children, k), LISTS[i].key, is_base64, is_lossy));
        json_object_set_new(node, LISTS[i].key, items);
    }
    return node;
}

// Jansson gives each tile a line of its own.
static size_t close_up_tiles(char *text) {
    static const char OPENING[] = "\"data\": [";
    char *to = text;
    bool in_tiles = false;
    for (const char *from = text; *from != '\0'; from++) {
        in_tiles &= strchr("0123456789, \n", *from) != NULL;
        if (in_tiles && *from <= ' ') continue;
        *to++ = *from;
        in_tiles |= *from == '[' && (size_t)(to - text) >= strlen(OPENING) &&
                    memcmp(to - strlen(OPENING), OPENING, strlen(OPENING)) == 0;
    }
    *to = '\0';
    return (size_t)(to - text);
}

// With Tiled's 15 figures, unless a number needs more.
static char *dumped(const json_t *map) {
    char *text = json_dumps(map, JSON_INDENT(1) | JSON_REAL_PRECISION(15));
    json_t *again = text != NULL ? json_loads(text, 0, NULL) : NULL;
    if (!json_equal(again, map)) {
        free(text);
        text = json_dumps(map, JSON_INDENT(1));
    }
    json_decref(again);
    return text;
}

Bytes json_form_text(const JsonForm *form, Bytes view) {
    ReadBudget allowance = {DOCUMENT_MAX_BYTES, DOCUMENT_MAX_NODES};
    json_t *tree = document_from_xml(view, false, &allowance, &(Error){0});
    bool is_lossy = tree == NULL;
    json_t *map = merged(form, tree, "", false, &is_lossy);
    char *text = is_lossy ? NULL : dumped(map);
    json_decref(map);
    json_decref(tree);
    return (Bytes){(uint8_t *)text, text != NULL ? close_up_tiles(text) : 0};
}
