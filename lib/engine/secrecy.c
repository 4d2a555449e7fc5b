#include "engine/secrecy.h"

#include "model/value.h"

/* On one long line, an excerpt may start in the middle of a value. */
enum {
    LONGEST_DEFAULT = 4096
};

static bool rests_on_secret(const Draft *draft)
{
    VECTOR_EACH (value, draft->cited)
        if (value_is(*value, SL_SENSITIVE))
            return true;
    return false;
}

static bool declares_secrets(Arena *arena, Table *verdicts, const Source *source)
{
    void **verdict = table_slot(arena, verdicts, str_from(source->path));
    if (!*verdict) {
        bool declares = str_contains(source->text, "NoEcho") || str_contains(source->text, "sensitive");
        *verdict = ARENA_CLONE(arena, bool, &declares);
    }
    return *(const bool *)*verdict;
}

/* By the text alone, so that it holds for a file that cannot be parsed. */
static bool may_show_default(Span excerpt)
{
    uint32_t line_start = source_line_at(excerpt.source, excerpt.start).start;
    excerpt.start = excerpt.start - line_start > LONGEST_DEFAULT ? excerpt.start - LONGEST_DEFAULT : line_start;
    Str text = span_text(excerpt);
    return str_contains(text, "Default") || str_contains(text, "default") || str_contains(text, "AllowedValues") ||
           str_contains(text, "sensitive(");
}

bool excerpt_may_be_secret(Arena *arena, Table *verdicts, const Draft *draft, Span excerpt)
{
    return excerpt.source->holds_secrets || rests_on_secret(draft) ||
           (may_show_default(excerpt) && declares_secrets(arena, verdicts, excerpt.source));
}
