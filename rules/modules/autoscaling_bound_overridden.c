#include <scalelint/rule.h>

static const sl_field bounds[] = {SL_MIN, SL_MAX};

static void check_bound(sl_context *cx, size_t index, const void *data)
{
    const sl_entity *entity = data;
    const sl_value *bound = sl_get(cx, entity, bounds[index]);
    if (!sl_is(cx, bound, SL_KNOWN))
        return;
    const sl_entity *scalable = sl_kind_of(cx, entity) == SL_TARGET ? sl_first_linked(cx, entity, SL_SCALABLE) : entity;
    const sl_value *desired = scalable ? sl_get(cx, scalable, SL_DESIRED) : NULL;
    const sl_value *written = desired ? sl_outvoted(cx, bound, desired) : NULL;
    if (!written)
        return;

    bool is_lowered = sl_surely_less(cx, desired, written);
    sl_finding *finding =
        sl_report(cx, written, "%s %s has no effect: the module takes the %s of it and %s, so `%s` has a %s of %s",
                  sl_label(cx, written), sl_show(cx, written), is_lowered ? "smaller" : "larger", sl_label(cx, desired),
                  sl_name(cx, scalable), bounds[index] == SL_MIN ? "floor" : "ceiling", sl_show(cx, desired));
    sl_help(cx, finding, "set %s to at %s %s", sl_label(cx, desired), is_lowered ? "least" : "most",
            sl_show(cx, written));
}

static void check(sl_context *cx, const sl_entity *entity)
{
    sl_separately(cx, sizeof bounds / sizeof *bounds, check_bound, entity);
}

SL_RULE(autoscaling_bound_overridden,
    .id = "autoscaling-bound-overridden",
    .subject = SL_SCALABLE | SL_TARGET,
    .dialects = SL_TERRAFORM,
    .severity = SL_WARNING,
    .summary = "A module folds the desired count into a bound, and the bound that its caller wrote loses.",
    .why = "terraform-aws-modules/ecs registers `min(autoscaling_min_capacity, desired_count)` as the floor, and "
           "`desired_count` defaults to 1. A service that was meant to keep two tasks is then scaled in to one, and "
           "nothing fails. The ceiling gives way to a larger count in the same manner.\n\n"
           "This is found from where the values come, so it covers any module with that shape.",
    .source = "https://github.com/terraform-aws-modules/terraform-aws-ecs/blob/v7.5.0/modules/service/main.tf",
    .check = check,
);
