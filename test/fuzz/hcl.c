#include "syntax/hcl/hcl.h"
#include "fuzz.h"

static void require_in_source(const Source *source, uint32_t start, uint32_t end)
{
    REQUIRE(start <= end && end <= source->text.length);
}

static void require_sound_expression(const HclFile *file, const HclExpression *expression)
{
    require_in_source(file->source, expression->start, expression->end);
    REQUIRE(expression->kind != HCL_BROKEN || file->problems.count > 0);
    for (size_t i = 0; i < expression->count; i++) {
        REQUIRE(expression->operands[i] || expression->kind == HCL_FOR);
        if (expression->operands[i])
            require_sound_expression(file, expression->operands[i]);
    }
}

static void require_sound_block(const HclFile *file, const HclItem *block)
{
    HCL_EACH_ITEM (item, block) {
        require_in_source(file->source, item->span.start, item->header_end);
        require_in_source(file->source, item->header_end, item->span.end);
        if (item->value)
            require_sound_expression(file, item->value);
        else
            require_sound_block(file, item);
    }
}

static void require_sound_file(const HclFile *file)
{
    VECTOR_EACH (problem, file->problems) {
        REQUIRE(problem->message && problem->span.source == file->source);
        require_in_source(file->source, problem->span.start, problem->span.end);
    }
    require_sound_block(file, &file->root);
}

static int shape_by_length(Str top, size_t depth, Str key)
{
    return (int)((top.length + depth + key.length) % 4) + HCL_SHAPE_LITERAL;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    require_sound_file(hcl_parse(&arena, fuzz_source(&arena, "main.tf", data, size)));
    require_sound_file(hcl_parse_json(&arena, fuzz_source(&arena, "main.tf.json", data, size), shape_by_length));
    arena_free(&arena);
    return 0;
}
