// The linker's --wrap sends calloc() here. Emscripten's clears all that it gives, which makes the whole of a
// PathScratch resident where a search touches only its start. What the heap has just grown by is zero
// already.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void *calloc_lazily(size_t count, size_t size) __asm__("__wrap_calloc");

void *calloc_lazily(size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes)) return NULL;
    uintptr_t fresh = (uintptr_t)sbrk(0);
    void *memory = malloc(bytes);
    size_t used = (uintptr_t)memory < fresh ? fresh - (uintptr_t)memory : 0;
    return memory != NULL ? memset(memory, 0, used < bytes ? used : bytes) : NULL;
}
