#include "syntax/document.h"

const Entry *node_entry(const Node *map, Str key)
{
    if (!map || map->kind != NODE_MAP)
        return NULL;
    for (size_t i = 0; i < map->count; i++) {
        const Node *candidate = map->entries[i].key;
        if (candidate->kind == NODE_SCALAR && str_equal(candidate->text, key))
            return &map->entries[i];
    }
    return NULL;
}

const Node *node_get(const Node *map, const char *key)
{
    const Entry *entry = node_entry(map, str_from(key));
    return entry ? entry->value : NULL;
}

Str node_text(const Node *node)
{
    return node && node->kind == NODE_SCALAR ? node->text : STR("");
}

bool node_is_null(const Node *node)
{
    if (!node || node->kind != NODE_SCALAR || node->style != STYLE_PLAIN || node->tag.length)
        return false;
    Str text = node->text;
    return !text.length || str_is(text, "~") || str_is(text, "null") || str_is(text, "Null") || str_is(text, "NULL");
}
