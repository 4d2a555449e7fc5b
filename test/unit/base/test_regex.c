#include "base/regex.h"
#include "unit.h"

typedef struct Trial {
    const char *pattern;
    const char *text;
    sl_match expected;
} Trial;

static void check(Arena *arena, const Trial *trials, size_t count, RegexScope scope)
{
    RegexCache cache = {.arena = arena};
    for (const Trial *trial = trials; trial < trials + count; trial++)
        if (regex_match(&cache, str_from(trial->pattern), str_from(trial->text), scope) != trial->expected)
            fail_msg("%s on %.40s", trial->pattern, trial->text);
}

static void whole_matches_agree_with_java(void **state)
{
    static const Trial trials[] = {
        {"a|ab", "ab", SL_MATCHES},
        {"a$", "a\n", SL_DIFFERS},
        {"b", "ab", SL_DIFFERS},
        {"", "", SL_MATCHES},
        {"[\\u0009\\u0020-\\u007e]+", "a\tb", SL_MATCHES},
        {"[\\uD800\\uDC00-\\uDBFF\\uDFFF]", "😀", SL_MATCHES},
        {"[\\u0020-\\uD7FF\\uD800-\\uDFFF]", "a", SL_MATCHES},
        {"\\p{Print}+", "a b", SL_MATCHES},
        {"\\p{Alpha}", "é", SL_DIFFERS},
        {"\\P{Digit}", "a", SL_MATCHES},
        {"[\\p{LD}-_]+", "é1-_", SL_MATCHES},
        {"\\p{L}", "é", SL_MATCHES},
        {"\\w", "é", SL_DIFFERS},
        {"[\\w-.]+", "a-.", SL_MATCHES},
        {"[].]+", "].", SL_MATCHES},
        {"[.]", "a", SL_DIFFERS},
        {"[:a:]", ":", SL_MATCHES},
        {".", "\r", SL_DIFFERS},
        {".", "\u2028", SL_DIFFERS},
        {"(?s).", "\n", SL_MATCHES},
        {"(?s:.).", "\na", SL_MATCHES},
        {"(?s:.).", "\n\n", SL_DIFFERS},
        {"((?s)).", "\n", SL_DIFFERS},
        {"(?s)(?-s).", "\n", SL_DIFFERS},
        {"(?i)a", "A", SL_MATCHES},
        {"\\0101", "A", SL_MATCHES},
        {"\\Q.[\\E.", ".[a", SL_MATCHES},
        {"(?<name>a)(?!b).", "ac", SL_MATCHES},
    };
    check(*state, trials, COUNT_OF(trials), REGEX_WHOLE);
}

static void a_search_finds_a_part(void **state)
{
    static const Trial trials[] = {
        {"^arn:", "arn:aws", SL_MATCHES}, {"aws", "arn:aws:s3", SL_MATCHES}, {"^aws", "arn:aws", SL_DIFFERS}};
    check(*state, trials, COUNT_OF(trials), REGEX_ANYWHERE);
}

static void what_java_reads_otherwise_is_undecided(void **state)
{
    static const Trial trials[] = {
        {"[a-z&&[^b]]", "a"}, {"[a-c[x-z]]", "x"}, {"[[:alpha:]]", "a"}, {"[\\P{Alpha}]", "1"},
        {"(?U)\\w", "a"},     {"(?i)é", "É"},      {"(*ACCEPT)", "a"},   {"(", "a"},
        {"a\\", "a"},         {"\\p{", "a"},       {".", "\xFF"},
    };
    check(*state, trials, COUNT_OF(trials), REGEX_WHOLE);
}

static void work_is_bounded(void **state)
{
    const char *spaces = str_format(*state, "%4096s", "");
    const Trial whole[] = {{"([ a-z]|-)*", spaces, SL_MATCHES}, {"( +)+[0-9]", spaces, SL_UNDECIDED}};
    const Trial anywhere[] = {{" {4097}| x", spaces, SL_UNDECIDED},
                              {"( +)+[0-9]", spaces, SL_UNDECIDED},
                              {" (?= *[0-9])", str_format(*state, "%60000s", ""), SL_UNDECIDED}};
    check(*state, whole, COUNT_OF(whole), REGEX_WHOLE);
    check(*state, anywhere, COUNT_OF(anywhere), REGEX_ANYWHERE);
}

static void a_job_runs_out_of_steps_and_memory_stays_flat(void **state)
{
    RegexCache cache = {.arena = *state};
    Str spaces = str_from(str_format(*state, "%60000s", ""));
    assert_int_equal(regex_match(&cache, STR("a"), STR("a"), REGEX_WHOLE), SL_MATCHES);
    for (int i = 0; i < 100; i++)
        regex_match(&cache, STR(" (?= *[0-9])"), spaces, REGEX_ANYWHERE);
    assert_int_equal(regex_match(&cache, STR("a"), STR("a"), REGEX_WHOLE), SL_UNDECIDED);
    assert_in_range(cache.arena->reserved, 0, 300000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(whole_matches_agree_with_java),
        ARENA_TEST(a_search_finds_a_part),
        ARENA_TEST(what_java_reads_otherwise_is_undecided),
        ARENA_TEST(work_is_bounded),
        ARENA_TEST(a_job_runs_out_of_steps_and_memory_stays_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
