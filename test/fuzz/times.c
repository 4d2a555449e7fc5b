/* Durations and schedule expressions. */
#include "fuzz.h"
#include "model/duration.h"
#include "policies/schedule_expression.h"

static void require_sound_duration(Arena *arena, RangeKind kind, Str text)
{
    Duration written = {0};
    bool is_valid = duration_parse(kind, text, &written);
    const char *respelt = duration_respell(arena, kind, text);
    if (!respelt)
        return;
    Duration mended = {0};
    REQUIRE(duration_parse(kind, str_from(respelt), &mended));
    REQUIRE(!mended.nonstandard);
    REQUIRE(!is_valid || (mended.seconds - written.seconds < 1e-3 && written.seconds - mended.seconds < 1e-3));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Str text = {(const char *)data, size};
    require_sound_duration(&arena, RANGE_ISO_DURATION, text);
    require_sound_duration(&arena, RANGE_GO_DURATION, text);

    const char *expression = str_copy(&arena, text);
    const ScheduleFault faults[] = {schedule_recurrence_fault(expression), schedule_application_fault(expression)};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        REQUIRE(!faults[i].what == !faults[i].cure);
    arena_free(&arena);
    return 0;
}
