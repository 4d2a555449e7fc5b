/* What each type of scaling policy needs and refuses. */
#ifndef RULES_POLICIES_POLICY_TYPE_H
#define RULES_POLICIES_POLICY_TYPE_H

#include <scalelint/rule.h>

/* Reports the properties that a policy lacks or must not have. False if its type is not known or not the one that its
 * settings were written for, so that there is no more to judge. */
bool policy_type_check(sl_context *cx, const sl_entity *policy);

#endif
