// Changes to XML that leave the rest of its text as it is. They are gathered in any order, must not overlap,
// and are made all at once.
#pragma once

#include <stdio.h>

#include "shared/import/tiled/document.h"

// Starts as {.text = ...}, which it borrows.
typedef struct {
    const char *text;
    struct Splice *splices;
    int32_t count;
} Patch;

// With a NULL `value`, it takes the attribute away.
void patch_attribute(Patch *patch, Span element, const char *name, const char *value);
void patch_number(Patch *patch, Span element, const char *name, double value);
// An element that there is none of is let be.
void patch_remove(Patch *patch, Span element);
void patch_body(Patch *patch, Span element, const char *xml);
// Each puts `xml` on a line of its own.
void patch_append(Patch *patch, Span parent, const char *xml);
void patch_before(Patch *patch, Span element, const char *xml);
void patch_after(Patch *patch, Span element, const char *xml);

typedef struct {
    const char *name;
    const char *type;             // NULL for a string
    char value[LEVEL_TITLE_SIZE]; // "" takes the property away
} Property;

// Once for a node, whose span is `element`, and before anything is appended to it. It may be NULL.
void patch_properties(Patch *patch, Span element, const json_t *node, const Property *list, int32_t count);

// The text from `start` to `end`, changed. The caller frees it. The patch is left empty.
char *patch_finish(Patch *patch, size_t start, size_t end);

// Text that grows as it is printed to. It must not be moved while it is open.
typedef struct {
    FILE *out;
    char *text;
    size_t size;
} Printed;

FILE *printed_open(Printed *printed);
// The caller frees the text.
char *printed_close(Printed *printed);
void xml_put_escaped(FILE *out, const char *text);
