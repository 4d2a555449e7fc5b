/* Strict JSON, with exact places. Stray bytes in strings are kept, and a lone surrogate reads as U+FFFD. */
#ifndef SYNTAX_JSON_H
#define SYNTAX_JSON_H

#include "syntax/document.h"

/* Says whether to keep a member of an object. The root's members have depth 1, and each object or array adds one.
 * `siblings` is a map of the members kept so far in the same object, valid during the call. */
typedef bool JsonFilter(void *context, Str key, size_t depth, const Node *siblings);

Document *json_read(Arena *arena, const Source *source);
/* For files as large as a plan: any number of nodes, and a member that is not kept is checked but takes no memory.
 * `keep` may be NULL. */
Document *json_read_filtered(Arena *arena, const Source *source, JsonFilter *keep, void *context);

#endif
