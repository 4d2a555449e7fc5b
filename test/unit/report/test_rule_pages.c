#include "sample.h"

static const sl_rule zebra = {
    .id = "zebra",
    .severity = SL_WARNING,
    .summary = "Finds <a> | `<b>`.",
    .why = "123456789 123456789 123456789 123456789 123456789 123456789 123456789 1234567890 wraps\nhere.\n\nSecond.",
    .source = "https://example.com/zebra",
};
static const sl_rule bare = {.id = "team/bare", .severity = SL_NOTE, .dialects = SL_TERRAFORM};
static const sl_rule *const rules[] = {&zebra, &bare};
static const sl_example examples[] = {
    {"zebra", "good.tf", "a = 2\n"},
    {"zebra", "bad.tf", "a = 1\n\nb = 1\n"},
    {"other", "bad.tf", "no\n"},
    {"zebra", "before.tf", "a = 0\n"},
    {"zebra", "bad.yaml", "A: 1\n"},
    {"zebra", "live.json", "{}\n"},
    {NULL},
};
static const Catalog catalog = {{rules, COUNT_OF(rules)}, examples};

static const char *listed(Fixture *fixture, const char *format)
{
    assert_true(report_rules(fixture->stream, format, &catalog));
    return printed(fixture);
}

static void explain_wraps_prose_and_orders_examples(void **state)
{
    Fixture *fixture = *state;
    report_explain(fixture->stream, &zebra, &catalog);
    assert_string_equal(printed(fixture),
                        "zebra (warning; CloudFormation, Terraform)\n\n"
                        "Finds <a> | `<b>`.\n\n"
                        "123456789 123456789 123456789 123456789 123456789 123456789 123456789 1234567890\n"
                        "wraps here.\n\nSecond.\n\n"
                        "Given live.json:\n\n    {}\n\n"
                        "Bad (CloudFormation):\n\n    A: 1\n\n"
                        "Given before.tf:\n\n    a = 0\n\n"
                        "Bad (Terraform):\n\n    a = 1\n\n    b = 1\n\n"
                        "Good (Terraform):\n\n    a = 2\n\n"
                        "Source: https://example.com/zebra\n");
}

static void a_rule_needs_no_prose(void **state)
{
    Fixture *fixture = *state;
    report_explain(fixture->stream, &bare, &(Catalog){0});
    assert_string_equal(printed(fixture), "team/bare (note; Terraform)\n\n");
}

static void lists_are_sorted_by_id(void **state)
{
    assert_string_equal(listed(*state, "text"), "team/bare  note     \nzebra      warning  Finds <a> | `<b>`.\n");
    assert_holds(listed(*state, "json"), "[\n  {\"id\": \"team/bare\", \"severity\": \"note\", \"summary\": \"\"},\n");
    assert_false(report_rules(((Fixture *)*state)->stream, "sarif", &catalog));
}

static void the_manual_keeps_prose_from_becoming_markup(void **state)
{
    const char *manual = listed(*state, "markdown");
    assert_holds(manual, "| [zebra](#zebra) | warning | CloudFormation, Terraform | Finds \\<a> \\| `<b>`. |\n");
    assert_holds(manual, "[team/bare](#teambare)");
    assert_holds(manual, "Good (Terraform):\n\n```hcl\na = 2\n```\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(explain_wraps_prose_and_orders_examples),
        FIXTURE_TEST(a_rule_needs_no_prose),
        FIXTURE_TEST(lists_are_sorted_by_id),
        FIXTURE_TEST(the_manual_keeps_prose_from_becoming_markup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
