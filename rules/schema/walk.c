#include "schema/walk.h"

#include <string.h>

typedef struct Place {
    const SchemaVisitor *visitor;
    const SchemaNode *node;
    const sl_value *value;
    const SchemaNode *properties; /* Set at the top of a scaling resource: the schema of its Properties. */
} Place;

static void visit(sl_context *cx, const Place *place);

static bool is_wanted(const SchemaVisitor *visitor, const SchemaNode *node)
{
    return visitor->value && visitor->wants(node);
}

static bool is_worth_evaluating(const SchemaVisitor *visitor, const SchemaNode *node)
{
    if (is_wanted(visitor, node))
        return true;
    return node->kind == SCHEMA_LIST ? is_worth_evaluating(visitor, schema_child(node, 0)) : node->child_count > 0;
}

static void visit_item(sl_context *cx, size_t index, const void *data)
{
    const Place *list = data;
    visit(cx, &(Place){list->visitor, schema_child(list->node, 0), sl_item(cx, list->value, index)});
}

static void visit_entry(sl_context *cx, size_t index, const void *data)
{
    const Place *map = data;
    const char *key = sl_key(cx, map->value, index);
    bool is_properties = map->properties && strcmp(key, "Properties") == 0;
    const SchemaNode *node = is_properties ? map->properties : schema_find(map->node, key);
    if (node) {
        if (is_worth_evaluating(map->visitor, node))
            visit(cx, &(Place){map->visitor, node, sl_item(cx, map->value, index)});
    } else if (map->visitor->stranger && strncmp(key, "Fn::", strlen("Fn::")) != 0) {
        const sl_value *entry = sl_item(cx, map->value, index);
        if (!sl_is(cx, entry, SL_ABSENT))
            map->visitor->stranger(cx, map->node, map->value, entry);
    }
}

static void visit_requirement(sl_context *cx, size_t index, const void *data)
{
    const Place *map = data;
    const SchemaNode *child = schema_child(map->node, index);
    if (child->required)
        map->visitor->required(cx, map->value, schema_name(child));
}

static void visit_requirements(sl_context *cx, const Place *map)
{
    if (map->visitor->required)
        sl_separately(cx, map->node->child_count, visit_requirement, map);
}

static void visit(sl_context *cx, const Place *place)
{
    const SchemaNode *node = place->node;
    if (!sl_is(cx, place->value, SL_KNOWN) || sl_is(cx, place->value, SL_GUESSED))
        return;
    if (is_wanted(place->visitor, node))
        place->visitor->value(cx, node, place->value);

    if (node->kind == SCHEMA_LIST && sl_is(cx, place->value, SL_LIST)) {
        if (is_worth_evaluating(place->visitor, schema_child(node, 0)))
            sl_separately(cx, sl_count(cx, place->value), visit_item, place);
    } else if (node->kind == SCHEMA_MAP && node->child_count > 0 && sl_is(cx, place->value, SL_MAP)) {
        visit_requirements(cx, place);
        sl_separately(cx, sl_count(cx, place->value), visit_entry, place);
    }
}

static void visit_policies(sl_context *cx, const Place *top)
{
    const char *key = NULL;
    for (size_t i = 0; (key = sl_key(cx, top->value, i)); i++)
        if (strcmp(key, "UpdatePolicy") == 0 || strcmp(key, "CreationPolicy") == 0)
            visit_entry(cx, i, top);
}

void schema_walk(sl_context *cx, const sl_entity *resource, const SchemaVisitor *visitor)
{
    const char *type = sl_type(cx, resource);
    Place top = {visitor, schema_find(schema_nodes, "Resource"), sl_body(cx, resource),
                 strstr(type, "::") ? schema_find(schema_nodes, type) : NULL};
    if (!top.properties) {
        visit_policies(cx, &top);
        return;
    }

    visit(cx, &top);
    const sl_value *properties = sl_member(cx, top.value, "Properties");
    if (sl_is(cx, properties, SL_ABSENT))
        visit_requirements(cx, &(Place){visitor, top.properties, properties});
}
