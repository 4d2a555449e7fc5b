/* Java's regular expressions, which AWS uses, in PCRE2's syntax. */
#ifndef BASE_REGEX_TRANSLATE_H
#define BASE_REGEX_TRANSLATE_H

#include "base/str.h"

/* False if the pattern has something that PCRE2 would silently read in another way. */
bool regex_translate(Arena *arena, Str java, Str *pcre);

#endif
