#include "common/rolling.h"
#include "rollouts/signals.h"

/* Both the count of signals and the percentage that must succeed default to more than 0. */
static bool is_surely_positive(sl_context *cx, const sl_value *value)
{
    double number = 0;
    return sl_is(cx, value, SL_ABSENT) || (sl_number(cx, value, &number) && number > 0);
}

const sl_value *signals_awaited_on_creation(sl_context *cx, const sl_entity *group)
{
    if (sl_family_of(cx, group) != SL_GROUP)
        return NULL;
    const sl_value *signal = sl_member(cx, sl_body(cx, sl_resource(cx, group)), "CreationPolicy.ResourceSignal");
    bool waits = sl_is(cx, signal, SL_MAP) && is_surely_positive(cx, sl_get(cx, group, SL_SIGNAL_COUNT)) &&
                 is_surely_positive(cx, sl_get(cx, group, SL_CREATION_SUCCESS));
    return waits ? signal : NULL;
}

const sl_value *signals_awaited(sl_context *cx, const sl_entity *group)
{
    const sl_value *signal = signals_awaited_on_creation(cx, group);
    if (signal || !rolling_update_in_force(cx, group))
        return signal;
    const sl_value *wait = sl_get(cx, group, SL_WAIT_ON_SIGNALS);
    return sl_is(cx, wait, SL_TRUE) && is_surely_positive(cx, sl_get(cx, group, SL_ROLLING_SUCCESS)) ? wait : NULL;
}
