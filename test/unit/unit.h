/* cmocka, and what most unit tests need beside it. */
#ifndef TEST_UNIT_H
#define TEST_UNIT_H

#include "base/str.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* A test whose `*state` is a fresh arena. */
#define ARENA_TEST(function) cmocka_unit_test_setup_teardown(function, make_arena, free_arena)
#define assert_str(arena, actual, expected) assert_string_equal(str_copy(arena, actual), expected)

static inline int make_arena(void **state)
{
    *state = test_calloc(1, sizeof(Arena));
    return 0;
}

static inline int free_arena(void **state)
{
    arena_free(*state);
    test_free(*state);
    return 0;
}

/* The same numbers on every machine. The seed must not be 0. */
static inline size_t random_below(uint64_t *seed, size_t bound)
{
    *seed ^= *seed << 13;
    *seed ^= *seed >> 7;
    *seed ^= *seed << 17;
    return (size_t)(*seed % bound);
}

#endif
