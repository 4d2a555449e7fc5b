/* What every fuzz target defines, and a few things that they share. */
#ifndef TEST_FUZZ_H
#define TEST_FUZZ_H

#include "base/source.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) require(condition, #condition)

static inline void require(bool holds, const char *condition)
{
    if (!holds) {
        (void)fprintf(stderr, "this does not hold: %s\n", condition);
        abort();
    }
}

static inline Source *fuzz_source(Arena *arena, const char *path, const uint8_t *data, size_t size)
{
    return source_new(arena, path, (Str){str_copy(arena, (Str){(const char *)data, size}), size});
}

#endif
