#include "report/wrap.h"

#include "base/utf8.h"
#include "report/visible.h"

/* How many bytes go on the line. A path or an address that is too long for it is broken after one of its steps. */
static size_t fitting_length(Str text, size_t width)
{
    size_t word_end = 0;
    size_t step_end = 0;
    size_t used = 0;
    for (size_t offset = 0; offset < text.length;) {
        size_t start = offset;
        uint32_t character = utf8_next(text, &offset);
        word_end = character == ' ' ? start : word_end;
        used += visible_width(str_slice(text, start, offset));
        if (used > width && start)
            return word_end ? word_end : step_end ? step_end : start;
        step_end = character == '/' || (character == '.' && !memchr(text.data, '/', start)) ? offset : step_end;
    }
    return text.length;
}

Strings wrap(Arena *arena, const char *text, size_t width)
{
    Strings lines = {0};
    Str rest = str_from(text);
    do {
        const char *guard = visible_starts_with_colon(rest) && str_contains(rest, "::") ? "\\" : "";
        size_t length = fitting_length(rest, width - strlen(guard));
        Str line = str_slice(rest, 0, length);
        VECTOR_PUSH(arena, lines, str_format(arena, "%s%.*s", guard, STR_ARG(line)));
        rest = str_trim(str_slice(rest, length, rest.length));
    } while (rest.length);
    return lines;
}
