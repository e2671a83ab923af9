// A JSON map is rewritten by way of XML: a view of what the reader looks at, whose elements name the JSON
// nodes that they stand for. What changes in the view is then carried over to those.
#pragma once

#include "shared/import/tiled/document.h"

typedef struct {
    json_t *nodes; // a list: the map, and then all that the view names
    Bytes view;
} JsonForm;

// The text has been read as a map already, so it is within the limits. Release it even if this fails.
bool json_form_open(JsonForm *form, Bytes text);
void json_form_free(JsonForm *form);
// The JSON for a changed view, or {0} where it cannot be had without loss. The caller frees it.
Bytes json_form_text(const JsonForm *form, Bytes view);
