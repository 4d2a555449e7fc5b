#include "syntax/hcl/hcl.h"
#include "unit.h"

static HclFile *parse(Arena *arena, const char *text)
{
    return hcl_parse(arena, source_new(arena, "main.tf", str_from(text)));
}

/* Each node as (name operands...), and a leaf as its text. */
static void outline(Buffer *buffer, const HclExpression *node)
{
    static const char *const kinds[] = {
        [HCL_TEMPLATE] = "template", [HCL_JOIN] = "join",   [HCL_GROUP] = "group",   [HCL_LONE] = "lone",
        [HCL_ATTRIBUTE] = ".",       [HCL_INDEX] = "index", [HCL_SPLAT] = "splat",   [HCL_CALL] = "",
        [HCL_CONDITIONAL] = "if",    [HCL_TUPLE] = "tuple", [HCL_OBJECT] = "object", [HCL_FOR] = "for",
    };
    static const char *const operators[] = {"||", "&&", "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "%", "!"};
    if (!node || node->kind == HCL_SPLAT_ITEM) {
        buffer_add_text(buffer, node ? "*" : "_");
        return;
    }
    bool is_operation = node->kind == HCL_UNARY || node->kind == HCL_BINARY;
    const char *name = is_operation ? operators[node->operation] : kinds[node->kind];
    if (!name) {
        buffer_format(buffer, node->kind == HCL_TEXT ? "'%.*s'" : "%.*s", STR_ARG(node->text));
        return;
    }
    bool is_named = node->kind == HCL_ATTRIBUTE || node->kind == HCL_CALL;
    buffer_format(buffer, "(%s%.*s", name, STR_ARG(is_named ? node->text : STR("")));
    for (size_t i = 0; i < node->count; i++) {
        buffer_add_char(buffer, ' ');
        outline(buffer, node->operands[i]);
    }
    buffer_add_text(buffer, node->ellipsis ? "...)" : ")");
}

static void assert_outlines(Arena *arena, const char *const (*rows)[2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const HclFile *file = parse(arena, str_format(arena, "a = %s\n", rows[i][0]));
        if (file->problems.count)
            fail_msg("%s: %s", rows[i][0], file->problems.items[0].message);
        Buffer buffer = {.arena = arena};
        outline(&buffer, file->root.items[0].value);
        assert_string_equal(buffer_str(&buffer).data, rows[i][1]);
    }
}

static void operators_bind_as_specified(void **state)
{
    static const char *const rows[][2] = {
        {"1 + 2 * 3 - 4", "(- (+ 1 (* 2 3)) 4)"},
        {"a || b && !c == d", "(|| a (&& b (== (! c) d)))"},
        {"-a.b < 2 != c", "(!= (< (- (.b a)) 2) c)"},
        {"a ? b : c ? d : e", "(if a b (if c d e))"},
        {"a-b - c", "(- a-b c)"},
        {"(1 +\n 2) % 3", "(% (group (+ 1 2)) 3)"},
    };
    assert_outlines(*state, rows, COUNT_OF(rows));
}

static void traversals_calls_and_collections(void **state)
{
    static const char *const rows[][2] = {
        {"a.0.b", "(.b (index a 0))"},
        {"a.0.1", "(index (index a 0) 1)"},
        {"a[*].b[0]", "(splat a (index (.b *) 0))"},
        {"a.*.b[0]", "(index (splat a (.b *)) 0)"},
        {"provider::aws::f(a, b...)", "(provider::aws::f a b...)"},
        {"[\n1, # one\n2,\n]", "(tuple 1 2)"},
        {"{ a = 1\n\"b\" : 2, (c) = 3 }", "(object a 1 'b' 2 (group c) 3)"},
        {"[for v in a : v]", "(for _ v a _ v _)"},
        {"{\nfor k, v in a : k => v... if b\n}", "(for k v a k v b...)"},
        {"[format, forever]", "(tuple format forever)"},
    };
    assert_outlines(*state, rows, COUNT_OF(rows));
}

static void templates_and_heredocs(void **state)
{
    static const char *const rows[][2] = {
        {"\"\\u00e9\\\"\\t$${a} %%{b} $c\"", "'\xc3\xa9\"\t${a} %{b} $c'"},
        {"\"${a}\"", "(lone a)"},
        {"\"x ${~ f(\"}\") ~} y\"", "(template 'x' (f '}') 'y')"},
        {"<<END\n  a\\n\n ENDING\nEND", "(template '  a\\n\n' ' ENDING\n')"},
        {"<<-END\n    a\n      ${b}\n    END", "(template 'a\n' '  ' b '\n')"},
    };
    assert_outlines(*state, rows, COUNT_OF(rows));
}

static void items_know_their_places(void **state)
{
    const HclFile *file = parse(*state, "/* a */ resource \"b\" c {\r\n  size = 1 + 2 # d\r\n  inner { e = 3 }\r\n}");
    const HclItem *block = file->root.items;
    assert_int_equal(file->problems.count, 0);
    assert_str(*state, span_text(hcl_header(block)), "resource \"b\" c");
    assert_str(*state, block->labels[1], "c");
    assert_str(*state, span_text(hcl_attribute(block, "size")->span), "size = 1 + 2");
    assert_str(*state, span_text(hcl_block(block, "inner")->span), "inner { e = 3 }");
    assert_null(hcl_block(block, "size"));
}

static void each_mistake_is_told_once_where_it_is(void **state)
{
    static const struct {
        const char *text;
        uint32_t line;
        const char *words;
    } rows[] = {
        {"b {\n  a = 1\n  a = 2\n}\n", 3, "already set"},
        {"b {\n  a = [1 2]\n  c = 3\n}\n", 2, "a comma"},
        {"b {\n  a = \"open\n  c = 3\n}\n", 2, "not closed"},
        {"b {\n  a = 1, c = 2\n}\n", 2, "a new line"},
        {"b {\n  \"a\" = 1\n}\n", 2, "without quotes"},
        {"b \"${x}\" {\n  a = 1\n}\n", 1, "plain text"},
        {"b {\n  a = 1\n", 1, "never closed"},
        {"a = <<END\ntext\n", 1, "END"},
        {"a = 1\n/* open\n", 2, "never closed"},
        {"b {\n<<<<<<< ours\n  a = 1\n=======\n  a = 2\n>>>>>>> theirs\n}\n", 2, "conflict"},
        {"b {\n  a = {{ size }}\n  {% if big %}\n}\n", 2, "Jinja"},
        {"a = \xe2\x80\x9cweb\xe2\x80\x9d\n", 1, "quot"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const HclFile *file = parse(*state, rows[i].text);
        assert_int_equal(file->problems.count, 1);
        const Problem *problem = file->problems.items;
        if (source_position(file->source, problem->span.start).line != rows[i].line ||
            !strstr(problem->message, rows[i].words))
            fail_msg("%s: %s", rows[i].text, problem->message);
    }
}

static void siblings_of_a_broken_item_are_read(void **state)
{
    const HclFile *file = parse(*state, "b {\n  a = f(1,\n  c = 2\n  d = = 3\n}\n\ne \"f\" {\n  g = 4\n}\n");
    assert_int_equal(file->problems.count, 2);
    assert_int_equal(hcl_attribute(hcl_block(&file->root, "b"), "a")->value->kind, HCL_BROKEN);
    assert_str(*state, hcl_literal(hcl_attribute(hcl_block(&file->root, "e"), "g")), "4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ARENA_TEST(operators_bind_as_specified),
        ARENA_TEST(traversals_calls_and_collections),
        ARENA_TEST(templates_and_heredocs),
        ARENA_TEST(items_know_their_places),
        ARENA_TEST(each_mistake_is_told_once_where_it_is),
        ARENA_TEST(siblings_of_a_broken_item_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
