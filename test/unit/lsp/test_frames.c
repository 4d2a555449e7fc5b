#include "unit.h"

#include "lsp/frames.h"

/* The messages that come out, each followed by "|". */
static const char *cut_in_pieces(Arena *arena, Str stream, size_t piece)
{
    Frames frames = {.bytes.arena = arena};
    Buffer found = {.arena = arena};
    for (size_t at = 0; at < stream.length; at += piece) {
        frames_feed(&frames, str_slice(stream, at, at + piece));
        for (Frame frame; (frame = frames_next(&frames)).kind != FRAME_NONE;)
            if (frame.kind != FRAME_DEBRIS)
                buffer_format(&found, "%.*s|", STR_ARG(frame.kind == FRAME_MESSAGE ? frame.bytes : STR("oversize")));
    }
    return buffer_str(&found).data;
}

static void it_does_not_matter_how_the_bytes_arrive(void **state)
{
    Str stream = STR("Content-Length: 3\r\n\r\n{\n}"
                     "content-length:1\r\nContent-Type: a\r\n\r\n12"
                     "Content-Length: 500\r\n\r\n["
                     "Content-Length: 16777217\r\n\r\n{}"
                     "Content-Length: 0\r\n\r\n"
                     "Content-Length: 2\n\n{}"
                     "Content-Length: 2\r\n\r\n{");
    for (size_t piece = 1; piece <= stream.length; piece++)
        assert_string_equal(cut_in_pieces(*state, stream, piece), "{\n}|1|[|oversize||{}|");
}

static void endless_junk_is_not_kept(void **state)
{
    static const char *const starts[] = {"", "Content-Length: 99999999999\r\n\r\n", "Content-Length: 2\r\n"};
    char junk[1000];
    memset(junk, 'x', sizeof junk);
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Frames frames = {.bytes.arena = *state};
        frames_feed(&frames, str_from(starts[i]));
        for (int count = 0; count < 1000; count++) {
            frames_feed(&frames, (Str){junk, sizeof junk});
            while (frames_next(&frames).kind != FRAME_NONE)
                continue;
        }
        assert_in_range(frames.bytes.capacity, 1, 64 * 1024);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(it_does_not_matter_how_the_bytes_arrive),
        ARENA_TEST(endless_junk_is_not_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
