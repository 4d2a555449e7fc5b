#include "engine/secrecy.h"

/* An excerpt may start in the middle of a value. */
enum {
    LONGEST_DEFAULT = 4096
};

static bool declares_secrets(Arena *arena, Table *verdicts, const Source *source)
{
    void **verdict = table_slot(arena, verdicts, str_from(source->path));
    if (!*verdict) {
        bool declares = str_contains(source->text, "NoEcho") || str_contains(source->text, "sensitive");
        *verdict = ARENA_CLONE(arena, bool, &declares);
    }
    return *(const bool *)*verdict;
}

/* By the text alone, so that it holds for a file that cannot be parsed. A syntax error may lie on any line of a value.
 */
static bool may_show_default(const Draft *draft, Span excerpt)
{
    bool is_syntax_error = strcmp(draft->rule->id, "syntax-error") == 0;
    uint32_t earliest = is_syntax_error ? 0 : source_line_at(excerpt.source, excerpt.start).start;
    excerpt.start = excerpt.start - earliest > LONGEST_DEFAULT ? excerpt.start - LONGEST_DEFAULT : earliest;
    Str text = span_text(excerpt);
    return str_contains(text, "Default") || str_contains(text, "default") || str_contains(text, "AllowedValues") ||
           str_contains(text, "sensitive(");
}

bool excerpt_may_be_secret(Arena *arena, Table *verdicts, const Draft *draft, Span excerpt)
{
    return excerpt.source->holds_secrets || draft_rests_on_secret(draft) ||
           (may_show_default(draft, excerpt) && declares_secrets(arena, verdicts, excerpt.source));
}
