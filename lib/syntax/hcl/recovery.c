/* Finds where to go on after a mistake. Brackets cannot be trusted then, so this goes by how the lines are laid out. */
#include "syntax/hcl/parser.h"

int indentation_at(Str text, uint32_t offset)
{
    uint32_t start = offset;
    while (start > 0 && (text.data[start - 1] == ' ' || text.data[start - 1] == '\t'))
        start--;
    return start == 0 || char_ends_line(text.data[start - 1]) ? (int)(offset - start) : -1;
}

static size_t word_length(Str text)
{
    size_t length = 0;
    while (length < text.length && (char_is_letter(text.data[length]) || char_is_digit(text.data[length]) ||
                                    text.data[length] == '_' || text.data[length] == '-'))
        length++;
    return length;
}

static bool starts_item(Str line, bool blocks_only)
{
    size_t length = word_length(line);
    Str rest = str_trim(str_slice(line, length, line.length));
    if (!length || !char_is_letter(line.data[0]))
        return false;
    if (str_starts_with(rest, "="))
        return !blocks_only && !str_starts_with(rest, "==");
    if (blocks_only && !str_starts_with(rest, "\""))
        return str_starts_with(line, "locals") || str_starts_with(line, "terraform");
    return str_starts_with(rest, "{") || str_starts_with(rest, "\"");
}

/* What ends the heredoc or the comment that this line opens; empty if it opens none. */
static Str closer_of(Str line)
{
    if (str_starts_with(line, "/*"))
        return str_contains(line, "*/") ? STR("") : STR("*/");
    size_t arrows = str_find(line, STR("<<"));
    if (arrows == STR_NOT_FOUND)
        return STR("");
    Str marker = str_slice(line, arrows + 2, line.length);
    marker = str_slice(marker, str_starts_with(marker, "-"), marker.length);
    return word_length(marker) == marker.length ? marker : STR("");
}

static Str take_line(Str text, uint32_t *at)
{
    uint32_t start = *at;
    while (*at < text.length && !char_ends_line(text.data[(*at)++]))
        continue;
    return str_trim(str_slice(text, start, *at));
}

static void resume(Parser *parser, uint32_t offset)
{
    parser->at = offset;
    parser->failed = false;
}

void parser_recover(Parser *parser, uint32_t start, int outer)
{
    Str text = parser->text;
    int own = indentation_at(text, start);
    if (parser->gave_up || (outer >= 0 && own <= outer))
        return;

    uint32_t at = start;
    Str first = take_line(text, &at);
    /* At the top, the lines of a broken block that is not indented must not pass for items of the file. */
    bool blocks_only = outer < 0 && !str_starts_with(str_trim(str_slice(first, word_length(first), first.length)), "=");
    for (Str closer = closer_of(first); at < text.length;) {
        Str line = take_line(text, &at);
        if (closer.length) {
            closer = (str_is(closer, "*/") ? str_contains(line, "*/") : str_equal(line, closer)) ? STR("") : closer;
            continue;
        }
        closer = closer_of(line);
        uint32_t offset = line.length ? (uint32_t)(line.data - text.data) : 0;
        if (!line.length || offset < parser->failed_at)
            continue;
        int indentation = indentation_at(text, offset);
        bool is_item = indentation <= (own < 0 ? 0 : own) && starts_item(line, blocks_only);
        if (indentation <= outer ? indentation == outer && line.data[0] == '}' : is_item) {
            resume(parser, offset);
            return;
        }
        if (indentation <= outer && (is_item || line.data[0] == '}'))
            return;
    }
}
