#include "cloudformation/edits.h"

#include "cloudformation/stack.h"
#include "model/value.h"

typedef struct Editor {
    Arena *arena;
    const Document *document;
    Str text;
    Draft *draft;
} Editor;

static void add_edit(const Editor *editor, size_t start, size_t end, const char *text)
{
    Span span = {editor->document->source, (uint32_t)start, (uint32_t)end};
    VECTOR_PUSH(editor->arena, editor->draft->edits, (TextEdit){span, text});
}

/* NULL if it is not written, or if its text also serves an alias or another turn of a loop. */
static const Entry *own_entry(const sl_value *property)
{
    const Entry *entry = property->member ? property->member->syntax : NULL;
    if (!entry || !entry->key || entry->key->shared || entry->key->tag.length)
        return NULL;
    const Scope *scope = property->member->scope;
    for (const sl_value *outer = property->parent; outer; outer = outer->parent)
        if (outer->datum->origin_count)
            return NULL;
    return scope->outer ? NULL : entry;
}

static bool needs_no_quoting(const char *text)
{
    size_t length = 0;
    while (char_is_letter(text[length]) || char_is_digit(text[length]))
        length++;
    return length > 0 && !text[length];
}

static bool replace_scalar(const Editor *editor, const Node *scalar, const char *text)
{
    if (scalar->kind != NODE_SCALAR || scalar->shared || scalar->tag.length || scalar->style == STYLE_BLOCK ||
        scalar->start == scalar->end || !needs_no_quoting(text))
        return false;
    const char *quote = scalar->style == STYLE_SINGLE_QUOTED ? "'" : "";
    if (scalar->style == STYLE_DOUBLE_QUOTED || editor->document->is_json)
        quote = "\"";
    add_edit(editor, scalar->start, scalar->end, str_format(editor->arena, "%s%s%s", quote, text, quote));
    return true;
}

static size_t skip_blanks(Str text, size_t at)
{
    while (at < text.length && (text.data[at] == ' ' || text.data[at] == '\t'))
        at++;
    return at;
}

static bool holds_comment(const Editor *editor, size_t start, size_t end)
{
    return !editor->document->is_json && str_contains(str_slice(editor->text, start, end), "#");
}

/* Takes the whole line with it, if nothing else is on it. */
static void remove_text(const Editor *editor, size_t start, size_t end)
{
    Str text = editor->text;
    size_t line_start = source_line_at(editor->document->source, (uint32_t)start).start;
    size_t line_end = source_line_at(editor->document->source, (uint32_t)end).end;
    end = skip_blanks(text, end);
    if (end == line_end && skip_blanks(text, line_start) == start) {
        Str rest = str_slice(text, end, text.length);
        end += str_starts_with(rest, "\r\n") ? 2 : rest.length > 0;
        start = line_start;
    }
    add_edit(editor, start, end, "");
}

static bool remove_entry(const Editor *editor, const sl_value *property, const Entry *entry)
{
    const Members *siblings = property->parent->datum->members;
    if (siblings->count < 2 || entry->value->shared || holds_comment(editor, entry->start, entry->end))
        return false;

    Str text = editor->text;
    size_t before = entry->start;
    while (before > 0 && char_is_space(text.data[before - 1]))
        before--;
    size_t after = entry->end;
    while (after < text.length && char_is_space(text.data[after]))
        after++;

    bool is_last_in_braces = after < text.length && text.data[after] == '}';
    if (after < text.length && text.data[after] == ',') {
        remove_text(editor, entry->start, after + 1);
    } else if (is_last_in_braces) {
        size_t line_start = source_line_at(editor->document->source, (uint32_t)before).start;
        if (!before || text.data[before - 1] != ',' || holds_comment(editor, line_start, before))
            return false;
        add_edit(editor, before - 1, entry->end, "");
    } else {
        remove_text(editor, entry->start, entry->end);
    }
    return true;
}

static const char *meet(const Editor *editor, const EditRequest *request)
{
    const sl_value *property = request->property;
    const Entry *entry = own_entry(property);
    if (!entry)
        return NULL;
    const char *key = str_copy(editor->arena, property->key);
    switch (request->edit) {
    case SL_SET_VALUE:
        return replace_scalar(editor, entry->value, request->text)
                   ? str_format(editor->arena, "set %s to %s", key, request->text)
                   : NULL;
    case SL_RENAME_KEY:
        if (datum_find(editor->arena, property->parent->datum, str_from(request->text)))
            return NULL;
        return replace_scalar(editor, entry->key, request->text)
                   ? str_format(editor->arena, "rename %s to %s", key, request->text)
                   : NULL;
    case SL_REMOVE:
        return editor->draft->holds_wherever_it_exists && remove_entry(editor, property, entry)
                   ? str_format(editor->arena, "remove %s", key)
                   : NULL;
    default:
        return NULL;
    }
}

void edits_make(Arena *arena, const Document *document, Draft *draft)
{
    Editor editor = {arena, document, document->source->text, draft};
    Buffer title = {.arena = arena};
    VECTOR_EACH (request, draft->requests) {
        const char *done = meet(&editor, request);
        if (!done) {
            draft->edits.count = 0;
            return;
        }
        buffer_format(&title, "%s%s", title.length ? ", and " : "", done);
    }
    draft->fix_title = title.data;
}
