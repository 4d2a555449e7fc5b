#include "model/extent.h"

#include "model/value.h"

static const Decision *choice_of(const Decisions *region, const Input *input)
{
    VECTOR_EACH (decision, *region)
        if (decision->input == input)
            return decision;
    return NULL;
}

static bool overlap(const Decisions *left, const Decisions *right)
{
    VECTOR_EACH (decision, *left) {
        const Decision *other = choice_of(right, decision->input);
        if (other && other->choice != decision->choice)
            return false;
    }
    return true;
}

bool regions_overlap(const Regions *others, const Decisions *region)
{
    VECTOR_EACH (other, *others)
        if (overlap(region, other))
            return true;
    return false;
}

static bool covers(const Decisions *outer, const Decisions *inner)
{
    VECTOR_EACH (decision, *outer) {
        const Decision *other = choice_of(inner, decision->input);
        if (!other || other->choice != decision->choice)
            return false;
    }
    return true;
}

bool regions_cover(const Regions *regions, const Decisions *inner)
{
    VECTOR_EACH (region, *regions)
        if (covers(region, inner))
            return true;
    return false;
}

static Decisions without(Arena *arena, const Decisions *region, size_t skipped)
{
    Decisions rest = {0};
    for (size_t i = 0; i < region->count; i++)
        if (i != skipped)
            VECTOR_PUSH(arena, rest, region->items[i]);
    return rest;
}

/* Versions go first, since a region that still names one is of no use. */
static Decisions widen(Arena *arena, Decisions region, const Regions *silent)
{
    for (int versions_only = 1; versions_only >= 0; versions_only--) {
        for (size_t i = region.count; i-- > 0;) {
            if (region.items[i].input->universal != versions_only)
                continue;
            Decisions wider = without(arena, &region, i);
            if (!regions_overlap(silent, &wider))
                region = wider;
        }
    }
    return region;
}

Regions extent_simplify(Arena *arena, const Extent *extent)
{
    Regions widest = {0};
    VECTOR_EACH (region, extent->holds) {
        if (regions_cover(&widest, region))
            continue;
        Decisions wide = widen(arena, *region, &extent->silent);
        size_t kept = 0;
        for (size_t i = 0; i < widest.count; i++)
            if (!covers(&wide, &widest.items[i]))
                widest.items[kept++] = widest.items[i];
        widest.count = kept;
        VECTOR_PUSH(arena, widest, wide);
    }
    return widest;
}

static Decisions with_choice(Arena *arena, const Decisions *region, size_t index, uint32_t choice)
{
    Decisions changed = without(arena, region, region->count);
    changed.items[index].choice = choice;
    return changed;
}

/* "Any other value" is told by what it is not. The listed values that it leaves in need no region of their own. */
static void describe_unlisted(Buffer *text, const Extent *extent, const Decisions *region, size_t index, Regions *told)
{
    const Input *input = region->items[index].input;
    Buffer excluded = {.arena = text->arena};
    size_t count = 0;
    for (uint32_t choice = 0; choice < CHOICE_FIRST_LITERAL + input->literals.count; choice++) {
        const Datum *literal = input_literal(input, choice);
        if (!literal || literal->kind == DATUM_UNKNOWN)
            continue;
        Decisions listed = with_choice(text->arena, region, index, choice);
        if (!regions_overlap(&extent->silent, &listed))
            VECTOR_PUSH(text->arena, *told, listed);
        else
            buffer_format(&excluded, "%s%s", count++ ? ", " : "",
                          input->secret ? "(sensitive)" : datum_show(text->arena, literal));
    }
    buffer_format(text, "%s is %s%s", input->name,
                  count > 1 ? "none of "
                  : count   ? "not "
                            : "any other value",
                  buffer_str(&excluded).data);
}

static const char *describe(Arena *arena, const Extent *extent, const Decisions *region, Regions *told)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < region->count; i++) {
        const Input *input = region->items[i].input;
        const Datum *literal = input_literal(input, region->items[i].choice);
        buffer_add_text(&text, i ? " and " : "");
        if (literal)
            buffer_format(&text, "%s is %s", input->name, input->secret ? "(sensitive)" : datum_show(arena, literal));
        else
            describe_unlisted(&text, extent, region, i, told);
    }
    return buffer_str(&text).data;
}

Strings extent_describe(Arena *arena, const Extent *extent, const Regions *simplified)
{
    Regions told = {0};
    Strings all = {0};
    VECTOR_EACH (region, *simplified) {
        if (!region->count)
            return (Strings){0};
        const char *text = describe(arena, extent, region, &told);
        VECTOR_PUSH(arena, all, text);
    }
    Strings needed = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!regions_cover(&told, &simplified->items[i]))
            VECTOR_PUSH(arena, needed, all.items[i]);
    return needed;
}
