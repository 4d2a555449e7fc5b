#include "document_invariants.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    require_sound_document(document_read(&arena, fuzz_source(&arena, "input.yaml", data, size)));
    arena_free(&arena);
    return 0;
}
