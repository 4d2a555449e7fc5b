/* HCL's JSON syntax, mapped onto the tree of the native one. */
#include "syntax/document.h"
#include "syntax/hcl/parser.h"

typedef struct Mapper {
    Parser parser;
    HclShape *shape;
    Str top;
} Mapper;

static HclExpression *placed(HclExpression *expression, const Node *node)
{
    expression->start = node->start;
    expression->end = node->end;
    return expression;
}

static const HclExpression *map_template(Parser *parser, const Node *node)
{
    Span place = node_span(parser->file->source, node);
    parser->text = node->text;
    parser->at = 0;
    parser->place = &place;
    const HclExpression *template = parse_bare_template(parser);
    if (parser->failed)
        template = parser_leaf(parser, HCL_BROKEN, 0, STR(""));
    parser->failed = parser->gave_up;
    parser->place = NULL;
    return template;
}

static const HclExpression *map_scalar(Parser *parser, const Node *node, bool literal)
{
    HclKind kind = HCL_NUMBER;
    if (node->style != STYLE_PLAIN)
        kind = HCL_TEXT;
    else if (node_is_null(node))
        kind = HCL_NULL;
    else if (str_is(node->text, "true") || str_is(node->text, "false"))
        kind = HCL_BOOL;
    if (kind == HCL_TEXT && !literal && str_contains(node->text, "{"))
        return map_template(parser, node);
    return placed(parser_leaf(parser, kind, 0, node->text), node);
}

static const HclExpression *map_expression(Parser *parser, const Node *node, bool literal)
{
    if (node->kind == NODE_SCALAR)
        return map_scalar(parser, node, literal);
    size_t base = parser->operands.count;
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_MAP)
            parser_push(parser, map_expression(parser, node->entries[i].key, literal));
        parser_push(parser, map_expression(parser, node->entries[i].value, literal));
    }
    return placed(parser_node(parser, node->kind == NODE_MAP ? HCL_OBJECT : HCL_TUPLE, 0, base), node);
}

/* An object, or an array of objects. */
static bool may_be_blocks(const Node *node)
{
    if (node->kind != NODE_LIST)
        return node->kind == NODE_MAP;
    for (size_t i = 0; i < node->count; i++)
        if (node->entries[i].value->kind != NODE_MAP)
            return false;
    return node->count > 0;
}

static HclItem item_at(const Mapper *mapper, Str name, const Entry *entry)
{
    return (HclItem){.name = name,
                     .span = entry_span(mapper->parser.file->source, entry),
                     .header_end = entry->key ? entry->key->end : entry->start + 1};
}

static void map_body(Mapper *mapper, HclItem *block, const Node *object, size_t depth);

/* Adds the blocks under `entry`, which have the name and the labels of `block` and so many more labels. */
static void map_blocks(Mapper *mapper, HclItem block, const Entry *entry, int more_labels, size_t depth)
{
    Arena *arena = mapper->parser.arena;
    const Node *node = entry->value;
    if (node->kind == NODE_SCALAR)
        return;
    if (node->kind == NODE_MAP && more_labels == 0) {
        HclItem item = item_at(mapper, block.name, entry);
        item.labels = block.labels;
        item.label_count = block.label_count;
        item.open = node->start;
        map_body(mapper, &item, node, depth + 1);
        VECTOR_PUSH(arena, mapper->parser.items, item);
        return;
    }
    for (size_t i = 0; i < node->count; i++) {
        HclItem inner = block;
        if (node->kind == NODE_MAP) {
            Str *labels = ARENA_ARRAY(arena, Str, ++inner.label_count);
            for (size_t label = 0; label < block.label_count; label++)
                labels[label] = block.labels[label];
            labels[block.label_count] = node_text(node->entries[i].key);
            inner.labels = labels;
        }
        map_blocks(mapper, inner, &node->entries[i], more_labels - (node->kind == NODE_MAP), depth);
    }
}

static void map_body(Mapper *mapper, HclItem *block, const Node *object, size_t depth)
{
    Parser *parser = &mapper->parser;
    size_t base = parser->items.count;
    for (size_t i = 0; i < object->count; i++) {
        const Entry *entry = &object->entries[i];
        HclItem item = item_at(mapper, node_text(entry->key), entry);
        if (str_is(item.name, "//"))
            continue;
        if (depth == 0)
            mapper->top = item.name;
        int shape = mapper->shape(mapper->top, depth, item.name);
        if (shape >= 0 && may_be_blocks(entry->value)) {
            map_blocks(mapper, item, entry, shape, depth);
        } else {
            item.value = map_expression(parser, entry->value, shape == HCL_SHAPE_LITERAL);
            VECTOR_PUSH(parser->arena, parser->items, item);
        }
    }
    parser_take_items(parser, block, base);
}

HclFile *hcl_parse_json(Arena *arena, Source *source, HclShape *shape)
{
    HclFile *file = ARENA_NEW(arena, HclFile);
    file->source = source;
    const Document *document = document_read(arena, source);
    const Node *root = document->root;
    if (document->problem.kind != PROBLEM_NONE) {
        VECTOR_PUSH(arena, file->problems, document->problem);
    } else if (root && (root->kind != NODE_MAP || !document->is_json)) {
        Span start = {source, root->start, root->start + 1};
        VECTOR_PUSH(arena, file->problems, (Problem){PROBLEM_SYNTAX, start, "this file must hold one JSON object"});
    } else if (root) {
        map_body(&(Mapper){.parser = {.arena = arena, .file = file}, .shape = shape}, &file->root, root, 0);
    }
    return file;
}
