/* Durations: ISO 8601's, which CloudFormation takes, and Go's, which Terraform takes. */
#ifndef MODEL_DURATION_H
#define MODEL_DURATION_H

#include "base/str.h"
#include "model/ranges.h"

typedef struct Duration {
    double seconds;
    bool nonstandard; /* ISO 8601, but not the documented PT#H#M#S. */
} Duration;

bool duration_parse(RangeKind kind, Str text, Duration *duration);
/* The text's one reading, in either notation or in words, spelt as `kind` wants it; else NULL. A bare number is read
 * as seconds. */
const char *duration_respell(Arena *arena, RangeKind kind, Str text);

#endif
