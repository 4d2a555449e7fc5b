#include "cloudformation/cdk.h"

#include "cloudformation/resources.h"

#include "base/caps.h"
#include "base/number.h"
#include "base/path.h"
#include "base/utf8.h"

enum {
    FURTHEST_LINE = 100000,
    FURTHEST_COLUMN = 1000
};

/* What the assembly records, by construct path with a leading slash. */
typedef struct Assembly {
    Table records_by_path;
    Table paths_by_logical_id; /* Ids repeat across templates, so only those of the template's own stack. */
} Assembly;

bool cdk_wrote(const Document *template)
{
    Str path = str_from(template->source->path);
    Str text = template->source->text;
    return str_starts_with(path, "cdk.out/") || str_contains(path, "/cdk.out/") || str_contains(text, "aws:cdk:path") ||
           str_contains(text, "AWS::CDK::Metadata") || str_contains(text, "/cdk-bootstrap/");
}

static const Node *read_beside(const Stack *stack, Str name)
{
    const Job *job = stack->unit.job;
    const char *directory = path_directory(job->arena, stack->document->source->path);
    const char *path = path_join(job->arena, directory, path_name(str_copy(job->arena, name)));
    Str bytes;
    if (job->files->kind(job->files, path) != FILE_REGULAR ||
        job->files->read(job->files, job->arena, path, CAP_TEMPLATE_BYTES, &bytes) != 0)
        return NULL;
    return document_read(job->arena, source_new(job->arena, path, bytes))->root;
}

static const Node *record_of_type(const Node *records, const char *type)
{
    for (size_t i = 0; records && records->kind == NODE_LIST && i < records->count; i++)
        if (str_is(node_text(node_get(records->entries[i].value, "type")), type))
            return records->entries[i].value;
    return NULL;
}

static void add_metadata(Arena *arena, Assembly *assembly, const Node *metadata, bool is_own_stack)
{
    for (size_t i = 0; metadata && metadata->kind == NODE_MAP && i < metadata->count; i++) {
        const Entry *entry = &metadata->entries[i];
        table_put(arena, &assembly->records_by_path, node_text(entry->key), entry->value);
        Str logical_id = node_text(node_get(record_of_type(entry->value, "aws:cdk:logicalId"), "data"));
        bool is_nested = str_contains(node_text(entry->key), ".NestedStack");
        if (!is_own_stack || !logical_id.length || is_nested)
            continue;
        /* A nested stack's entries are here too, under longer paths. */
        const Node **known = (const Node **)table_slot(arena, &assembly->paths_by_logical_id, logical_id);
        if (!*known || node_text(entry->key).length < node_text(*known).length)
            *known = entry->key;
    }
}

static Assembly read_assembly(const Stack *stack)
{
    Assembly assembly = {0};
    const char *template_name = path_name(stack->document->source->path);
    bool is_nested = str_ends_with(str_from(template_name), ".nested.template.json");
    const Node *artifacts = node_get(read_beside(stack, STR("manifest.json")), "artifacts");
    for (size_t i = 0; artifacts && artifacts->kind == NODE_MAP && i < artifacts->count; i++) {
        const Node *artifact = artifacts->entries[i].value;
        bool is_own = str_is(node_text(node_get(node_get(artifact, "properties"), "templateFile")), template_name);
        if (!is_own && !is_nested)
            continue;
        add_metadata(stack->arena, &assembly, node_get(artifact, "metadata"), is_own);
        Str side_file = node_text(node_get(artifact, "additionalMetadataFile"));
        if (side_file.length)
            add_metadata(stack->arena, &assembly, read_beside(stack, side_file), is_own);
    }
    return assembly;
}

static bool take_last_number(Str *text, double *number)
{
    size_t start = text->length;
    while (start > 0 && char_is_digit(text->data[start - 1]))
        start--;
    if (start == 0 || text->data[start - 1] != ':' || !number_parse(str_slice(*text, start, text->length), number))
        return false;
    *text = str_slice(*text, 0, start - 1);
    return true;
}

/* The program is often on another machine, so the place is made from blank lines instead of being read. */
static Span place_in_program(Arena *arena, Str path, size_t line, size_t column)
{
    size_t offset = line - 1 + column - 1;
    char *blank = arena_alloc(arena, offset + 1, 1);
    memset(blank, '\n', line - 1);
    memset(blank + line - 1, ' ', column - 1);
    return (Span){source_new(arena, utf8_repair(arena, path), (Str){blank, offset}), (uint32_t)offset,
                  (uint32_t)offset};
}

/* frame = FUNCTION " (" place ")" | place; place = PATH ":" LINE (":" COLUMN)? */
static Span user_place(Arena *arena, Str frame)
{
    size_t open = str_find(frame, STR("("));
    Str path =
        open != STR_NOT_FOUND && str_ends_with(frame, ")") ? str_slice(frame, open + 1, frame.length - 1) : frame;
    double line = 0;
    double column = 1;
    if (str_contains(path, "node_modules") || str_starts_with(path, "node:") || str_starts_with(path, "internal/") ||
        !take_last_number(&path, &line))
        return (Span){0};
    double last = line;
    if (take_last_number(&path, &line))
        column = last;
    if (line < 1 || line > FURTHEST_LINE)
        return (Span){0};
    return place_in_program(arena, path, (size_t)line, column >= 1 && column <= FURTHEST_COLUMN ? (size_t)column : 1);
}

static Span creation_place(Arena *arena, const Node *records)
{
    const Node *frames = node_get(record_of_type(records, "aws:cdk:creationStack"), "data");
    if (!frames)
        frames = node_get(record_of_type(records, "aws:cdk:logicalId"), "trace");
    Span place = {0};
    for (size_t i = 0; frames && frames->kind == NODE_LIST && i < frames->count && !place.source; i++)
        place = user_place(arena, node_text(frames->entries[i].value));
    return place;
}

void cdk_add_notes(const Stack *stack, const Drafts *drafts)
{
    Arena *arena = stack->arena;
    Assembly assembly = read_assembly(stack);
    VECTOR_EACH (draft, *drafts) {
        const Resource *resource = table_get(&stack->resources, str_from((*draft)->resource));
        if (!resource)
            continue;
        const Node *written =
            node_get(node_get(resource_declaration(resource)->entry->value, "Metadata"), "aws:cdk:path");
        Str path = written ? str_from(str_format(arena, "/%.*s", STR_ARG(node_text(written))))
                           : node_text(table_get(&assembly.paths_by_logical_id, str_from(resource->address)));
        if (path.length < 2)
            continue;
        Span created = creation_place(arena, table_get(&assembly.records_by_path, path));
        const char *message = str_format(arena, "`%s` is generated from the CDK construct %s", resource->address,
                                         utf8_repair(arena, str_slice(path, 1, path.length)));
        VECTOR_PUSH(arena, (*draft)->notes, (Note){created.source ? created : resource->header, message});
    }
}
