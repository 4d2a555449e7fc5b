#include "schema/spelling.h"

#include <string.h>

/* Longer than any known name, so that cutting a word here cannot make it look like one. */
enum { LONGEST_WORD = 96 };

static char lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

/* Levenshtein's, without regard to case. */
static size_t distance(const char *written, const char *known)
{
    size_t length = strnlen(written, LONGEST_WORD);
    size_t row[LONGEST_WORD + 1];
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *known; known++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t changed = diagonal + (lower(written[i - 1]) != lower(*known));
            diagonal = row[i];
            row[i] = smaller(changed, smaller(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

static bool same_but_for_case(const char *left, const char *right)
{
    for (; *left && lower(*left) == lower(*right); left++)
        right++;
    return !*left && !*right;
}

static const char *after_first_character(const char *text)
{
    do
        text++;
    while (((unsigned char)*text & 0xC0) == 0x80);
    return text;
}

Likeness spelling_likeness(const char *written, const char *known)
{
    for (; *written && *written == *known; written++)
        known++;
    if (same_but_for_case(written, known))
        return *written ? LIKENESS_BUT_FOR_CASE : LIKENESS_SAME;

    bool added = *written && strcmp(after_first_character(written), known) == 0;
    bool dropped = *known && strcmp(written, known + 1) == 0;
    bool both_go_on = *written && *known;
    bool changed = both_go_on && strcmp(after_first_character(written), known + 1) == 0;
    bool swapped = both_go_on && written[0] == known[1] && written[1] == known[0] && !strcmp(written + 2, known + 2);
    return added || dropped || changed || swapped ? LIKENESS_ONE_EDIT : LIKENESS_DISTANT;
}

static void consider(Guess *best, const char *written, const char *known)
{
    Guess guess = {known, spelling_likeness(written, known), distance(written, known)};
    if (!best->known || guess.likeness > best->likeness ||
        (guess.likeness == best->likeness && guess.distance < best->distance))
        *best = guess;
}

Guess spelling_guess_key(const SchemaNode *map, const char *written)
{
    Guess best = {0};
    for (size_t i = 0; i < map->child_count; i++)
        consider(&best, written, schema_name(schema_child(map, i)));
    return best;
}

static Guess guess_among(const char *choices, const char *written)
{
    for (const char *choice = choices; *choice; choice += strlen(choice) + 1)
        if (strcmp(choice, written) == 0)
            return (Guess){choice, LIKENESS_SAME, 0};

    Guess best = {0};
    for (const char *choice = choices; *choice; choice += strlen(choice) + 1)
        consider(&best, written, choice);
    return best;
}

Guess spelling_guess_choice(const SchemaNode *node, const char *written)
{
    const char *choices = schema_string(node->choices);
    if (!node->commas)
        return guess_among(choices, written);

    Guess guess;
    do {
        size_t length = strcspn(written, ", ");
        char member[LONGEST_WORD + 1] = {0};
        memcpy(member, written, smaller(length, LONGEST_WORD));
        guess = guess_among(choices, member);
        written += length + strspn(written + length, ", ");
    } while (*written && guess.likeness == LIKENESS_SAME);
    return guess;
}
