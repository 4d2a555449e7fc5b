#include "unit.h"

#include "model/duration.h"

static void assert_seconds(RangeKind kind, const char *text, double seconds, bool nonstandard)
{
    Duration duration;
    if (!duration_parse(kind, str_from(text), &duration))
        fail_msg("%s was refused", text);
    assert_float_equal(duration.seconds, seconds, 1e-6);
    assert_int_equal(duration.nonstandard, nonstandard);
}

static void assert_all_refused(RangeKind kind, const char *const *texts)
{
    for (Duration duration; *texts; texts++)
        if (duration_parse(kind, str_from(*texts), &duration))
            fail_msg("%s was accepted", *texts);
}

static void only_the_total_of_an_iso_duration_counts(void **state)
{
    (void)state;
    assert_seconds(RANGE_ISO_DURATION, "PT0S", 0, false);
    assert_seconds(RANGE_ISO_DURATION, "PT90M", 5400, false);
    assert_seconds(RANGE_ISO_DURATION, "PT1H2M3S", 3723, false);
}

static void undocumented_iso_forms_are_read_and_marked(void **state)
{
    (void)state;
    assert_seconds(RANGE_ISO_DURATION, "pt5m", 300, true);
    assert_seconds(RANGE_ISO_DURATION, "PT1.5M", 90, true);
    assert_seconds(RANGE_ISO_DURATION, "PT1,5M", 90, true);
    assert_seconds(RANGE_ISO_DURATION, "P0DT1H", 3600, true);
    assert_seconds(RANGE_ISO_DURATION, "P1M", 30 * 86400, true);
}

static void malformed_iso_durations_are_refused(void **state)
{
    (void)state;
    assert_all_refused(RANGE_ISO_DURATION, (const char *[]){"", "300", "5m", "P", "PT", "PT5", "P1DT", "PT5S1M",
                                                            "PT1M1M", "-PT5M", "PT-5M", "PT5M ", "PT1.2.3S", NULL});
}

static void go_durations_follow_go(void **state)
{
    (void)state;
    assert_seconds(RANGE_GO_DURATION, "0", 0, false);
    assert_seconds(RANGE_GO_DURATION, "1h30m", 5400, false);
    assert_seconds(RANGE_GO_DURATION, "30s1m", 90, false);
    assert_seconds(RANGE_GO_DURATION, "-.5h", -1800, false);
    assert_seconds(RANGE_GO_DURATION, "1500ms", 1.5, false);
    assert_all_refused(RANGE_GO_DURATION, (const char *[]){"", "10", "10M", "1d", "10 m", "PT10M", "9999999h", NULL});
}

static void a_duration_with_one_reading_is_respelt(void **state)
{
    assert_string_equal(duration_respell(*state, RANGE_ISO_DURATION, STR("15m")), "PT15M");
    assert_string_equal(duration_respell(*state, RANGE_ISO_DURATION, STR("1 hour 30 mins")), "PT1H30M");
    assert_string_equal(duration_respell(*state, RANGE_ISO_DURATION, STR("0")), "PT0S");
    assert_string_equal(duration_respell(*state, RANGE_GO_DURATION, STR("PT10M")), "10m");
    assert_null(duration_respell(*state, RANGE_GO_DURATION, STR("P5M")));
    assert_null(duration_respell(*state, RANGE_ISO_DURATION, STR("PT0.5S")));
    assert_null(duration_respell(*state, RANGE_ISO_DURATION, STR("PT5")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(only_the_total_of_an_iso_duration_counts), ARENA_TEST(undocumented_iso_forms_are_read_and_marked),
        ARENA_TEST(malformed_iso_durations_are_refused),      ARENA_TEST(go_durations_follow_go),
        ARENA_TEST(a_duration_with_one_reading_is_respelt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
