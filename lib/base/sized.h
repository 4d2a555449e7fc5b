/* The public structs that start with their own size, and only grow at the end. */
#ifndef BASE_SIZED_H
#define BASE_SIZED_H

#include "base/arena.h"

#include <string.h>

/* The size of a struct that ends with this member, which is as wide as a pointer. */
#define SIZE_THROUGH(Type, member) (offsetof(Type, member) + sizeof(void *))

/* A copy at today's size: what an older struct lacks is zero. */
static inline void *sized_copy(Arena *arena, const void *original, size_t size)
{
    size_t given = *(const size_t *)original;
    return memcpy(arena_alloc(arena, 1, size), original, given < size ? given : size);
}

#endif
