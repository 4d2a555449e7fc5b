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

/* "Any other value" is told by what it is not, and so takes in the listed values for which the same holds. */
typedef struct Claim {
    const Decisions *region;
    bool **takes_in; /* By decision and choice. NULL for a decision that names its value. */
    bool told;
    bool implied;
} Claim;

static bool allows(const Claim *claim, size_t index, uint32_t choice)
{
    return choice == claim->region->items[index].choice || (claim->takes_in[index] && claim->takes_in[index][choice]);
}

/* Whether it speaks of all the scenarios of a region; or, if not `wholly`, of any. */
static bool speaks_of(const Claim *claim, const Decisions *region, bool wholly)
{
    for (size_t i = 0; i < claim->region->count; i++) {
        const Decision *other = choice_of(region, claim->region->items[i].input);
        if (other ? !allows(claim, i, other->choice) : wholly)
            return false;
    }
    return true;
}

static uint32_t choice_count(const Input *input)
{
    return (uint32_t)(CHOICE_FIRST_LITERAL + input->literals.count);
}

static bool is_listed(const Input *input, uint32_t choice)
{
    const Datum *literal = input_literal(input, choice);
    return literal && literal->kind != DATUM_UNKNOWN;
}

/* Each value is tried together with those taken in before it, since the words claim every combination of them. */
static Claim stake_claim(Arena *arena, const Decisions *region, const Regions *silent)
{
    Claim claim = {region, ARENA_ARRAY(arena, bool *, region->count)};
    for (size_t i = 0; i < region->count; i++) {
        const Input *input = region->items[i].input;
        if (region->items[i].choice != CHOICE_UNLISTED)
            continue;
        bool *takes_in = claim.takes_in[i] = ARENA_ARRAY(arena, bool, choice_count(input));
        for (uint32_t choice = 0; choice < choice_count(input); choice++) {
            takes_in[choice] = is_listed(input, choice);
            for (size_t j = 0; j < silent->count && takes_in[choice]; j++)
                takes_in[choice] = !speaks_of(&claim, &silent->items[j], false);
        }
    }
    return claim;
}

static const char *show_choice(Arena *arena, const Input *input, uint32_t choice)
{
    return input->secret ? "(sensitive)" : datum_show(arena, input_literal(input, choice));
}

static const char *describe_unlisted(Arena *arena, const Input *input, const bool *takes_in)
{
    Buffer excluded = {.arena = arena};
    size_t count = 0;
    for (uint32_t choice = 0; choice < choice_count(input); choice++)
        if (is_listed(input, choice) && !takes_in[choice])
            buffer_format(&excluded, "%s%s", count++ ? ", " : "", show_choice(arena, input, choice));
    if (!count)
        return "any other value";
    return str_format(arena, "%s %s", count > 1 ? "none of" : "not", buffer_str(&excluded).data);
}

static const char *describe(Arena *arena, const Claim *claim)
{
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < claim->region->count; i++) {
        Decision decision = claim->region->items[i];
        buffer_format(&text, "%s%s is %s", i ? " and " : "", decision.input->name,
                      claim->takes_in[i] ? describe_unlisted(arena, decision.input, claim->takes_in[i])
                                         : show_choice(arena, decision.input, decision.choice));
    }
    return buffer_str(&text).data;
}

/* A claim that stands in for another must then be told. */
static void drop_if_implied(Claim *claim, Claim *all, size_t count)
{
    for (Claim *other = all; other < all + count && !claim->told && !claim->implied; other++) {
        claim->implied = other != claim && !other->implied && speaks_of(other, claim->region, true);
        other->told |= claim->implied;
    }
}

Strings extent_describe(Arena *arena, const Extent *extent, const Regions *simplified)
{
    Claim *claims = ARENA_ARRAY(arena, Claim, simplified->count);
    for (size_t i = 0; i < simplified->count; i++) {
        if (!simplified->items[i].count)
            return (Strings){0};
        claims[i] = stake_claim(arena, &simplified->items[i], &extent->silent);
    }
    Strings told = {0};
    for (size_t i = 0; i < simplified->count; i++) {
        drop_if_implied(&claims[i], claims, simplified->count);
        if (!claims[i].implied)
            VECTOR_PUSH(arena, told, describe(arena, &claims[i]));
    }
    return told;
}
