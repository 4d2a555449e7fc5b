/* Makes one outcome of all the tasks' yields, the same whatever order they ran in. */
#ifndef ENGINE_GATHER_H
#define ENGINE_GATHER_H

#include "engine/run.h"

void gather_outcome(Run *run);

#endif
