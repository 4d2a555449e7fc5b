#include "lsp/positions.h"

#include "base/utf8.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static const char *const unit_names[] = {[UNIT_UTF16] = "utf-16", [UNIT_UTF8] = "utf-8", [UNIT_UTF32] = "utf-32"};

PositionUnit unit_choose(const json_t *offered)
{
    for (size_t i = 0; i < json_array_size(offered); i++)
        for (size_t unit = 0; unit < COUNT_OF(unit_names); unit++)
            if (str_is(str_from(json_string_value(json_array_get(offered, i))), unit_names[unit]))
                return (PositionUnit)unit;
    return UNIT_UTF16;
}

const char *unit_name(PositionUnit unit)
{
    return unit_names[unit];
}

size_t mark_length(Str text)
{
    return str_starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
}

static bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

size_t line_start(Str text, json_int_t line)
{
    size_t at = 0;
    for (; line > 0 && at < text.length; line--) {
        const char *feed = memchr(text.data + at, '\n', text.length - at);
        size_t end = feed ? (size_t)(feed - text.data) + 1 : text.length;
        /* Each CR that is not part of this LF ends a line of its own. */
        for (const char *cr; (cr = memchr(text.data + at, '\r', end - at)) && cr + 1 != feed;) {
            at = (size_t)(cr - text.data) + 1;
            if (--line == 0)
                return at;
        }
        at = end;
    }
    return at;
}

static json_int_t width_of(PositionUnit unit, uint32_t code_point, size_t bytes)
{
    if (unit == UNIT_UTF8)
        return (json_int_t)bytes;
    return unit == UNIT_UTF16 && code_point > 0xFFFF ? 2 : 1;
}

/* A place inside a character stands for its start. */
bool position_read(Str text, PositionUnit unit, const json_t *position, size_t *offset)
{
    const json_t *line = json_object_get(position, "line");
    const json_t *character = json_object_get(position, "character");
    json_int_t left = json_integer_value(character);
    if (!json_is_integer(line) || !json_is_integer(character) || json_integer_value(line) < 0 || left < 0)
        return false;
    *offset = line_start(text, json_integer_value(line));
    while (*offset < text.length && !is_line_end(text.data[*offset])) {
        size_t next = *offset;
        uint32_t code_point = utf8_next(text, &next);
        left -= width_of(unit, code_point, next - *offset);
        if (left < 0)
            break;
        *offset = next;
    }
    return true;
}

bool range_read(Str text, PositionUnit unit, const json_t *range, ByteRange *bytes)
{
    return position_read(text, unit, json_object_get(range, "start"), &bytes->start) &&
           position_read(text, unit, json_object_get(range, "end"), &bytes->end) && bytes->start <= bytes->end;
}

static json_t *position_write(Str text, PositionUnit unit, Position position)
{
    const uint32_t columns[] = {
        [UNIT_UTF16] = position.utf16_column, [UNIT_UTF8] = position.byte_column, [UNIT_UTF32] = position.column};
    json_int_t character = (json_int_t)columns[unit] - 1;
    if (position.line == 1 && mark_length(text))
        character += width_of(unit, 0xFEFF, mark_length(text));
    return json_pack("{s:I, s:I}", "line", (json_int_t)position.line - 1, "character", character);
}

json_t *range_write(Str text, PositionUnit unit, const Location *location)
{
    return json_pack("{s:o, s:o}", "start", position_write(text, unit, location->start), "end",
                     position_write(text, unit, location->end));
}
