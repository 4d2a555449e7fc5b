/* The protocol's positions: lines and characters from 0, in the unit that the client chose. */
#ifndef LSP_POSITIONS_H
#define LSP_POSITIONS_H

#include "lsp/json.h"
#include "model/finding.h"

typedef enum PositionUnit {
    UNIT_UTF16,
    UNIT_UTF8,
    UNIT_UTF32,
} PositionUnit;

typedef struct ByteRange {
    size_t start;
    size_t end;
} ByteRange;

/* The first that we know in a client's list of encodings; else UTF-16. */
PositionUnit unit_choose(const json_t *offered);
const char *unit_name(PositionUnit unit);

/* An editor counts a byte order mark that it keeps in its buffer, and the engine does not. */
size_t mark_length(Str text);

/* The offset of a line, counted from 0; or the end of the text. */
size_t line_start(Str text, json_int_t line);
/* False if it is malformed. A place past the end of its line or of the text stands for that end. */
bool position_read(Str text, PositionUnit unit, const json_t *position, size_t *offset);
bool range_read(Str text, PositionUnit unit, const json_t *range, ByteRange *bytes);
/* `text` is the editor's buffer of that file, or empty if it has none. */
json_t *range_write(Str text, PositionUnit unit, const Location *location);

#endif
