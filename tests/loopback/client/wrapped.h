// Declares real_NAME, and wrap_NAME, which the linker's --wrap puts in front of it.
#pragma once

#define WRAPPED(name)                                      \
    __typeof__(name) real_##name __asm__("__real_" #name); \
    __typeof__(name) wrap_##name __asm__("__wrap_" #name)
