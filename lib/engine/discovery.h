/* From the paths that were given to the tasks that they stand for. */
#ifndef ENGINE_DISCOVERY_H
#define ENGINE_DISCOVERY_H

#include "engine/run.h"

/* Adds the tasks for a named file or directory. */
void discover(Run *run, const char *path);
/* Makes each Git sync file that a task has found an environment of its template, which is then pending. */
void discover_sync_environments(Run *run);

#endif
