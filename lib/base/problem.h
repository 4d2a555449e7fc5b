/* Why a file could not be read. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include "base/source.h"

typedef enum ProblemKind {
    PROBLEM_NONE,
    PROBLEM_SYNTAX,
    PROBLEM_LIMIT,
    PROBLEM_TEMPLATING, /* Jinja or Go template markers broke it. */
} ProblemKind;

typedef struct Problem {
    ProblemKind kind;
    Span span;
    const char *message; /* In the user's terms. */
    const char *help;    /* May be NULL. */
} Problem;

#endif
