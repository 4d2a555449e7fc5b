/* A house rule as a plugin: production groups keep at least two instances. See docs/writing-rules.md. */
#include <scalelint/rule.h>

#include <strings.h>

#define ID "acme/production-needs-two"

/* Text that is not known is NULL, and equals nothing. */
static bool is(const char *text, const char *word)
{
    return text && strcasecmp(text, word) == 0;
}

/* A node group's tags are a map. An Auto Scaling group's are a list of keys and values. */
static const sl_value *environment_tag(sl_context *cx, const sl_entity *group)
{
    bool capitalised = sl_dialect_of(cx, group) == SL_CLOUDFORMATION;
    const sl_value *tags = sl_get(cx, group, SL_TAGS);
    for (size_t i = 0; i < sl_count(cx, tags); i++) {
        if (is(sl_key(cx, tags, i), "Environment"))
            return sl_item(cx, tags, i);
        if (!sl_is(cx, tags, SL_LIST))
            continue;
        const sl_value *tag = sl_item(cx, tags, i);
        if (is(sl_text(cx, sl_member(cx, tag, capitalised ? "Key" : "key")), "Environment"))
            return sl_member(cx, tag, capitalised ? "Value" : "value");
    }
    return NULL;
}

static void check(sl_context *cx, const sl_entity *group)
{
    sl_family family = sl_family_of(cx, group);
    if (family != SL_GROUP && family != SL_NODE_GROUP)
        return;
    const sl_value *min = sl_get(cx, group, SL_MIN);
    double instances = 0;
    if (!sl_number(cx, min, &instances) || instances >= 2)
        return;
    const sl_value *tag = environment_tag(cx, group);
    const char *environment = tag ? sl_text(cx, tag) : NULL;
    if (!is(environment, "prod") && !is(environment, "production"))
        return;

    sl_finding *finding = sl_report(cx, min, "%s %s lets `%s` run on fewer than two instances in production",
                                    sl_label(cx, min), sl_show(cx, min), sl_name(cx, group));
    sl_note(cx, finding, tag, "this tag marks it as production");
    sl_help(cx, finding, "raise %s to 2", sl_label(cx, min));
    sl_fix(cx, finding, SL_NEEDS_REVIEW, SL_SET_VALUE, min, "2");
}

SL_RULE(production_needs_two,
    .id = ID,
    .subject = SL_SCALABLE,
    .severity = SL_WARNING,
    .summary = "A group that is tagged as production may run on fewer than two instances.",
    .why = "With one instance, any failure or replacement is an outage until the next one has started.",
    .source = "https://docs.aws.amazon.com/autoscaling/ec2/userguide/auto-scaling-benefits.html",
    .check = check,
);

#define TEMPLATE(min)                                \
    "Resources:\n"                                   \
    "  Web:\n"                                       \
    "    Type: AWS::AutoScaling::AutoScalingGroup\n" \
    "    Properties:\n"                              \
    "      MinSize: " min "\n"                       \
    "      MaxSize: 4\n"                             \
    "      Tags:\n"                                  \
    "        - {Key: Environment, Value: prod, PropagateAtLaunch: true}\n"

#define MODULE(min)                                  \
    "resource \"aws_autoscaling_group\" \"web\" {\n" \
    "  min_size = " min "\n"                         \
    "  max_size = 4\n"                               \
    "  tag {\n"                                      \
    "    key                 = \"Environment\"\n"    \
    "    value               = \"prod\"\n"           \
    "    propagate_at_launch = true\n"               \
    "  }\n"                                          \
    "}\n"

static const sl_rule *const rules[] = {&production_needs_two, NULL};
static const sl_example examples[] = {
    {ID, "bad.yaml", TEMPLATE("1")},
    {ID, "good.yaml", TEMPLATE("2")},
    {ID, "bad.tf", MODULE("1")},
    {ID, "good.tf", MODULE("2")},
    {NULL, NULL, NULL},
};

SL_MODULE(.rules = rules, .examples = examples);
