#include "terraform/plan/reader.h"

#include "syntax/json.h"
#include "terraform/plan/plan.h"

#define VERSION_KEY "\"format_version\""

/* The root, the list, and then an object for each resource. */
enum {
    RESOURCE_CHANGE_DEPTH = 3
};

typedef enum Section {
    SECTION_OTHER,
    SECTION_CHANGES,
    SECTION_CONFIGURATION,
} Section;

typedef struct Filter {
    const Unit *unit;
    Section section;
    bool has_plan_section;
} Filter;

/* As Terraform writes it. Wrappers and shells put lines of their own before it, which must not pass for a clean run. */
static bool starts_line_like_plan(Str text)
{
    return str_starts_with(text, "{" VERSION_KEY) || str_contains(text, "\n{" VERSION_KEY);
}

static bool is_object(Str text)
{
    return str_starts_with(str_trim(text), "{");
}

bool plan_may_be(Str text)
{
    return (is_object(text) && str_contains(text, VERSION_KEY)) || starts_line_like_plan(text);
}

/* For text that cannot be parsed. The state and the provider schemas have a format_version too. */
static bool looks_like_plan(Str text)
{
    return str_contains(text, "\"planned_values\"") || str_contains(text, "\"resource_changes\"");
}

bool plan_wants_type(const Unit *unit, Str type)
{
    return unit->job->wants_every_resource || dialect_binds(unit->dialect, type);
}

static bool keeps_section(Filter *filter, Str key)
{
    filter->section = str_is(key, "resource_changes") ? SECTION_CHANGES
                      : str_is(key, "configuration")  ? SECTION_CONFIGURATION
                                                      : SECTION_OTHER;
    filter->has_plan_section |= filter->section == SECTION_CHANGES || str_is(key, "planned_values");
    return filter->section != SECTION_OTHER || str_is(key, "format_version");
}

/* A tool that sorts the keys leaves the type for last. Then the resource is kept. */
static bool belongs_to_unwanted_type(const Filter *filter, const Node *siblings)
{
    Str type = node_text(node_get(siblings, "type"));
    return type.length && node_get(siblings, "address") && node_get(siblings, "mode") &&
           !plan_wants_type(filter->unit, type);
}

static bool keeps(void *context, Str key, size_t depth, const Node *siblings)
{
    Filter *filter = context;
    if (depth == 1)
        return keeps_section(filter, key);
    if (filter->section == SECTION_CHANGES)
        return depth != RESOURCE_CHANGE_DEPTH || !belongs_to_unwanted_type(filter, siblings);
    return !str_is(key, "expressions") || !belongs_to_unwanted_type(filter, siblings);
}

const Document *plan_read(const Unit *unit, const Source *source)
{
    Filter filter = {unit};
    const Document *document = json_read_filtered(unit->job->arena, source, keeps, &filter);
    bool is_plan = document->problem.kind == PROBLEM_NONE
                       ? filter.has_plan_section && node_get(document->root, "format_version")
                       : looks_like_plan(source->text);
    return is_plan ? document : NULL;
}
