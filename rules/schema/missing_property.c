#include "schema/walk.h"

static const char *describe_map(sl_context *cx, const SchemaPlace *map)
{
    const char *resource = sl_name(cx, map->resource);
    if (map->node == schema_of_properties(cx, map->resource))
        return sl_format(cx, "`%s`", resource);
    bool is_item = *schema_name(map->node) == '*';
    return sl_format(cx, "%s%s of `%s`", is_item ? "an item in " : "", sl_label(cx, map->value), resource);
}

static void check_required(sl_context *cx, const SchemaPlace *map, const char *key)
{
    const sl_value *property = sl_member(cx, map->value, key);
    if (!sl_is(cx, property, SL_ABSENT))
        return;

    sl_finding *finding =
        sl_report(cx, property, "%s lacks the required %s, so CloudFormation refuses it", describe_map(cx, map), key);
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
