/* What every writer in this folder is handed, and the writers themselves. */
#ifndef REPORT_OUTPUT_H
#define REPORT_OUTPUT_H

#include "report/report.h"

/* Terminal sequences, all empty when colour is off. */
typedef struct Palette {
    const char *severity[SL_ERROR + 1];
    const char *strong;
    const char *frame;
    const char *good;
    const char *reset;
} Palette;

typedef struct Output {
    FILE *stream;
    const Palette *palette;
    Arena arena;   /* For strings on their way out. */
    Arena lasting; /* For what must outlive output_recycle. */
} Output;

Output output_open(FILE *stream, bool color);
/* Empties `arena`. Called after each item, so that memory does not grow with the report. */
void output_recycle(Output *output);
void output_close(Output *output);

void text_write(Output *output, const Report *report);
void concise_write(Output *output, const Report *report);
void json_report_write(Output *output, const Report *report);
void sarif_write(Output *output, const Report *report);
void github_write(Output *output, const Report *report);
void gitlab_write(Output *output, const Report *report);
void junit_write(Output *output, const Report *report);

#endif
