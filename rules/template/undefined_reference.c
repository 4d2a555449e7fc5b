#include <scalelint/rule.h>

static const sl_field durations[] = {SL_PAUSE,          SL_SIGNAL_TIMEOUT, SL_CAPACITY_TIMEOUT,
                                     SL_CREATE_TIMEOUT, SL_UPDATE_TIMEOUT, SL_DELETE_TIMEOUT};

static const sl_field settings[] = {
    SL_MIN, SL_MAX, SL_DESIRED, SL_PREPARED, SL_KEEP_UNCHANGED_SIZES, SL_MAINTENANCE_MIN, SL_MAINTENANCE_MAX,
    SL_MIN_IN_SERVICE, SL_BATCH_SIZE, SL_WILL_REPLACE, SL_WAIT_ON_SIGNALS, SL_ROLLING_SUCCESS, SL_ROLLING_ACTIVE,
    SL_CREATION_SUCCESS, SL_SIGNAL_COUNT, SL_REFRESH_MIN, SL_REFRESH_MAX, SL_REFRESH_WARMUP, SL_BAKE_TIME,
    SL_CHECKPOINT_DELAY, SL_DEPLOYMENT_MIN, SL_DEPLOYMENT_MAX, SL_MAX_UNAVAILABLE, SL_MAX_UNAVAILABLE_PERCENT,
    SL_MAX_LIFETIME, SL_GRACE_PERIOD, SL_HEARTBEAT,
};

typedef struct Fields {
    const sl_entity *entity;
    const sl_field *fields;
} Fields;

static void check_field(sl_context *cx, size_t index, const void *data)
{
    const Fields *fields = data;
    const sl_value *value = sl_get(cx, fields->entity, fields->fields[index]);
    if (!sl_is(cx, value, SL_UNDEFINED))
        return;

    sl_finding *finding = sl_report(cx, value, "%s has no value, so `%s` cannot be deployed: %s", sl_label(cx, value),
                                    sl_name(cx, fields->entity),
                                    sl_reason(cx, value));
    sl_help(cx, finding, "correct the name, or declare what it names");
}

static void check(sl_context *cx, const sl_entity *entity)
{
    if (sl_kind_of(cx, entity) == SL_RESOURCE)
        sl_separately(cx, sizeof durations / sizeof *durations, check_field, &(Fields){entity, durations});
    else
        sl_separately(cx, sizeof settings / sizeof *settings, check_field, &(Fields){entity, settings});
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
