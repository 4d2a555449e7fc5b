/* Reads a document from a string, and writes a tree in one line so that tests can compare it. */
#ifndef TEST_READING_H
#define TEST_READING_H

#include "syntax/document.h"
#include "unit.h"

static inline Document *read_named(Arena *arena, const char *path, const char *text)
{
    return document_read(arena, source_new(arena, path, str_from(text)));
}

static inline Document *read_yaml(Arena *arena, const char *text)
{
    return read_named(arena, "a.yaml", text);
}

static inline void add_outline(Buffer *out, const Node *node)
{
    if (node->tag.length)
        buffer_format(out, "%.*s ", STR_ARG(node->tag));
    if (node->kind == NODE_SCALAR) {
        buffer_add(out, node->text);
        return;
    }
    buffer_add_char(out, node->kind == NODE_MAP ? '{' : '[');
    for (size_t i = 0; i < node->count; i++) {
        buffer_add_text(out, i ? "," : "");
        if (node->kind == NODE_MAP) {
            add_outline(out, node->entries[i].key);
            buffer_add_char(out, '=');
        }
        add_outline(out, node->entries[i].value);
    }
    buffer_add_char(out, node->kind == NODE_MAP ? '}' : ']');
}

/* The problem's message if there is one. */
static inline const char *outline(Arena *arena, const Document *document)
{
    if (document->problem.kind != PROBLEM_NONE)
        return document->problem.message;
    Buffer out = {.arena = arena};
    if (document->root)
        add_outline(&out, document->root);
    return buffer_str(&out).data;
}

static inline const char *repeated(Arena *arena, const char *text, size_t times)
{
    Buffer out = {.arena = arena};
    while (times--)
        buffer_add_text(&out, text);
    return buffer_str(&out).data;
}

#endif
