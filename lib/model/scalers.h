/* Who owns a scalable's size: what resizes it, and what a deploy does to it. */
#ifndef MODEL_SCALERS_H
#define MODEL_SCALERS_H

#include "model/unit.h"

/* Sets may_be_tagged, so that conditional tags cost no scenarios where none of them matters. */
void scalers_find_tags(Unit *unit);
/* Whether a target, policy, schedule or manager moves what it is linked to, and what to call it. */
Truth scalers_acts(const sl_entity *actor);
const char *scalers_noun(const sl_entity *actor);
/* As sl_scaler. */
const sl_value *scalers_proof(const sl_entity *scalable);
/* As sl_deploy_effect. */
sl_effect scalers_deploy_effect(const sl_entity *scalable);

#endif
