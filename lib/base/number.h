/* Decimal numbers to and from text, whatever the locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/str.h"

/* Reads all of `text` as a finite decimal number, with an optional sign, fraction and exponent. */
bool number_parse(Str text, double *number);
/* The shortest text that reads back as the same number. It has no exponent unless the number is huge or tiny. */
const char *number_format(Arena *arena, double number);
bool number_is_whole(double number);

#endif
