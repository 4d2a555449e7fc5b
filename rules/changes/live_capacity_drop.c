#include "common/room.h"

static bool is_cut(sl_context *cx, sl_effect effect, const sl_value *desired, const sl_value *running)
{
    double size = 0;
    if (effect == SL_ZEROES_SIZE)
        return sl_number(cx, running, &size) && size > 0;
    return effect == SL_OVERWRITES_SIZE && sl_surely_less(cx, desired, running);
}

/* A group's size may be in instances, weights, vCPUs or MiB. */
static const char *describe_running(sl_context *cx, const sl_entity *scalable, const sl_value *running)
{
    const char *size = sl_show(cx, running);
    sl_family family = sl_family_of(cx, scalable);
    if (family != SL_SERVICE && family != SL_NODE_GROUP)
        return sl_format(cx, "the running capacity is %s", size);
    bool is_one = size[0] == '1' && !size[1];
    return sl_format(cx, "%s %s%s running", size, family == SL_SERVICE ? "task" : "node", is_one ? " is" : "s are");
}

static void advise(sl_context *cx, sl_finding *finding, const sl_entity *scalable, const sl_value *desired)
{
    const char *label = sl_label(cx, desired);
    sl_family family = sl_family_of(cx, scalable);
    if (sl_dialect_of(cx, scalable) == SL_TERRAFORM) {
        sl_help(cx, finding, "list %s in lifecycle.ignore_changes, so that apply keeps the running size", label);
        sl_fix(cx, finding, SL_NEEDS_REVIEW, SL_IGNORE_CHANGES, desired, NULL);
        return;
    }
    sl_help(cx, finding, "remove %s, so that updates keep the running size", label);
    if (family == SL_GROUP || family == SL_SERVICE)
        sl_fix(cx, finding, SL_NEEDS_REVIEW, SL_REMOVE, desired, NULL);
}

static void check(sl_context *cx, const sl_entity *scalable)
{
    const sl_value *running = sl_live(cx, scalable);
    if (!running)
        return;
    const sl_value *desired = sl_get(cx, scalable, SL_DESIRED);
    sl_effect effect = sl_deploy_effect(cx, scalable);
    const sl_value *scaler = is_cut(cx, effect, desired, running) ? sl_scaler(cx, scalable) : NULL;
    /* With no room to scale in, the smaller size is meant. */
    if (!scaler || (effect == SL_OVERWRITES_SIZE && is_pinned(cx, scalable)))
        return;

    const char *size = effect == SL_ZEROES_SIZE ? sl_format(cx, "0, because %s is omitted", sl_label(cx, desired))
                                                : sl_show(cx, desired);
    sl_finding *finding = sl_report(cx, desired, "%s; updating `%s` sets %s%s", describe_running(cx, scalable, running),
                                    sl_name(cx, scalable), size,
                                    sl_family_of(cx, scalable) == SL_BATCH ? ", which AWS Batch refuses" : "");
    sl_note(cx, finding, scaler, "it is scaled by %s", sl_label(cx, scaler));
    advise(cx, finding, scalable, desired);
}

SL_RULE(live_capacity_drop,
    .id = "live-capacity-drop",
    .subject = SL_SCALABLE,
    .severity = SL_ERROR,
    .summary = "The deploy would cut the running size of a scaled resource.",
    .why = "Something has scaled the resource out, and the deploy writes a smaller size back. The capacity goes at "
           "once, under the load that called for it, and returns only as fast as the scaler can add it again.\n\n"
           "It needs a Terraform plan as JSON, or `--live`. A smaller size is taken as meant where nothing scales the "
           "resource, or where its minimum equals its maximum.",
    .source = "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/API_UpdateAutoScalingGroup.html",
    .supersedes = "hardcoded-desired-capacity desired-resets-to-zero",
    .check = check,
);
