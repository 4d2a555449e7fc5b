#include "schema/guess.h"
#include "schema/walk.h"

#include <math.h>

static const char *const kind_names[] = {
    [SCHEMA_BOOLEAN] = "true or false", [SCHEMA_INTEGER] = "a whole number", [SCHEMA_NUMBER] = "a number",
    [SCHEMA_TEXT] = "a string",         [SCHEMA_LIST] = "a list",            [SCHEMA_MAP] = "a map",
};

static bool is_of_kind(sl_context *cx, const sl_value *value, SchemaKind kind)
{
    double number = 0;
    switch (kind) {
    case SCHEMA_BOOLEAN:
        return sl_is(cx, value, SL_TRUE | SL_FALSE);
    case SCHEMA_INTEGER:
        return sl_number(cx, value, &number) && number == floor(number);
    case SCHEMA_NUMBER:
        return sl_number(cx, value, &number);
    case SCHEMA_LIST:
        return sl_is(cx, value, SL_LIST);
    case SCHEMA_MAP:
        return sl_is(cx, value, SL_MAP);
    default:
        return !sl_is(cx, value, SL_LIST | SL_MAP);
    }
}

/* The limit that an amount breaks, or NULL. */
static const char *broken_limit(sl_context *cx, const SchemaNode *node, double amount)
{
    if (amount >= node->least && amount <= node->most)
        return NULL;
    return amount < node->least ? sl_format(cx, "at least %.15g", node->least)
                                : sl_format(cx, "at most %.15g", node->most);
}

static size_t count_characters(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += ((unsigned char)*text & 0xC0) != 0x80;
    return count;
}

static const char *unmet_by_text(sl_context *cx, const SchemaNode *node, const char *text)
{
    /* Some services take an empty string for an omitted one. */
    if (!*text)
        return NULL;
    if (node->choices) {
        Guess guess = guess_choice(node, text);
        return likeness_is_slip(guess.likeness) ? sl_format(cx, "be spelled %s", guess.known) : NULL;
    }
    const char *limit = broken_limit(cx, node, (double)count_characters(text));
    if (limit)
        return sl_format(cx, "have %s characters", limit);
    if (node->pattern && sl_search(cx, schema_string(node->pattern), text) == SL_DIFFERS)
        return sl_format(cx, "match %s", schema_string(node->pattern));
    return NULL;
}

/* Any item may turn out absent, so only a list that is written too short, or is surely too long, counts. */
static const char *unmet_by_list(sl_context *cx, const SchemaNode *node, const sl_value *list)
{
    size_t written = sl_count(cx, list);
    size_t count = written;
    if ((double)written > node->most)
        for (size_t i = 0; i < written; i++)
            count -= !sl_is(cx, sl_item(cx, list, i), SL_SET);
    const char *limit = count == written || (double)count > node->most ? broken_limit(cx, node, (double)count) : NULL;
    return limit ? sl_format(cx, "have a length of %s", limit) : NULL;
}

/* Completes "it must ...", or is NULL if the value is fine. */
static const char *unmet_demand(sl_context *cx, const SchemaNode *node, const sl_value *value)
{
    if (!is_of_kind(cx, value, node->kind))
        return sl_format(cx, "be %s", kind_names[node->kind]);
    if (node->kind == SCHEMA_TEXT)
        return unmet_by_text(cx, node, sl_text(cx, value));
    if (node->kind == SCHEMA_LIST)
        return unmet_by_list(cx, node, value);

    double number = 0;
    const char *limit = sl_number(cx, value, &number) ? broken_limit(cx, node, number) : NULL;
    return limit ? sl_format(cx, "be %s", limit) : NULL;
}

static bool is_constrained(const SchemaNode *node)
{
    return node->kind != SCHEMA_ANY;
}

static void check_value(sl_context *cx, const SchemaNode *node, const sl_value *value)
{
    const char *demand = unmet_demand(cx, node, value);
    if (!demand)
        return;

    sl_finding *finding = sl_report(cx, value, "%s is %s but must %s, so AWS refuses it", sl_label(cx, value),
                                    sl_show(cx, value), demand);
    sl_help(cx, finding, "change %s: it must %s", sl_label(cx, value), demand);
}

static void check(sl_context *cx, const sl_entity *resource)
{
    schema_walk(cx, resource, &(SchemaVisitor){.wants = is_constrained, .value = check_value});
}

SL_RULE(invalid_value,
    .id = "invalid-value",
    .subject = SL_RESOURCE,
    .dialects = SL_CLOUDFORMATION,
    .severity = SL_ERROR,
    .flags = SL_FALLBACK | SL_SAMPLES_CHOICES,
    .summary = "A value breaks the type, range or pattern in AWS's schema, or misspells an enumerated value.",
    .why = "AWS refuses the value when it comes to create or update the resource, so the deploy fails part-way and "
           "rolls back.\n\n"
           "Quoted numbers and booleans are fine. An enumerated value counts as misspelled when it differs from a "
           "known one by letter case or by one edit.",
    .source = "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/resource-type-schemas.html",
    .check = check,
);
