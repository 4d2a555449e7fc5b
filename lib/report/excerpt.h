/* A finding's source line as a terminal shows it, and where its carets go. */
#ifndef REPORT_EXCERPT_H
#define REPORT_EXCERPT_H

#include "model/finding.h"

typedef struct Excerpt {
    const char *line; /* Visible, with spaces for tabs and "..." where it was cut. */
    size_t indent;    /* In terminal cells. */
    size_t carets;    /* At least 1. */
} Excerpt;

Excerpt excerpt_of(Arena *arena, const Finding *finding);

#endif
