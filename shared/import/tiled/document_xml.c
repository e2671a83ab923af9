#include "shared/import/tiled/document.h"

#include <expat.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

enum { FEED_BYTES = 1 << 18, MAX_TAG_BYTES = 1 << 20, MAX_TILE_ELEMENTS = 1 << 21 };

// The elements that JSON keeps in lists. Any other becomes a member of its parent, under its own name.
static const struct {
    const char *element, *list, *type;
} LISTED[] = {
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
    {"tileset", "tilesets", NULL},
    {"tile", "tiles", NULL},
    {"object", "objects", NULL},
    {"property", "properties", NULL},
    {"chunk", "chunks", NULL},
};

typedef struct {
    json_t *node;         // its parent's, for <data> and <properties>, which JSON lacks
    const char *text_key; // where its text goes, or NULL
    json_t *span;         // a list that the node holds, or NULL
} Open;

typedef struct {
    XML_Parser parser;
    ReadBudget *allowance;
    Error *error;
    bool refused, has_comments, with_spans;
    json_t *root;
    Open open[DOCUMENT_MAX_DEPTH + 1];
    int32_t depth;
    bool in_tile; // one of a layer's <tile gid> elements, which become CSV text
    int32_t tile_elements;
    char *text;
    size_t text_size, text_capacity;
} Builder;

static void refuse(Builder *builder) {
    builder->refused = true;
    XML_StopParser(builder->parser, XML_FALSE);
}

static void append(Builder *builder, const char *text, size_t size) {
    if (builder->text_size + size >= builder->text_capacity) {
        builder->text_capacity = (builder->text_size + size + 1) * 2;
        builder->text = memory_resize(builder->text, builder->text_capacity, 1);
    }
    memcpy(builder->text + builder->text_size, text, size);
    builder->text_size += size;
}

static bool gathers_tiles(const Builder *builder) {
    const char *key = builder->depth > 0 ? builder->open[builder->depth - 1].text_key : NULL;
    return key != NULL && key[0] == 'd';
}

static void add_tile(Builder *builder, const XML_Char **attributes) {
    const char *gid = attributes[0] != NULL && strcmp(attributes[0], "gid") == 0 ? attributes[1] : "0";
    append(builder, gid, strlen(gid));
    append(builder, ",", 1);
    builder->in_tile = true;
    if (++builder->tile_elements <= MAX_TILE_ELEMENTS) return;
    error_set(builder->error,
              "it is over the limit of %d tiles written as XML; set the layer format to CSV or base64",
              MAX_TILE_ELEMENTS);
    refuse(builder);
}

static json_t *add_child(json_t *parent, const char *name) {
    json_t *child = json_object();
    for (int32_t i = 0; i < COUNT_OF(LISTED); i++) {
        if (strcmp(name, LISTED[i].element) != 0) continue;
        if (!json_is_array(json_object_get(parent, LISTED[i].list)))
            json_object_set_new(parent, LISTED[i].list, json_array());
        json_array_append_new(json_object_get(parent, LISTED[i].list), child);
        if (LISTED[i].type != NULL) json_object_set_new(child, "type", json_string(LISTED[i].type));
        return child;
    }
    json_object_set_new(parent, name, child);
    return child;
}

static Open open_element(Builder *builder, const char *name) {
    if (builder->depth == 0) {
        builder->root = json_pack("{ss}", "type", name);
        return (Open){.node = builder->root};
    }
    json_t *parent = builder->open[builder->depth - 1].node;
    if (strcmp(name, "data") == 0) return (Open){.node = parent, .text_key = "data"};
    if (strcmp(name, "properties") == 0) return (Open){.node = parent};
    json_t *node = add_child(parent, name);
    json_object_set_new(node, "line", json_integer((json_int_t)XML_GetCurrentLineNumber(builder->parser)));
    return (Open){.node = node,
                  .text_key = strcmp(name, "chunk") == 0      ? "data"
                              : strcmp(name, "property") == 0 ? "value"
                                                              : NULL};
}

// Both ends of the tag that has just been read.
static void note_tag(const Builder *builder, json_t *span) {
    json_int_t at = XML_GetCurrentByteIndex(builder->parser);
    json_array_append_new(span, json_integer(at));
    json_array_append_new(span, json_integer(at + XML_GetCurrentByteCount(builder->parser)));
}

