/* JSON is written an item at a time, so that a large report is never in memory twice. */
#ifndef REPORT_JSON_OUTPUT_H
#define REPORT_JSON_OUTPUT_H

#include "report/output.h"

#include <jansson.h>

/* A JSON string of any bytes, with U+FFFD for those that are not UTF-8. NULL reads as "". */
json_t *json_output_text(Output *output, const char *text);
json_t *json_output_texts(Output *output, Strings texts);
/* Gives the object a "file", "line" and "column". */
void json_output_set_start(Output *output, json_t *object, const Location *location);
/* Writes a value on one line, in ASCII, and releases it. */
void json_output_value(Output *output, json_t *value);

/* An array with an item on each line. Start one as `JsonList list = {output}`. */
typedef struct JsonList {
    Output *output;
    size_t count;
} JsonList;

/* Releases the item, and recycles the output. */
void json_list_add(JsonList *list, json_t *item);
void json_list_end(const JsonList *list);

#endif
