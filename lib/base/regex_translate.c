#include "base/regex_translate.h"

#include "base/unicode_escape.h"

#include <stdint.h>

enum {
    DEEPEST_GROUP = 250 /* PCRE2's own limit. */
};

typedef struct Translation {
    Str java;
    size_t at;
    Buffer out;
    bool in_class;
    size_t depth;
    bool dot_is_anything[DEEPEST_GROUP + 1]; /* Whether (?s) is in force, for each open group. */
} Translation;

typedef struct NamedClass {
    const char *name;
    const char *members;
} NamedClass;

static const NamedClass named_classes[] = {
    {"Alnum", "a-zA-Z0-9"},
    {"Alpha", "a-zA-Z"},
    {"ASCII", "\\x00-\\x7f"},
    {"Blank", " \\t"},
    {"Cntrl", "\\x00-\\x1f\\x7f"},
    {"Digit", "0-9"},
    {"Graph", "\\x21-\\x7e"},
    {"LD", "\\p{L}\\p{Nd}"},
    {"Lower", "a-z"},
    {"Print", "\\x20-\\x7e"},
    {"Punct", "\\x21-\\x2f\\x3a-\\x40\\x5b-\\x60\\x7b-\\x7e"},
    {"Space", "\\s"},
    {"Upper", "A-Z"},
    {"XDigit", "0-9a-fA-F"},
    {"all", "\\x00-\\x{10ffff}"},
};

static Str rest(const Translation *translation)
{
    return str_slice(translation->java, translation->at, translation->java.length);
}

static bool comes_next(const Translation *translation, const char *text)
{
    return str_starts_with(rest(translation), text);
}

static void copy(Translation *translation, size_t length)
{
    Str piece = str_slice(rest(translation), 0, length);
    buffer_add(&translation->out, piece);
    translation->at += piece.length;
}

static void copy_through(Translation *translation, Str closer)
{
    size_t found = str_find(rest(translation), closer);
    copy(translation, found == STR_NOT_FOUND ? SIZE_MAX : found + closer.length);
}

/* \p{Name} or \P{Name} */
static bool translate_property(Translation *translation)
{
    bool negated = comes_next(translation, "\\P");
    size_t close = str_find(rest(translation), STR("}"));
    Str name = str_slice(rest(translation), 3, close);
    for (size_t i = 0; i < COUNT_OF(named_classes) && close != STR_NOT_FOUND; i++) {
        if (!str_is(name, named_classes[i].name))
            continue;
        if (translation->in_class)
            buffer_add_text(&translation->out, named_classes[i].members);
        else
            buffer_format(&translation->out, "[%s%s]", negated ? "^" : "", named_classes[i].members);
        translation->at += close + 1;
        return !(negated && translation->in_class);
    }
    copy_through(translation, STR("}"));
    return true;
}

/* Java reads up to three digits after \0, and PCRE2 two. */
static bool translate_octal(Translation *translation)
{
    Str digits = str_slice(rest(translation), 2, 5);
    unsigned value = 0;
    size_t count = 0;
    for (; count < digits.length && digits.data[count] >= '0' && digits.data[count] <= '7' && value < 040; count++)
        value = value * 8 + (unsigned)(digits.data[count] - '0');
    buffer_format(&translation->out, "\\x{%x}", value);
    translation->at += 2 + count;
    return count > 0;
}

static bool translate_escape(Translation *translation)
{
    uint32_t code_point = 0;
    if (unicode_escape_read(translation->java, &translation->at, &code_point)) {
        buffer_format(&translation->out, "\\x{%x}", (unsigned)code_point);
        return true;
    }
    if (comes_next(translation, "\\0"))
        return translate_octal(translation);
    if (comes_next(translation, "\\Q")) {
        copy_through(translation, STR("\\E"));
        return true;
    }

    Str letter = str_slice(rest(translation), 1, 2);
    bool is_property = str_is_ignoring_case(letter, "p");
    if (comes_next(translation, "\\p{") || comes_next(translation, "\\P{")) {
        if (!translate_property(translation))
            return false;
    } else {
        copy(translation, is_property || str_is(letter, "c") ? 3 : 2);
    }
    /* After a set of characters Java takes a hyphen as itself, where PCRE2 sees a broken range. */
    bool is_set = is_property || str_find(STR("wdshvWDSHV"), letter) != STR_NOT_FOUND;
    if (translation->in_class && is_set && comes_next(translation, "-")) {
        buffer_add_char(&translation->out, '\\');
        copy(translation, 1);
    }
    return true;
}

/* "(", "(?flags-flags:" or "(?flags-flags)" */
static bool translate_group(Translation *translation)
{
    Str text = rest(translation);
    bool dot_is_anything = translation->dot_is_anything[translation->depth];
    size_t length = 1;
    if (comes_next(translation, "(?")) {
        bool turns_on = true;
        for (length = 2; length < text.length && (char_is_letter(text.data[length]) || text.data[length] == '-');
             length++) {
            char flag = text.data[length];
            if (!strchr("ims-", flag))
                return false;
            turns_on = turns_on && flag != '-';
            dot_is_anything = flag == 's' ? turns_on : dot_is_anything;
        }
    }
    bool only_sets_flags = length > 1 && length < text.length && text.data[length] == ')';
    if (comes_next(translation, "(*") || (!only_sets_flags && ++translation->depth > DEEPEST_GROUP))
        return false;
    translation->dot_is_anything[translation->depth] = dot_is_anything;
    copy(translation, length + only_sets_flags);
    return true;
}

static void open_class(Translation *translation)
{
    translation->in_class = true;
    copy(translation, comes_next(translation, "[^") ? 2 : 1);
    /* Here "]" is a member, and PCRE2 would take the others for the start of a POSIX class. */
    Str first = str_slice(rest(translation), 0, 1);
    if (first.length && str_find(STR("]:.="), first) != STR_NOT_FOUND) {
        buffer_add_char(&translation->out, '\\');
        copy(translation, 1);
    }
}

static bool translate_next(Translation *translation)
{
    char c = translation->java.data[translation->at];
    if (c == '\\')
        return translate_escape(translation);
    if (translation->in_class) {
        if (c == '[' || comes_next(translation, "&&"))
            return false;
        translation->in_class = c != ']';
    } else if (c == '(') {
        return translate_group(translation);
    } else if (c == '[') {
        open_class(translation);
        return true;
    } else if (c == ')' && translation->depth) {
        translation->depth--;
    } else if (c == '.' && !translation->dot_is_anything[translation->depth]) {
        buffer_add_text(&translation->out, "[^\\n\\r\\x{85}\\x{2028}\\x{2029}]");
        translation->at++;
        return true;
    }
    copy(translation, 1);
    return true;
}

bool regex_translate(Arena *arena, Str java, Str *pcre)
{
    Translation translation = {.java = java, .out = {.arena = arena}};
    while (translation.at < java.length)
        if (!translate_next(&translation))
            return false;
    *pcre = buffer_str(&translation.out);
    return true;
}