static void on_start(void *context, const XML_Char *name, const XML_Char **attributes) {
    Builder *builder = context;
    if (builder->refused) return;
    if (!builder->in_tile && gathers_tiles(builder) && strcmp(name, "tile") == 0) {
        add_tile(builder, attributes);
        return;
    }
    builder->allowance->nodes -= 2 + XML_GetSpecifiedAttributeCount(builder->parser) / 2;
    if (!document_within_limits(builder->allowance, builder->depth + 1, builder->error)) {
        refuse(builder);
        return;
    }
    Open open = open_element(builder, name);
    json_incref(open.node);    // a later attribute or element of the same name may take its place in the tree
    if (builder->with_spans) { // no name in XML begins with @
        bool is_merged = builder->depth > 0 && open.node == builder->open[builder->depth - 1].node;
        open.span = json_array();
        json_object_set(open.node, !is_merged ? "@" : name[0] == 'd' ? "@data" : "@properties", open.span);
        note_tag(builder, open.span);
    }
    builder->open[builder->depth++] = open;
    builder->text_size = 0;
    builder->in_tile = false;
    for (; attributes[0] != NULL; attributes += 2)
        json_object_set_new_nocheck(open.node, attributes[0], json_string_nocheck(attributes[1]));
}

static void on_text(void *context, const XML_Char *text, int size) {
    Builder *builder = context;
    if (builder->depth > 0 && builder->open[builder->depth - 1].text_key != NULL)
        append(builder, text, (size_t)size);
}

static void release(Open open) {
    json_decref(open.node);
    json_decref(open.span);
}

static void on_end(void *context, const XML_Char *name) {
    Builder *builder = context;
    (void)name;
    if (builder->refused || builder->depth == 0) return;
    if (builder->in_tile) {
        builder->in_tile = false;
        return;
    }
    Open open = builder->open[--builder->depth];
    if (open.text_key != NULL && json_object_get(open.node, open.text_key) == NULL)
        json_object_set_new(
            open.node, open.text_key,
            json_stringn_nocheck(builder->text_size > 0 ? builder->text : "", builder->text_size));
    builder->text_size = 0;
    if (open.span != NULL) note_tag(builder, open.span);
    release(open);
}

static void on_comment(void *context, const XML_Char *text) {
    (void)text;
    ((Builder *)context)->has_comments = true;
}

// Expat loads no external entity unless it is given a handler. Without declarations there are no others.
static void on_doctype(void *context, const XML_Char *name, const XML_Char *system, const XML_Char *public,
                       int has_declarations) {
    Builder *builder = context;
    (void)name, (void)system, (void)public;
    if (!has_declarations) return;
    error_set(builder->error, "line %lu: XML entities are never loaded; remove the DOCTYPE",
              XML_GetCurrentLineNumber(builder->parser));
    refuse(builder);
}

static bool feed(Builder *builder, Bytes text) {
    XML_Parser parser = builder->parser;
    size_t at = 0, parsed = 0;
    do {
        size_t size = text.size - at < FEED_BYTES ? text.size - at : FEED_BYTES;
        if (XML_Parse(parser, (const char *)text.data + at, (int)size, at + size == text.size) !=
            XML_STATUS_OK)
            return !builder->refused &&
                   error_set(builder->error,
                             "line %lu: the XML is broken (%s); mend it, or save it again from Tiled",
                             XML_GetCurrentLineNumber(parser), XML_ErrorString(XML_GetErrorCode(parser)));
        at += size;
        if (XML_GetCurrentByteIndex(parser) > 0) parsed = (size_t)XML_GetCurrentByteIndex(parser);
        // Expat reads an unfinished tag again with every feed.
        if (at - parsed > MAX_TAG_BYTES)
            return error_set(builder->error, "line %lu: a tag is over the limit of %d bytes",
                             XML_GetCurrentLineNumber(parser), MAX_TAG_BYTES);
    } while (at < text.size);
    return true;
}

json_t *document_from_xml(Bytes text, bool with_spans, ReadBudget *allowance, Error *error) {
    Builder builder = {
        .parser = XML_ParserCreate(NULL), .allowance = allowance, .error = error, .with_spans = with_spans};
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, on_start, on_end);
    XML_SetCharacterDataHandler(builder.parser, on_text);
    XML_SetCommentHandler(builder.parser, on_comment);
    XML_SetStartDoctypeDeclHandler(builder.parser, on_doctype);
    bool parsed = feed(&builder, text);
    while (builder.depth > 0) release(builder.open[--builder.depth]);
    XML_ParserFree(builder.parser);
    free(builder.text);
    if (builder.has_comments) json_object_set_new(builder.root, "comments", json_true());
    if (parsed) return builder.root;
    json_decref(builder.root);
    return NULL;
}
