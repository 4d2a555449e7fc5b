#include "durations/respelling.h"

#include <string.h>

void suggest_respelling(sl_context *cx, sl_finding *finding, const sl_value *duration)
{
    const char *respelled = sl_respelled(cx, duration);
    if (!respelled) {
        sl_help(cx, finding, "%s must be %s", sl_label(cx, duration),
                sl_is(cx, duration, SL_INVALID) ? sl_reason(cx, duration)
                                                : "whole hours, minutes and seconds: PT#H#M#S");
        return;
    }
    const char *text = sl_text(cx, duration);
    bool has_unit = text && text[strspn(text, "0123456789.+eE ")] != '\0';
    sl_help(cx, finding, has_unit ? "write %s" : "if that is seconds, write %s", respelled);
    sl_fix(cx, finding, has_unit ? SL_SAFE : SL_NEEDS_REVIEW, SL_SET_VALUE, duration, respelled);
}
