#include "base/cleanup.h"

void with_cleanup(Arena *arena, void (*work)(void *), void (*cleanup)(void *), void *context)
{
    jmp_buf *const outer = arena->escape;
    jmp_buf inner;
    if (outer) {
        if (setjmp(inner)) {
            arena->escape = outer;
            cleanup(context);
            longjmp(*outer, 1);
        }
        arena->escape = &inner;
    }
    work(context);
    arena->escape = outer;
    cleanup(context);
}
