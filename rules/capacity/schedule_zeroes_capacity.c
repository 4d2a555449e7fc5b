#include <scalelint/rule.h>

/* In the order that AWS wants them to rise. */
static const sl_field fields[] = {SL_MIN, SL_DESIRED, SL_MAX};
enum {
    MIN,
    DESIRED,
    MAX,
    SIZE_COUNT
};

typedef struct Zeroes {
    const sl_value *omitted[SIZE_COUNT]; /* Those that are 0 only because they are omitted. */
    const sl_value *exceeds;             /* A size that is above one of them, though it must not be. */
    const char *names;
} Zeroes;

static Zeroes find_zeroes(sl_context *cx, const sl_value *const *sizes)
{
    Zeroes zeroes = {0};
    bool forced = false;
    for (size_t i = SIZE_COUNT; i-- > 0;) {
        double size = 0;
        bool is_number = sl_number(cx, sizes[i], &size);
        /* A size given as 0 leaves no other choice for those below it. */
        forced |= is_number && size == 0;
        if (zeroes.names && is_number && size > 0)
            zeroes.exceeds = sizes[i];
        if (forced || !sl_is(cx, sizes[i], SL_ABSENT))
            continue;
        const char *label = sl_label(cx, sizes[i]);
        const char *separator = zeroes.omitted[MAX] && zeroes.omitted[DESIRED] ? ", " : " and ";
        zeroes.names = zeroes.names ? sl_format(cx, "%s%s%s", label, separator, zeroes.names) : label;
        zeroes.omitted[i] = sizes[i];
    }
    return zeroes;
}

static const char *outcome(sl_context *cx, const Zeroes *zeroes, const sl_value *const *sizes)
{
    if (zeroes->exceeds)
        return sl_format(cx, "AWS refuses that beside %s %s", sl_label(cx, zeroes->exceeds),
                         sl_show(cx, zeroes->exceeds));
    if (!zeroes->omitted[DESIRED] && !zeroes->omitted[MAX])
        return "the group loses its minimum when it fires, and may then be scaled in until it is empty";
    if (sl_is(cx, sizes[MIN], SL_UNKNOWN) || sl_is(cx, sizes[DESIRED], SL_UNKNOWN))
        return "AWS refuses that unless the other sizes are 0 too, and then the group empties when it fires";
    return "the group empties when it fires";
}

static void check(sl_context *cx, const sl_entity *schedule)
{
    if (sl_family_of(cx, schedule) != SL_GROUP)
        return;
    const sl_value *sizes[SIZE_COUNT];
    for (size_t i = 0; i < SIZE_COUNT; i++)
        sizes[i] = sl_get(cx, schedule, fields[i]);
    Zeroes zeroes = find_zeroes(cx, sizes);
    if (!zeroes.names)
        return;

    sl_finding *finding = sl_report(cx, sl_body(cx, schedule), "`%s` omits %s, so Terraform sends 0: %s",
                                    sl_name(cx, schedule), zeroes.names, outcome(cx, &zeroes, sizes));
    sl_help(cx, finding, "write -1 for each size that the schedule should leave as it is");
    for (size_t i = 0; i < SIZE_COUNT; i++)
        if (sl_is(cx, sizes[i], SL_ABSENT))
            sl_fix(cx, finding, SL_NEEDS_REVIEW, SL_SET_VALUE, sizes[i], "-1");
}

SL_RULE(schedule_zeroes_capacity,
    .id = "schedule-zeroes-capacity",
    .subject = SL_SCHEDULE,
    .dialects = SL_TERRAFORM,
    .severity = SL_WARNING,
    .summary = "A group's schedule omits a size, so 0 is sent for it.",
    .why = "`aws_autoscaling_schedule` sends 0 for each size that is omitted or null, and the plan does not show it. "
           "Either AWS refuses the sizes, or it accepts them and the group empties on schedule. -1 leaves a size "
           "alone.",
    .source = "https://registry.terraform.io/providers/hashicorp/aws/latest/docs/resources/autoscaling_schedule",
    .check = check,
);
