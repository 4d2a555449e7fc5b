#include "schema/walk.h"

static const char *const policy_names[] = {"UpdatePolicy", "CreationPolicy"};

static void check_under_properties(sl_context *cx, size_t index, const void *group)
{
    const char *name = policy_names[index];
    const sl_value *policy = sl_member(cx, sl_member(cx, sl_body(cx, group), "Properties"), name);
    if (!sl_is(cx, policy, SL_SET))
        return;

    sl_finding *finding = sl_report(cx, policy, "%s is under the Properties of `%s`, where it never acts as a policy",
                                    name, sl_name(cx, group));
    sl_help(cx, finding, "move %s out one level, beside Properties", name);
}

static void check_on_other_type(sl_context *cx, const sl_entity *resource, const char *name)
{
    const sl_value *policy = sl_member(cx, sl_body(cx, resource), name);
    for (size_t i = 0, count = sl_count(cx, policy); i < count && sl_is(cx, policy, SL_MAP); i++) {
        const char *key = sl_key(cx, policy, i);
        if (!schema_is_for_groups(key) || !sl_is(cx, sl_item(cx, policy, i), SL_SET))
            continue;

        sl_finding *finding = sl_report(cx, policy, "%s has no effect on `%s`, whose type is %s", key,
                                        sl_name(cx, resource), sl_type(cx, resource));
        sl_help(cx, finding, "move it to the %s of the Auto Scaling group", name);
        return;
    }
}

static void check(sl_context *cx, const sl_entity *resource)
{
    size_t count = sizeof policy_names / sizeof *policy_names;
    if (schema_is_group(cx, resource))
        sl_separately(cx, count, check_under_properties, resource);
    else
        for (size_t i = 0; i < count; i++)
            check_on_other_type(cx, resource, policy_names[i]);
}

SL_RULE(misplaced_policy,
    .id = "misplaced-policy",
    .subject = SL_RESOURCE,
    .dialects = SL_CLOUDFORMATION,
    .severity = SL_WARNING,
    .summary = "An update or creation policy is written where it has no effect.",
    .why = "UpdatePolicy and CreationPolicy stand beside a group's Properties, not inside them, and their "
           "AutoScaling settings act on groups alone. Anywhere else they roll no instance and await no signal.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-attribute-updatepolicy.html",
    .check = check,
);
