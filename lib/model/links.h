/* Which entity acts on which: by reference first, then by equal names. */
#ifndef MODEL_LINKS_H
#define MODEL_LINKS_H

#include "model/unit.h"

/* Records on both ends each link that may hold in some scenario, so that a rule reads no condition of the others. */
void links_find(Unit *unit);
/* Whether it does in the scenario in force, supposing that both ends exist. */
bool link_holds(Link link);
/* As sl_next_linked. */
const sl_entity *links_next(const sl_entity *entity, unsigned kinds, size_t *cursor);

#endif
