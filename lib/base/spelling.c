#include "base/spelling.h"

#include "base/utf8.h"

#include <stdint.h>

enum {
    LONGEST_WORD = 128,
    LONGEST_LETTER = 4,
};

static bool same_letter(Str left, size_t i, Str right, size_t j)
{
    return char_lower(left.data[i]) == char_lower(right.data[j]);
}

static void lower_to(size_t *distance, size_t candidate)
{
    if (candidate < *distance)
        *distance = candidate;
}

size_t spelling_distance(Str left, Str right)
{
    size_t longer = left.length > right.length ? left.length : right.length;
    if (longer > LONGEST_WORD)
        return str_equal(left, right) ? 0 : longer;

    size_t rows[3][LONGEST_WORD + 1] = {{0}};
    for (size_t j = 0; j <= right.length; j++)
        rows[0][j] = j;
    for (size_t i = 1; i <= left.length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i - 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= right.length; j++) {
            row[j] = above[j - 1] + !same_letter(left, i - 1, right, j - 1);
            lower_to(&row[j], above[j] + 1);
            lower_to(&row[j], row[j - 1] + 1);
            if (i > 1 && j > 1 && same_letter(left, i - 1, right, j - 2) && same_letter(left, i - 2, right, j - 1))
                lower_to(&row[j], rows[(i - 2) % 3][j - 2] + 1);
        }
    }
    return rows[left.length % 3][right.length];
}

bool spelling_is_slip(Str written, Str known)
{
    if (written.length > known.length + LONGEST_LETTER || known.length > written.length + 1)
        return false;
    size_t shorter = written.length < known.length ? written.length : known.length;
    size_t head = 0;
    while (head < shorter && written.data[head] == known.data[head])
        head++;
    size_t tail = 0;
    while (head + tail < shorter && written.data[written.length - 1 - tail] == known.data[known.length - 1 - tail])
        tail++;

    Str left = str_slice(written, head, written.length - tail);
    Str right = str_slice(known, head, known.length - tail);
    if (utf8_prefix(left, 1).length == left.length && right.length <= 1)
        return left.length + right.length > 0;
    if (left.length != right.length)
        return false;
    size_t same = 0;
    while (same < left.length && same_letter(left, same, right, same))
        same++;
    return same == left.length || (left.length == 2 && left.data[0] == right.data[1] && left.data[1] == right.data[0]);
}

const char *spelling_nearest(Str word, const char *const *names, size_t count)
{
    enum {
        SHORTEST_FRAGMENT = 4
    };
    const char *nearest = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        Str name = str_from(names[i]);
        size_t distance = spelling_distance(word, name);
        bool is_typo = distance <= word.length / 3 + 1 && distance < word.length;
        bool is_fragment = word.length >= SHORTEST_FRAGMENT && str_find(name, word) != STR_NOT_FOUND;
        if (distance < least && (is_typo || is_fragment)) {
            least = distance;
            nearest = names[i];
        }
    }
    return nearest;
}
