/* Finds the known key or value that an unknown one was probably meant to be. */
#ifndef RULES_SCHEMA_SPELLING_H
#define RULES_SCHEMA_SPELLING_H

#include "schema/table.h"

#include <scalelint/rule.h>

typedef enum Likeness {
    LIKENESS_DISTANT,
    LIKENESS_ONE_EDIT, /* A letter added, dropped or changed, or two neighbours swapped. */
    LIKENESS_BUT_FOR_CASE,
    LIKENESS_SAME,
} Likeness;

typedef struct Guess {
    const char *known;
    Likeness likeness;
    size_t distance;
} Guess;

Likeness spelling_likeness(const char *written, const char *known);

/* The nearest key of a map that has some. */
Guess spelling_guess_key(const SchemaNode *map, const char *written);
/* The nearest choice of a node that has some. For a comma list, it is that of the first unknown member. */
Guess spelling_guess_choice(const SchemaNode *node, const char *written);

static inline bool spelling_is_slip(Likeness likeness)
{
    return likeness == LIKENESS_ONE_EDIT || likeness == LIKENESS_BUT_FOR_CASE;
}

#endif
