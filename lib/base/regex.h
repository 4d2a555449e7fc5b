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

enum {
    REGEX_MOST_GROUPS = 10
};

/* The whole match, and then each group. One that took no part in it has NULL data. */
typedef struct RegexGroups {
    Str texts[REGEX_MOST_GROUPS];
    size_t count;
} RegexGroups;

/* The first match at or after `start`. With more groups than fit it is SL_UNDECIDED. */
sl_match regex_find(RegexCache *cache, Str pattern, Str text, size_t start, RegexGroups *groups);

#endif
