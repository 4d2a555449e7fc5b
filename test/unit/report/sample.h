/* A finding to report, and a way to read what a writer prints. */
#ifndef TEST_REPORT_SAMPLE_H
#define TEST_REPORT_SAMPLE_H

#include "report/report.h"
#include "unit.h"

#include <stdlib.h>

/* Quotes, markup, line ends, a terminal escape, a stray byte, a bidirectional override and runner commands. */
#define AWKWARD "\"a\",%0A<b>&\r\n::error::x\033[2J\xff\xe2\x80\xae##[error]\xe2\x80\xac"

typedef struct Fixture {
    Arena arena;
    Outcome outcome;
    Report report;
    FILE *stream;
    char *printed;
    size_t length;
} Fixture;

static inline Location place(const char *file, uint32_t line, uint32_t column, uint32_t end_column)
{
    return (Location){file, {line, column}, {line, end_column}};
}

/* The result is valid until the next one is added. */
static inline Finding *add_finding(Fixture *fixture, sl_severity severity)
{
    static const sl_rule rule = {.id = "min-above-max", .severity = SL_ERROR, .summary = "Short.", .why = "Long."};
    VECTOR_PUSH(&fixture->arena, fixture->outcome.findings,
                (Finding){&rule, severity, "MinSize 8 is above MaxSize 6", NULL, place("web.yaml", 43, 7, 17), "Web",
                          "MinSize"});
    return &fixture->outcome.findings.items[fixture->outcome.findings.count - 1];
}

static inline Finding *add_full_finding(Fixture *fixture)
{
    Arena *arena = &fixture->arena;
    Finding *finding = add_finding(fixture, SL_ERROR);
    finding->help = "lower MinSize";
    finding->excerpt = STR("      MinSize: 8");
    finding->excerpt_column = 1;
    VECTOR_PUSH(arena, finding->when, "Env is \"prod\"");
    VECTOR_PUSH(arena, finding->related, (Related){place("sizes.yaml", 19, 12, 13), "8 comes from Sizes"});
    Fix *fix = ARENA_NEW(arena, Fix);
    *fix = (Fix){true, "set it to 6"};
    VECTOR_PUSH(arena, fix->edits, (Edit){place("web.yaml", 43, 16, 17), "6"});
    finding->fix = fix;
    return finding;
}

static inline void add_awkward_finding(Fixture *fixture)
{
    Finding *finding = add_full_finding(fixture);
    finding->location.file = finding->message = finding->help = finding->resource = finding->property = AWKWARD;
    finding->when.items[0] = finding->related.items[0].message = finding->related.items[0].location.file = AWKWARD;
    finding->excerpt = STR(AWKWARD "\0z");
}

/* What was written to the stream since the last call. */
static inline const char *printed(Fixture *fixture)
{
    size_t start = fixture->length;
    assert_int_equal(fflush(fixture->stream), 0);
    return str_copy(&fixture->arena, (Str){fixture->printed + start, fixture->length - start});
}

static inline const char *written(Fixture *fixture, const char *format)
{
    report_write(fixture->stream, report_format_named(format), &fixture->report);
    return printed(fixture);
}

static inline void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("expected\n%s\nin\n%s", part, text);
}

static inline int fixture_open(void **state)
{
    Fixture *fixture = *state = calloc(1, sizeof *fixture);
    if (!fixture)
        return 1;
    fixture->report.outcome = &fixture->outcome;
    fixture->stream = open_memstream(&fixture->printed, &fixture->length);
    return fixture->stream == NULL;
}

static inline int fixture_close(void **state)
{
    Fixture *fixture = *state;
    fclose(fixture->stream);
    free(fixture->printed);
    arena_free(&fixture->arena);
    free(fixture);
    return 0;
}

#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_open, fixture_close)

#endif
