#include "base/source.h"
#include "unit.h"

static void encodings_give_the_same_text(void **state)
{
    const Str spellings[] = {
        [ENCODING_UTF8] = STR("é😀"),
        [ENCODING_UTF8_BOM] = STR("\uFEFFé😀"),
        [ENCODING_UTF16_LE] = STR("\xFF\xFE\xE9\0\x3D\xD8\0\xDE"),
        [ENCODING_UTF16_BE] = STR("\xFE\xFF\0\xE9\xD8\x3D\xDE\0"),
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const Source *source = source_new(*state, "a", spellings[i]);
        assert_int_equal(source->encoding, i);
        assert_string_equal(source->text.data, "é😀");
    }
    assert_string_equal(source_new(*state, "a", STR("\xFF\xFE\x3D\xD8z\0z"))->text.data, "\uFFFDz");
}

typedef struct Piece {
    const char *text;
    uint32_t utf16_units; /* 0 for a line end. */
} Piece;

static void check_random_text(Arena *arena, uint64_t *seed, size_t odds_against_unusual)
{
    static const Piece pieces[] = {{"a", 1}, {"\n", 0}, {"\r\n", 0}, {"\r", 0},
                                   {"é", 1}, {"😀", 2},  {"\xFF", 1}, {"\xC2\x85", 1}};
    VECTOR(Position) expected = {0};
    Buffer text = {.arena = arena};
    Position at = {1, 1, 1, 1, 0};
    while (text.length < 3000) {
        bool is_usual = random_below(seed, odds_against_unusual) || str_ends_with(buffer_str(&text), "\r");
        Piece piece = pieces[is_usual ? 0 : random_below(seed, COUNT_OF(pieces))];
        uint32_t width = (uint32_t)strlen(piece.text);
        VECTOR_PUSH(arena, expected, at);
        buffer_add_text(&text, piece.text);
        at = piece.utf16_units ? (Position){at.line, at.column + 1, at.byte_column + width,
                                            at.utf16_column + piece.utf16_units, at.offset + width}
                               : (Position){at.line + 1, 1, 1, 1, at.offset + width};
    }
    VECTOR_PUSH(arena, expected, at);

    const Source *source = source_new(arena, "a", buffer_str(&text));
    VECTOR_EACH (position, expected) {
        Position actual = source_position(source, position->offset);
        assert_memory_equal(&actual, position, sizeof actual);
        Span line = source_line_at(source, position->offset);
        assert_int_equal(line.start, position->offset + 1 - position->byte_column);
        assert_int_equal(line.end, line.start + strcspn(source->text.data + line.start, "\r\n"));
    }
}

static void positions_agree_with_counting(void **state)
{
    uint64_t seed = 1;
    for (size_t odds = 2; odds < 2000; odds += odds / 2)
        check_random_text(*state, &seed, odds);
}

static void a_checkpoint_may_split_a_line_end(void **state)
{
    const Source *source = source_new(*state, "a", str_from(str_format(*state, "%511d\r\nb", 1)));
    assert_int_equal(source_line_at(source, 0).end, 511);
    assert_int_equal(source_position(source, 513).line, 2);
}

static void offsets_past_the_end_are_at_the_end(void **state)
{
    assert_int_equal(source_position(source_new(*state, "a", STR("ab")), 9999).column, 3);
    assert_int_equal(source_line_at(source_new(*state, "a", (Str){0}), 1).end, 0);
}

static void only_comments_that_may_be_directives_are_kept(void **state)
{
    Source *source = source_new(*state, "a", STR("# other\n# scalelint-ignore: a"));
    source_note_comment(*state, source, 0, 7);
    source_note_comment(*state, source, 8, 29);
    assert_int_equal(source->directives.count, 1);
    assert_str(*state, span_text(source->directives.items[0]), "# scalelint-ignore: a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(encodings_give_the_same_text),
        ARENA_TEST(positions_agree_with_counting),
        ARENA_TEST(a_checkpoint_may_split_a_line_end),
        ARENA_TEST(offsets_past_the_end_are_at_the_end),
        ARENA_TEST(only_comments_that_may_be_directives_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
