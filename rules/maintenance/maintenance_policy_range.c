#include <scalelint/rule.h>

enum {
    WIDEST_SPREAD = 100
};

static void check_percentage(sl_context *cx, const sl_entity *group, const sl_value *percentage)
{
    if (!sl_is(cx, percentage, SL_INVALID))
        return;
    sl_finding *finding = sl_report(cx, percentage, "%s %s is out of range, so AWS refuses `%s`",
                                    sl_label(cx, percentage), sl_show(cx, percentage), sl_name(cx, group));
    sl_help(cx, finding, "%s must be %s", sl_label(cx, percentage), sl_reason(cx, percentage));
}

static void check(sl_context *cx, const sl_entity *group)
{
    const sl_value *min = sl_get(cx, group, SL_MAINTENANCE_MIN);
    const sl_value *max = sl_get(cx, group, SL_MAINTENANCE_MAX);
    check_percentage(cx, group, min);
    check_percentage(cx, group, max);

    double low = 0;
    double high = 0;
    if (!sl_number(cx, min, &low) || !sl_number(cx, max, &high) || high - low <= WIDEST_SPREAD)
        return;
    sl_finding *finding =
        sl_report(cx, max, "%s %s is more than %d above %s %s, so AWS refuses `%s`", sl_label(cx, max),
                  sl_show(cx, max), WIDEST_SPREAD, sl_label(cx, min), sl_show(cx, min), sl_name(cx, group));
    sl_help(cx, finding, "lower %s to %.0f or raise %s to %.0f", sl_label(cx, max), low + WIDEST_SPREAD,
            sl_label(cx, min), high - WIDEST_SPREAD);
}

SL_RULE(maintenance_policy_range,
    .id = "maintenance-policy-range",
    .subject = SL_SCALABLE,
    .severity = SL_ERROR,
    .summary = "A maintenance percentage is out of range, or the two are more than 100 apart.",
    .why = "The minimum runs from 0 to 100 and the maximum from 100 to 200, at most 100 apart. The published schema "
           "allows more than that, so the refusal comes from Auto Scaling in the middle of the deploy.",
    .source = "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_InstanceMaintenancePolicy.html",
    .check = check,
);
