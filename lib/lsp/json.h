/* Between jansson's values and our strings. Every reader takes NULL. */
#ifndef LSP_JSON_H
#define LSP_JSON_H

#include "base/str.h"

#include <jansson.h>

/* NULL if it is not JSON. Editors send the stray bytes and half characters that a buffer holds; those are replaced
 * by characters of the same width. */
json_t *lsp_json_parse(Arena *arena, Str text);
Str lsp_json_dump(Arena *arena, const json_t *value);

/* The value at a path of keys such as "textDocument.uri", or NULL. */
json_t *lsp_json_at(const json_t *value, const char *path);
/* Its data is NULL unless there is a string at the path. */
Str lsp_json_str(const json_t *value, const char *path);
/* A JSON string of any bytes, with U+FFFD for those that are not UTF-8. */
json_t *lsp_json_text(Arena *arena, const char *text);

#endif
