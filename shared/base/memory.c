#include "shared/base/memory.h"

#include <stdio.h>
#include <string.h>

static void *checked(void *memory) {
    if (memory == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_alloc(size_t count, size_t size) {
    return checked(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *memory, size_t count, size_t size) {
    size_t bytes;
    return checked(__builtin_mul_overflow(count > 0 ? count : 1, size, &bytes) ? NULL
                                                                               : realloc(memory, bytes));
}

void *memory_grow(void *items, int32_t count, size_t size) {
    return (count & (count - 1)) == 0 ? memory_resize(items, 2 * (size_t)count, size) : items;
}

void *memory_copy(const void *memory, size_t size) {
    void *copy = memory_alloc(size, 1);
    if (size > 0) memcpy(copy, memory, size);
    return copy;
}

void text_copy(char *to, size_t size, const char *from) {
    size_t length = strnlen(from, size - 1);
    while (length > 0 && ((unsigned char)from[length] & 0xc0) == 0x80) length--;
    memmove(to, from, length);
    to[length] = '\0';
}
