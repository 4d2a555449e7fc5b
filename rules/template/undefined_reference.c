#include <scalelint/rule.h>

static const sl_field durations[] = {SL_PAUSE,          SL_SIGNAL_TIMEOUT, SL_CAPACITY_TIMEOUT,
                                     SL_CREATE_TIMEOUT, SL_UPDATE_TIMEOUT, SL_DELETE_TIMEOUT};

static const sl_field settings[] = {
    SL_MIN,
    SL_MAX,
    SL_DESIRED,
    SL_PREPARED,
    SL_KEEP_UNCHANGED_SIZES,
    SL_MAINTENANCE_MIN,
    SL_MAINTENANCE_MAX,
    SL_ROLLING_UPDATE,
    SL_REFRESH,
    SL_WILL_REPLACE,
    SL_CREATION_SUCCESS,
    SL_SIGNAL_COUNT,
    SL_DEPLOYMENT_MIN,
    SL_DEPLOYMENT_MAX,
    SL_MAX_UNAVAILABLE,
    SL_MAX_UNAVAILABLE_PERCENT,
    SL_MAX_LIFETIME,
    SL_GRACE_PERIOD,
    SL_HEARTBEAT,
};

/* Blocks in which every value is a rollout setting. */
static const sl_field rollouts[] = {SL_ROLLING_UPDATE, SL_REFRESH};

enum {
    DEEPEST_SETTING = 8
};

typedef struct Fields {
    const sl_entity *entity;
    const sl_field *fields;
} Fields;

typedef struct Block {
    const sl_entity *entity;
    const sl_value *value;
    size_t depth;
} Block;

static void check_value(sl_context *cx, const sl_entity *entity, const sl_value *value)
{
    if (!sl_is(cx, value, SL_UNDEFINED))
        return;

    sl_finding *finding = sl_report(cx, value, "%s has no value, so `%s` cannot be deployed: %s", sl_label(cx, value),
                                    sl_name(cx, entity), sl_reason(cx, value));
    sl_help(cx, finding, "correct the name, or declare what it names");
}

static void check_field(sl_context *cx, size_t index, const void *data)
{
    const Fields *fields = data;
    check_value(cx, fields->entity, sl_get(cx, fields->entity, fields->fields[index]));
}

static void check_member(sl_context *cx, size_t index, const void *data)
{
    const Block *block = data;
    Block member = {block->entity, sl_item(cx, block->value, index), block->depth + 1};
    check_value(cx, member.entity, member.value);
    if (member.depth < DEEPEST_SETTING)
        sl_separately(cx, sl_count(cx, member.value), check_member, &member);
}

static void check_rollout(sl_context *cx, size_t index, const void *group)
{
    const sl_value *rollout = sl_get(cx, group, rollouts[index]);
    sl_separately(cx, sl_count(cx, rollout), check_member, &(Block){group, rollout});
}

static void check(sl_context *cx, const sl_entity *entity)
{
    if (sl_kind_of(cx, entity) == SL_RESOURCE) {
        sl_separately(cx, sizeof durations / sizeof *durations, check_field, &(Fields){entity, durations});
        return;
    }
    sl_separately(cx, sizeof settings / sizeof *settings, check_field, &(Fields){entity, settings});
    sl_separately(cx, sizeof rollouts / sizeof *rollouts, check_rollout, entity);
}

SL_RULE(undefined_reference,
    .id = "undefined-reference",
    .subject = SL_RESOURCE | SL_SCALABLE | SL_TARGET | SL_SCHEDULE | SL_HOOK,
    .severity = SL_ERROR,
    .summary = "A capacity or rollout value names something that does not exist.",
    .why = "A missing parameter, resource, condition, variable or local stops every deploy. A missing mapping entry "
           "stops only the environment that looks it up, which is often the last to be tried.\n\n"
           "The rule is silent where a transform could supply the name, and for a mapping key that no AllowedValues "
           "promises.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/"
              "intrinsic-function-reference-ref.html",
    .check = check,
);
