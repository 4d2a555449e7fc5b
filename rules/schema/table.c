#include "schema/table.h"

#include <stdlib.h>
#include <string.h>

static int compare_name(const void *name, const void *node)
{
    return strcmp(name, schema_name(node));
}

const SchemaNode *schema_find(const SchemaNode *parent, const char *name)
{
    return bsearch(name, schema_child(parent, 0), parent->child_count, sizeof(SchemaNode), compare_name);
}
