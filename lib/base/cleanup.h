/* For code that holds something which the arena does not own, such as an open file, while it allocates. */
#ifndef BASE_CLEANUP_H
#define BASE_CLEANUP_H

#include "base/arena.h"

/* Calls `work` and then `cleanup`, even if the arena runs out and escapes in between. */
void with_cleanup(Arena *arena, void (*work)(void *), void (*cleanup)(void *), void *context);

#endif
