/* The steps of a step scaling policy, as intervals around the alarm's threshold. */
#ifndef RULES_POLICIES_STEPS_H
#define RULES_POLICIES_STEPS_H

#include <scalelint/rule.h>

typedef struct Step {
    const sl_value *lower_bound;
    const sl_value *upper_bound;
    double lower; /* Infinite at an open end, and NAN if it is not known. */
    double upper;
} Step;

/* The list of steps, if the policy surely is a step policy and has one; else NULL. */
const sl_value *steps_of(sl_context *cx, const sl_entity *policy);
/* False if the item is absent. */
bool steps_read(sl_context *cx, const sl_entity *policy, const sl_value *item, Step *step);

#endif
