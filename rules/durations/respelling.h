/* What the duration rules share. */
#ifndef RULES_DURATIONS_RESPELLING_H
#define RULES_DURATIONS_RESPELLING_H

#include <scalelint/rule.h>

/* Gives the finding its help and, where the text has one reading, its fix. */
void suggest_respelling(sl_context *cx, sl_finding *finding, const sl_value *duration);

#endif
