#include "terraform/plan/sizes.h"

#include "terraform/plan/attribute.h"

static Str last_step(const char *path)
{
    const char *dot = strrchr(path, '.');
    return str_from(dot ? dot + 1 : path);
}

/* The binding in which an attribute of this name holds the field, or NULL. */
static const Binding *binding_of(const Attribute *attribute, sl_field field)
{
    const Resource *resource = &attribute->change->resource;
    for (const Binding *binding = resource->unit->dialect->bindings; binding->kind; binding++) {
        bool is_of_type = binding->type && strcmp(binding->type, resource->type) == 0;
        for (const FieldBinding *row = is_of_type ? binding->fields : NULL; row && row->path; row++)
            if (row->field == field && str_equal(last_step(row->path), attribute->key))
                return binding;
    }
    return NULL;
}

bool sizes_include(const Attribute *attribute)
{
    return binding_of(attribute, SL_MIN) || binding_of(attribute, SL_MAX) || binding_of(attribute, SL_DESIRED);
}

/* The provider takes null for 0. */
static double size_of(const Node *node)
{
    double size = 0;
    return node_number(node, &size) ? size : 0;
}

static bool is_unchanged(const Attribute *attribute)
{
    return !attribute->change->creates && attribute->before && size_of(attribute->before) == size_of(attribute->after);
}

static const Node *written_number(const Attribute *attribute)
{
    double number = 0;
    const Node *constant = node_get(attribute->expression, "constant_value");
    return node_number(constant, &number) ? constant : NULL;
}

/* False for a type without bounds of its own, whose target may have moved them. */
static bool is_within_own_bounds(const Attribute *desired, const Binding *binding)
{
    const Node *body = node_get(desired->change->node, "after");
    size_t satisfied = 0;
    for (const FieldBinding *row = binding->fields; row->path; row++) {
        double bound = 0;
        if (node_number(node_get(body, row->path), &bound))
            satisfied += (row->field == SL_MIN && bound <= size_of(desired->after)) ||
                         (row->field == SL_MAX && size_of(desired->after) <= bound);
    }
    return satisfied == 2;
}

const Datum *sizes_unchanged_desired(const Attribute *attribute)
{
    const Binding *binding = is_unchanged(attribute) ? binding_of(attribute, SL_DESIRED) : NULL;
    /* EKS is sent all three sizes whenever one changes. */
    if (!binding || binding->kind != SL_SCALABLE || binding->family == SL_NODE_GROUP)
        return NULL;
    if (attribute->configured == TRUTH_NO)
        return &datum_null;
    if (written_number(attribute))
        return attribute_scalar(attribute, written_number(attribute));
    if (is_within_own_bounds(attribute, binding))
        return attribute_scalar(attribute, attribute->after);
    return datum_unknown(attribute->change->resource.unit->job->arena,
                         "the plan shows only the running size, which it leaves as it is", DATUM_EXTERNAL);
}

Truth sizes_ignores_changes(const sl_value *property)
{
    Attribute attribute = attribute_of(property);
    if (!attribute.before || attribute_is_unknown(&attribute))
        return TRUTH_UNKNOWN;
    /* Nothing is ignored in a replacement, which says nothing of later updates. Only its cut is certain. */
    if (attribute.change->creates)
        return size_of(attribute.after) < size_of(attribute.before) ? TRUTH_NO : TRUTH_UNKNOWN;
    if (!is_unchanged(&attribute))
        return TRUTH_NO;
    const Node *written = written_number(&attribute);
    bool differs = written && size_of(written) != size_of(attribute.after);
    return differs && property->entity->binding->family != SL_NODE_GROUP ? TRUTH_YES : TRUTH_UNKNOWN;
}

const Datum *sizes_running(const sl_value *desired)
{
    Attribute attribute = attribute_of(desired);
    double size = 0;
    return node_number(attribute.before, &size) ? attribute_scalar(&attribute, attribute.before) : NULL;
}
