#include <scalelint/rule.h>

static void check(sl_context *cx, const sl_entity *group)
{
    const sl_value *refresh = sl_get(cx, group, SL_REFRESH);
    if (!sl_is(cx, refresh, SL_SET))
        return;
    const sl_value *rolling = sl_get(cx, group, SL_ROLLING_UPDATE);
    if (!sl_is(cx, rolling, SL_SET))
        return;

    sl_finding *finding = sl_report(cx, rolling, "`%s` has both %s and %s, so an update of it fails",
                                    sl_name(cx, group), sl_label(cx, rolling), sl_label(cx, refresh));
    sl_note(cx, finding, refresh, "the other policy");
    sl_help(cx, finding, "remove one of them");
}

SL_RULE(conflicting_update_policies,
    .id = "conflicting-update-policies",
    .subject = SL_SCALABLE,
    .dialects = SL_CLOUDFORMATION,
    .severity = SL_ERROR,
    .summary = "A group has both an instance refresh and a rolling update.",
    .why = "They are two ways to replace the same instances, and CloudFormation fails an update that is given both.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-attribute-updatepolicy.html",
    .check = check,
);
