/* "Did you mean" suggestions. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include "base/str.h"

/* How many insertions, deletions, changes and swaps of neighbours lie between two words, ignoring letter case.
 * Words too long to be names are either equal or as far apart as the longer is long. */
size_t spelling_distance(Str left, Str right);
/* Whether two words differ in letter case alone, or else by exactly one such edit. */
bool spelling_is_slip(Str written, Str known);
/* The first of the nearest names, or NULL if none is near enough to be what was meant. */
const char *spelling_nearest(Str word, const char *const *names, size_t count);

#endif
