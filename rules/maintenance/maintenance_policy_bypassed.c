#include "common/rolling.h"

static bool is_given(sl_context *cx, const sl_value *percentage)
{
    return sl_is(cx, percentage, SL_SET) && !sl_is(cx, percentage, SL_CLEARED);
}

static void check(sl_context *cx, const sl_entity *group)
{
    if (!is_given(cx, sl_get(cx, group, SL_MAINTENANCE_MIN)) || !is_given(cx, sl_get(cx, group, SL_MAINTENANCE_MAX)))
        return;
    const sl_value *rolling = rolling_update_in_force(cx, group);
    if (!rolling)
        return;

    const sl_value *policy = sl_get(cx, group, SL_MAINTENANCE);
    sl_finding *finding =
        sl_report(cx, rolling, "%s ignores the %s of `%s`, so its percentages do not protect a deploy",
                  sl_label(cx, rolling), sl_label(cx, policy), sl_name(cx, group));
    sl_note(cx, finding, policy, "the policy that it ignores");
    sl_help(cx, finding,
            "keep capacity with MinInstancesInService, or use AutoScalingInstanceRefresh, which honours "
            "the policy");
}

SL_RULE(maintenance_policy_bypassed,
    .id = "maintenance-policy-bypassed",
    .subject = SL_SCALABLE,
    .dialects = SL_CLOUDFORMATION,
    .severity = SL_NOTE,
    .summary = "A group has an instance maintenance policy, and a rolling update that ignores it.",
    .why = "CloudFormation replaces the instances of a rolling update by its own settings. The maintenance policy "
           "still governs health checks, the maximum lifetime and instance refreshes, but not that deploy.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-attribute-updatepolicy.html",
    .check = check,
);
