/* Steps through a resource and its schema side by side. */
#ifndef RULES_SCHEMA_WALK_H
#define RULES_SCHEMA_WALK_H

#include "schema/table.h"

#include <scalelint/rule.h>

/* Each may be NULL. Only the values that one of them asks for, and the maps and lists around those, are evaluated. */
typedef struct SchemaVisitor {
    /* For each known value, but for a guess, of a node that `wants` accepts. */
    bool (*wants)(const SchemaNode *node);
    void (*value)(sl_context *cx, const SchemaNode *node, const sl_value *value);
    /* For each key that `map` must have, written or not. */
    void (*required)(sl_context *cx, const sl_value *map, const char *key);
    /* For each entry of `map` that `node` does not list. */
    void (*stranger)(sl_context *cx, const SchemaNode *node, const sl_value *map, const sl_value *entry);
} SchemaVisitor;

/* Covers all of a scaling resource, and the update and creation policies of any other. */
void schema_walk(sl_context *cx, const sl_entity *resource, const SchemaVisitor *visitor);

#endif
