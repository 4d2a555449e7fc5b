/* UTF-8, including text that is not quite UTF-8. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/str.h"

#include <stdint.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD
};

/* Reads one code point and advances. A byte that starts no valid sequence reads, alone, as U+FFFD. */
uint32_t utf8_next(Str text, size_t *offset);
void utf8_add(Buffer *buffer, uint32_t code_point);
size_t utf8_count(Str text);
/* A terminated copy with U+FFFD for each NUL and each invalid byte. */
const char *utf8_repair(Arena *arena, Str text);
/* At most this many code points of the text. */
Str utf8_prefix(Str text, size_t code_points);

#endif
