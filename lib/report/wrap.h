/* Breaks visible text into lines that fit a terminal. */
#ifndef REPORT_WRAP_H
#define REPORT_WRAP_H

#include "base/str.h"
#include "base/vector.h"

/* Lines of at most `width` cells, broken at spaces where there are any. There is at least one, and a CI runner takes
 * none of them for a command. */
Strings wrap(Arena *arena, const char *text, size_t width);

#endif
