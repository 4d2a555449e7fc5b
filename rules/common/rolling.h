/* What the rules about CloudFormation's rolling updates share. */
#ifndef RULES_COMMON_ROLLING_H
#define RULES_COMMON_ROLLING_H

#include <scalelint/rule.h>

/* The group's AutoScalingRollingUpdate; NULL if it has none, or if WillReplace may make it dead. */
const sl_value *rolling_update_in_force(sl_context *cx, const sl_entity *group);
/* Whether a load balancer surely sends the group traffic. */
bool rolling_is_load_balanced(sl_context *cx, const sl_entity *group);

#endif
