#include "model/duration.h"

#include "base/number.h"

#include <math.h>

enum {
    MINUTE = 60,
    HOUR = 3600,
    DAY = 86400,
    LONGEST_RESPELT = 1000 * DAY
};

typedef struct TimeUnit {
    const char *name;
    double seconds;
} TimeUnit;

/* Takes digits, with a point among them if there is one, off the front. */
static bool take_number(Str *text, double *number, bool *has_point)
{
    size_t length = 0;
    *has_point = false;
    for (; length < text->length && (char_is_digit(text->data[length]) || text->data[length] == '.'); length++)
        *has_point |= text->data[length] == '.';
    bool parsed = number_parse(str_slice(*text, 0, length), number);
    *text = str_slice(*text, length, text->length);
    return parsed;
}

static bool take_letter(Str *text, char upper, Duration *duration)
{
    if (!text->length || char_lower(text->data[0]) != char_lower(upper))
        return false;
    duration->nonstandard |= text->data[0] != upper;
    *text = str_slice(*text, 1, text->length);
    return true;
}

/* part = (number designator)*, each designator at most once and in order. Returns how many, or -1. */
static int take_iso_part(Str *text, const TimeUnit *units, Duration *duration)
{
    int count = 0;
    for (; text->length && char_is_digit(text->data[0]); count++, units++) {
        double number = 0;
        bool has_point = false;
        if (!take_number(text, &number, &has_point))
            return -1;
        while (units->name && !take_letter(text, units->name[0], duration))
            units++;
        if (!units->name)
            return -1;
        duration->seconds += number * units->seconds;
        duration->nonstandard |= has_point;
    }
    return count;
}

/* duration = "P" date-part ("T" time-part)?, with something in the last part */
static bool parse_iso(Str text, Duration *duration)
{
    static const TimeUnit date_units[] = {{"Y", 365.0 * DAY}, {"M", 30.0 * DAY}, {"W", 7.0 * DAY}, {"D", DAY}, {NULL}};
    static const TimeUnit time_units[] = {{"H", HOUR}, {"M", MINUTE}, {"S", 1}, {NULL}};

    /* The standard also allows a comma for the point. */
    char spelling[64];
    if (text.length <= sizeof spelling) {
        for (size_t i = 0; i < text.length; i++)
            spelling[i] = (char)(text.data[i] == ',' ? '.' : text.data[i]);
        text.data = spelling;
    }
    if (!take_letter(&text, 'P', duration))
        return false;
    int count = take_iso_part(&text, date_units, duration);
    duration->nonstandard |= count > 0;
    if (count >= 0 && take_letter(&text, 'T', duration))
        count = take_iso_part(&text, time_units, duration);
    return count > 0 && text.length == 0;
}

/* terms = (number unit)+. Loosely, blanks may stand between them and letter case is free. */
static bool parse_terms(Str text, const TimeUnit *units, bool loosely, double *seconds)
{
    do {
        double number = 0;
        bool has_point = false;
        if (!take_number(&text, &number, &has_point))
            return false;
        size_t length = 0;
        while (length < text.length && !char_is_digit(text.data[length]) && text.data[length] != '.')
            length++;
        Str name = str_slice(text, 0, length);
        const TimeUnit *unit = units;
        while (unit->name && !(loosely ? str_is_ignoring_case(str_trim(name), unit->name) : str_is(name, unit->name)))
            unit++;
        if (!unit->name)
            return false;
        *seconds += number * unit->seconds;
        text = str_slice(text, length, text.length);
    } while (text.length);
    return true;
}

/* duration = ("+" | "-")? ("0" | terms), within 64 bits of nanoseconds */
static bool parse_go(Str text, Duration *duration)
{
    static const TimeUnit units[] = {{"ns", 1e-9},        {"us", 1e-6}, {"\xC2\xB5s", 1e-6},
                                     {"\xCE\xBCs", 1e-6}, {"ms", 1e-3}, {"s", 1},
                                     {"m", MINUTE},       {"h", HOUR},  {NULL}};
    bool negative = str_starts_with(text, "-");
    text = str_slice(text, negative || str_starts_with(text, "+"), text.length);
    if (!str_is(text, "0") && !parse_terms(text, units, false, &duration->seconds))
        return false;
    bool fits = duration->seconds < 9.223372e9;
    duration->seconds *= negative ? -1 : 1;
    return fits;
}

bool duration_parse(RangeKind kind, Str text, Duration *duration)
{
    *duration = (Duration){0};
    return kind == RANGE_ISO_DURATION ? parse_iso(text, duration) : parse_go(text, duration);
}

static bool read_loosely(Str text, double *seconds)
{
    static const TimeUnit units[] = {{"s", 1},           {"sec", 1},          {"secs", 1},     {"second", 1},
                                     {"seconds", 1},     {"m", MINUTE},       {"min", MINUTE}, {"mins", MINUTE},
                                     {"minute", MINUTE}, {"minutes", MINUTE}, {"h", HOUR},     {"hr", HOUR},
                                     {"hrs", HOUR},      {"hour", HOUR},      {"hours", HOUR}, {"d", DAY},
                                     {"day", DAY},       {"days", DAY},       {NULL}};
    Duration duration;
    if (duration_parse(RANGE_ISO_DURATION, text, &duration)) {
        *seconds = duration.seconds;
        /* P5M is five months, and nearly always a slip for five minutes. */
        return duration.seconds < 28.0 * DAY;
    }
    return number_parse(text, seconds) || parse_terms(text, units, true, seconds);
}

const char *duration_respell(Arena *arena, RangeKind kind, Str text)
{
    double seconds = 0;
    if (!read_loosely(str_trim(text), &seconds) || seconds < 0 || seconds > LONGEST_RESPELT ||
        fabs(seconds - round(seconds)) > 1e-6)
        return NULL;

    long total = lround(seconds);
    const long amounts[] = {total / HOUR, total % HOUR / MINUTE, total % MINUTE};
    const char *letters = kind == RANGE_ISO_DURATION ? "HMS" : "hms";
    Buffer spelling = {.arena = arena};
    buffer_add_text(&spelling, kind == RANGE_ISO_DURATION ? "PT" : "");
    for (size_t i = 0; i < COUNT_OF(amounts); i++)
        if (amounts[i] || (!total && i == COUNT_OF(amounts) - 1))
            buffer_format(&spelling, "%ld%c", amounts[i], letters[i]);
    return buffer_str(&spelling).data;
}
