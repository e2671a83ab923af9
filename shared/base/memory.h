// Allocation that cannot fail, and copying text into fixed arrays.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

// Every size is bounded by a stated limit before it gets here, so running out of memory ends the program.
// The memory is zeroed; release it with free().
void *memory_alloc(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
// The added part is not zeroed.
void *memory_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
// Makes room for one more in an array of `count`, which doubles whenever that is a power of two.
void *memory_grow(void *items, int32_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *memory, size_t size) __attribute__((returns_nonnull));

// Copies into a char array, cutting between UTF-8 characters if it must.
#define TEXT_COPY(array, text) text_copy(array, sizeof(array), text)
void text_copy(char *to, size_t size, const char *from);
