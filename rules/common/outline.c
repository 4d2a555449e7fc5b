#include "common/outline.h"

static const char *text_of_part(sl_context *cx, const sl_value *part)
{
    const char *text = sl_text(cx, part);
    if (text)
        return text;
    return sl_is(cx, part, SL_PSEUDO) ? OUTLINE_PSEUDO : OUTLINE_UNKNOWN;
}

/* Joins by halves, since adding one piece at a time would copy the text once for each. */
static const char *join_parts(sl_context *cx, const sl_value *value, size_t first, size_t count)
{
    if (count == 1)
        return text_of_part(cx, sl_part(cx, value, first));
    size_t half = count / 2;
    return sl_format(cx, "%s%s", join_parts(cx, value, first, half), join_parts(cx, value, first + half, count - half));
}

const char *outline_of(sl_context *cx, const sl_value *value)
{
    if (sl_is(cx, value, SL_ABSENT))
        return "";
    size_t count = 0;
    while (sl_is(cx, value, SL_UNKNOWN) && sl_part(cx, value, count))
        count++;
    return count > 0 ? join_parts(cx, value, 0, count) : text_of_part(cx, value);
}
