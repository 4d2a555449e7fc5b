#include <scalelint/rule.h>

static bool has_real_policy(sl_context *cx, const sl_entity *group)
{
    const sl_value *min = sl_get(cx, group, SL_MAINTENANCE_MIN);
    return !sl_is(cx, min, SL_ABSENT | SL_CLEARED);
}

static void check(sl_context *cx, const sl_entity *group)
{
    const sl_value *min = sl_get(cx, group, SL_MAINTENANCE_MIN);
    const sl_value *max = sl_get(cx, group, SL_MAINTENANCE_MAX);
    if (!sl_is(cx, min, SL_CLEARED) || !sl_is(cx, max, SL_CLEARED))
        return;
    const sl_entity *earlier = sl_before(cx, group);
    if (earlier && has_real_policy(cx, earlier))
        return;

    sl_finding *finding =
        sl_report(cx, min, "%s %s and %s %s clear the policy of an existing group, but creating `%s` with them fails",
                  sl_label(cx, min), sl_show(cx, min), sl_label(cx, max), sl_show(cx, max), sl_name(cx, group));
    sl_help(cx, finding, "once the policy has been cleared, remove %s",
            sl_label(cx, sl_get(cx, group, SL_MAINTENANCE)));
}

SL_RULE(maintenance_policy_cleared,
    .id = "maintenance-policy-cleared",
    .subject = SL_SCALABLE,
    .dialects = SL_CLOUDFORMATION,
    .severity = SL_WARNING,
    .summary = "Both maintenance percentages are -1, which works on update and fails on create.",
    .why = "-1 and -1 take the policy off a group that has one. A new stack, or an update that replaces the group, is "
           "refused. With `--base`, the change that really clears a policy is not reported.",
    .source = "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_InstanceMaintenancePolicy.html",
    .check = check,
);
