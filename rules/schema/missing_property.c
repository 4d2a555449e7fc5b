#include "schema/walk.h"

static void check_required(sl_context *cx, const sl_value *map, const char *key)
{
    const sl_value *property = sl_member(cx, map, key);
    if (!sl_is(cx, property, SL_ABSENT))
        return;

    sl_finding *finding = sl_report(cx, property,
                                    "%s has no %s, which is required, so CloudFormation refuses it",
                                    sl_label(cx, map), key);
    sl_help(cx, finding, "add %s", key);
}

static void check(sl_context *cx, const sl_entity *resource)
{
    schema_walk(cx, resource, &(SchemaVisitor){.required = check_required});
}

SL_RULE(missing_property,
    .id = "missing-property",
    .subject = SL_RESOURCE,
    .dialects = SL_CLOUDFORMATION,
    .severity = SL_ERROR,
    .flags = SL_FALLBACK | SL_SAMPLES_CHOICES,
    .summary = "A scaling resource lacks a property that AWS's schema requires.",
    .why = "CloudFormation validates a resource against its schema only when it comes to create or update it, so the "
           "deploy fails part-way and rolls back. AWS::NoValue counts as leaving the property out.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/resource-type-schemas.html",
    .check = check,
);
