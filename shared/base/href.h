// The parameters of a URL: adding them so that text stays text, and finding them in one that was pasted.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A URL, whole or relative. It begins as link_to("page").
typedef struct {
    char text[1280];
} Href;

Href link_to(const char *page);
void link_add(Href *link, const char *name, const char *value);
void link_add_number(Href *link, const char *name, int64_t value);
bool link_is_full(const Href *link); // and so perhaps cut short

// Leaves `value` alone where there is no such parameter. A sentence's quotes and stops are no part of it.
bool link_find(const char *pasted, const char *name, char *value, size_t size);
