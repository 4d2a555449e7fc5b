#include "model/strategy.h"

static Strategy strategy_of(const sl_entity *scalable, const Sizes *sizes)
{
    switch (scalable->binding->family) {
    case SL_GROUP:
        return group_strategy(scalable, sizes);
    case SL_SERVICE:
        return service_strategy(scalable);
    case SL_NODE_GROUP:
        return node_group_strategy(scalable);
    default:
        return (Strategy){0};
    }
}

/* An empty fleet has nothing to replace. Of two equal sizes, the first names the course. */
static void add_course(Rollout *rollout, const Strategy *strategy, const char *at, Figure size)
{
    if (!figure_has_number(size) || size.number <= 0)
        return;
    size_t slot = 0;
    while (slot < rollout->course_count && rollout->courses[slot].size.number < size.number)
        slot++;
    if (slot < rollout->course_count && rollout->courses[slot].size.number == size.number)
        return;
    memmove(&rollout->courses[slot + 1], &rollout->courses[slot], (rollout->course_count++ - slot) * sizeof(Course));
    rollout->courses[slot] = strategy->course(strategy, size);
    rollout->courses[slot].at = at;
    rollout->courses[slot].size = size;
}

static bool is_hidden(Figure size)
{
    return size.state != FIGURE_NONE && !figure_has_number(size);
}

bool starts_at_one(const sl_entity *scalable)
{
    return scalable->binding->family == SL_SERVICE && !(scalable->binding->flags & BINDING_ZEROES) &&
           value_is(value_of_field(scalable, SL_DESIRED), SL_ABSENT) &&
           str_is(value_text(value_of_field(scalable, SL_TYPE)), "REPLICA");
}

Rollout rollout_of(const sl_entity *scalable, const Sizes *sizes, Figure running)
{
    Strategy strategy = strategy_of(scalable, sizes);
    Rollout rollout = {strategy.method, strategy.summary};
    if (!strategy.course || figure_surely_less(sizes->max, sizes->min))
        return rollout;

    add_course(&rollout, &strategy, "running", running);
    if (!figure_surely_less(sizes->desired, sizes->min) && !figure_surely_less(sizes->max, sizes->desired))
        add_course(&rollout, &strategy, "desired", sizes->desired);
    add_course(&rollout, &strategy, "min", sizes->min);
    add_course(&rollout, &strategy, "max", sizes->max);
    if (!rollout.course_count && sizes->max.state == FIGURE_NONE && starts_at_one(scalable))
        add_course(&rollout, &strategy, "initial", figure_exact(1));

    bool is_empty = !is_hidden(sizes->desired) && !is_hidden(sizes->max) &&
                    (figure_has_number(sizes->desired) || figure_has_number(sizes->max));
    if (!rollout.course_count && !is_empty) {
        Figure unknown = {FIGURE_UNKNOWN};
        rollout.courses[0] = strategy.course(&strategy, unknown);
        rollout.courses[rollout.course_count++].size = unknown;
    }
    return rollout;
}
