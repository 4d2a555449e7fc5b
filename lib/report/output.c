#include "report/output.h"

static const Palette plain = {{"", "", "", ""}, "", "", "", ""};
static const Palette colored = {
    .severity = {"", [SL_NOTE] = "\033[1;36m", [SL_WARNING] = "\033[1;33m", [SL_ERROR] = "\033[1;31m"},
    .strong = "\033[1m",
    .frame = "\033[1;34m",
    .good = "\033[1;32m",
    .reset = "\033[0m",
};

Output output_open(FILE *stream, bool color)
{
    return (Output){stream, color ? &colored : &plain};
}

void output_recycle(Output *output)
{
    arena_release(&output->arena, (ArenaMark){0});
}

void output_close(Output *output)
{
    arena_free(&output->arena);
    arena_free(&output->lasting);
}
