/* Regular expressions through PCRE2, with bounded work and the same answer on every machine. */
#ifndef BASE_REGEX_H
#define BASE_REGEX_H

#include "base/table.h"

#include <scalelint/rule.h>

typedef enum RegexScope {
    REGEX_ANYWHERE,
    REGEX_WHOLE,
} RegexScope;

/* Compiled patterns and the work left, for one job. Start one as `{.arena = arena}`; it needs no freeing. */
typedef struct RegexCache {
    Arena *arena;
    Table compiled;
    size_t steps_taken;
} RegexCache;

/* The pattern is in Java's syntax. One that cannot be translated, compiled or decided in time is SL_UNDECIDED. */
sl_match regex_match(RegexCache *cache, Str pattern, Str text, RegexScope scope);

#endif
