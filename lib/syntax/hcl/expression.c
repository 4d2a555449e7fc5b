#include "syntax/hcl/parser.h"

typedef struct BinaryOperator {
    char symbol[3];
    HclOperator operation;
    int precedence;
} BinaryOperator;

/* A longer symbol comes before its prefix. */
static const BinaryOperator binary_operators[] = {
    {"||", HCL_OR, 1},      {"&&", HCL_AND, 2},      {"==", HCL_EQUAL, 3}, {"!=", HCL_UNEQUAL, 3},
    {"<=", HCL_AT_MOST, 4}, {">=", HCL_AT_LEAST, 4}, {"<", HCL_LESS, 4},   {">", HCL_GREATER, 4},
    {"+", HCL_PLUS, 5},     {"-", HCL_MINUS, 5},     {"*", HCL_TIMES, 6},  {"/", HCL_DIVIDED, 6},
    {"%", HCL_MODULO, 6},
};

static const HclExpression *parse_name(Parser *parser, const char *wanted)
{
    parser_next(parser);
    uint32_t start = parser->at;
    Str name = parser_identifier(parser);
    if (!name.length)
        parser_fail_expecting(parser, wanted);
    return parser_leaf(parser, HCL_NAME, start, name);
}

static void skip_digits(Parser *parser)
{
    while (char_is_digit(parser_peek(parser, 0)))
        parser->at++;
}

/* number = digits ["." digits] [("e" | "E") ["+" | "-"] digits] */
static const HclExpression *parse_number(Parser *parser, bool whole)
{
    uint32_t start = parser->at;
    skip_digits(parser);
    if (!whole && parser_peek(parser, 0) == '.' && char_is_digit(parser_peek(parser, 1))) {
        parser->at++;
        skip_digits(parser);
    }
    uint32_t marks = parser_peek(parser, 1) == '+' || parser_peek(parser, 1) == '-' ? 2 : 1;
    if (char_lower(parser_peek(parser, 0)) == 'e' && char_is_digit(parser_peek(parser, marks))) {
        parser->at += marks;
        skip_digits(parser);
    }
    return parser_leaf(parser, HCL_NUMBER, start, str_slice(parser->text, start, parser->at));
}

/* for-intro = "for" name ["," name] "in" expression */
void parse_for_intro(Parser *parser)
{
    const HclExpression *first = parse_name(parser, "a name after `for`");
    bool has_key = parser_accept(parser, ",");
    parser_push(parser, has_key ? first : NULL);
    parser_push(parser, has_key ? parse_name(parser, "a name after the comma") : first);
    if (!parser_accept_word(parser, "in"))
        parser_fail_expecting(parser, "`in`");
    parser_push(parser, parse_expression(parser));
}

/* for = for-intro ":" [expression "=>"] expression ["..."] ["if" expression] */
static const HclExpression *parse_for(Parser *parser, uint32_t start, bool makes_object)
{
    size_t base = parser->operands.count;
    parse_for_intro(parser);
    parser_expect(parser, ":", "`:` after the collection of `for`");
    parser_push(parser, makes_object ? parse_expression(parser) : NULL);
    if (makes_object)
        parser_expect(parser, "=>", "`=>` between the key and the value");
    parser_push(parser, parse_expression(parser));
    bool groups = makes_object && parser_accept(parser, "...");
    parser_push(parser, parser_accept_word(parser, "if") ? parse_expression(parser) : NULL);
    parser_expect(parser, makes_object ? "}" : "]", makes_object ? "`}` to end `for`" : "`]` to end `for`");
    HclExpression *loop = parser_node(parser, HCL_FOR, start, base);
    loop->ellipsis = groups;
    return loop;
}

/* tuple = "[" [expression {"," expression} [","]] "]" */
static const HclExpression *parse_tuple(Parser *parser, uint32_t start)
{
    size_t base = parser->operands.count;
    while (!parser->failed && !parser_accept(parser, "]")) {
        parser_push(parser, parse_expression(parser));
        if (parser_next(parser) != ']')
            parser_expect(parser, ",", "a comma or `]` after a list item");
    }
    return parser_node(parser, HCL_TUPLE, start, base);
}

/* object = "{" {expression ("=" | ":") expression ("," | line-end)} "}" */
static const HclExpression *parse_object(Parser *parser, uint32_t start)
{
    size_t base = parser->operands.count;
    parser->spans_lines = false;
    while (!parser->failed && parser_next_line(parser) != '}') {
        parser_push(parser, parse_expression(parser));
        if (!parser_accept(parser, ":"))
            parser_expect(parser, "=", "`=` after an object's key");
        parser_push(parser, parse_expression(parser));
        char next = parser_next(parser);
        if (next != '}' && !char_ends_line(next))
            parser_expect(parser, ",", "a comma, a new line or `}` after an object's entry");
    }
    parser_accept(parser, "}");
    return parser_node(parser, HCL_OBJECT, start, base);
}

static const HclExpression *parse_group(Parser *parser, uint32_t start)
{
    size_t base = parser->operands.count;
    parser_push(parser, parse_expression(parser));
    parser_expect(parser, ")", "`)`");
    return parser_node(parser, HCL_GROUP, start, base);
}

static const HclExpression *parse_bracketed(Parser *parser, char bracket)
{
    uint32_t start = parser->at++;
    bool spanned_lines = parser_enter(parser, true);
    const HclExpression *inner = NULL;
    if (bracket == '(')
        inner = parse_group(parser, start);
    else if (parser_accept_word(parser, "for"))
        inner = parse_for(parser, start, bracket == '{');
    else
        inner = bracket == '{' ? parse_object(parser, start) : parse_tuple(parser, start);
    parser_leave(parser, spanned_lines);
    return inner;
}

/* arguments = "(" [expression {"," expression} ["," | "..."]] ")" */
static const HclExpression *parse_call(Parser *parser, uint32_t start, Str name)
{
    size_t base = parser->operands.count;
    bool spanned_lines = parser_enter(parser, true);
    bool expands = false;
    while (!parser->failed && !parser_accept(parser, ")")) {
        parser_push(parser, parse_expression(parser));
        expands = parser_accept(parser, "...");
        if (parser_next(parser) == ')')
            continue;
        if (expands)
            parser_fail_expecting(parser, "`)` after `...`");
        parser_expect(parser, ",", "a comma or `)` after an argument");
    }
    parser_leave(parser, spanned_lines);
    HclExpression *call = parser_node(parser, HCL_CALL, start, base);
    call->text = name;
    call->ellipsis = expands;
    return call;
}

/* word = "true" | "false" | "null" | name | name {"::" name} arguments */
static const HclExpression *parse_word(Parser *parser)
{
    uint32_t start = parser->at;
    Str name = parser_identifier(parser);
    if (!name.length)
        parser_fail_expecting(parser, "a value");
    HclKind kind = str_is(name, "true") || str_is(name, "false") ? HCL_BOOL : HCL_NAME;
    const HclExpression *word = parser_leaf(parser, str_is(name, "null") ? HCL_NULL : kind, start, name);

    bool qualified = false;
    while (parser_accept(parser, "::")) {
        parse_name(parser, "a function's name after `::`");
        name = str_slice(parser->text, start, parser->at);
        qualified = true;
    }
    if (parser_accept(parser, "("))
        return parse_call(parser, start, name);
    if (qualified)
        parser_fail_expecting(parser, "`(` after a function's name");
    return word;
}

static const HclExpression *parse_term(Parser *parser)
{
    char next = parser_next(parser);
    if (next == '"')
        return parse_quoted(parser);
    if (next == '(' || next == '[' || next == '{')
        return parse_bracketed(parser, next);
    if (next == '<' && parser_peek(parser, 1) == '<' && parser_peek(parser, 2) != '<')
        return parse_heredoc(parser);
    return char_is_digit(next) ? parse_number(parser, false) : parse_word(parser);
}

static const HclExpression *parse_traversal(Parser *parser, const HclExpression *from, bool dots_only);

/* splat = ".*" {"." (name | digits)} | "[*]" {step} */
static const HclExpression *parse_splat(Parser *parser, const HclExpression *from, bool dots_only)
{
    size_t base = parser->operands.count;
    parser_push(parser, from);
    bool spanned_lines = parser_enter(parser, parser->spans_lines);
    parser_push(parser, parse_traversal(parser, parser_leaf(parser, HCL_SPLAT_ITEM, from->start, STR("")), dots_only));
    parser_leave(parser, spanned_lines);
    return parser_node(parser, HCL_SPLAT, from->start, base);
}

/* step = "." (name | digits | "*") */
static const HclExpression *parse_dotted_step(Parser *parser, const HclExpression *from, bool within_splat)
{
    if (!within_splat && parser_accept(parser, "*"))
        return parse_splat(parser, from, true);
    size_t base = parser->operands.count;
    parser_push(parser, from);
    if (char_is_digit(parser_next(parser))) {
        parser_push(parser, parse_number(parser, true));
        return parser_node(parser, HCL_INDEX, from->start, base);
    }
    Str name = parser_identifier(parser);
    if (!name.length)
        parser_fail_expecting(parser, "an attribute's name after the dot");
    HclExpression *step = parser_node(parser, HCL_ATTRIBUTE, from->start, base);
    step->text = name;
    return step;
}

/* step = "[" (expression | "*") "]" */
static const HclExpression *parse_bracketed_step(Parser *parser, const HclExpression *from)
{
    bool spanned_lines = parser_enter(parser, true);
    const HclExpression *key = parser_accept(parser, "*") ? NULL : parse_expression(parser);
    parser_expect(parser, "]", "`]` after the index");
    parser_leave(parser, spanned_lines);
    if (!key)
        return parse_splat(parser, from, false);
    size_t base = parser->operands.count;
    parser_push(parser, from);
    parser_push(parser, key);
    return parser_node(parser, HCL_INDEX, from->start, base);
}

/* traversal = {step} */
static const HclExpression *parse_traversal(Parser *parser, const HclExpression *from, bool dots_only)
{
    for (;;) {
        char next = parser_next(parser);
        bool is_dot = next == '.' && parser_peek(parser, 1) != '.';
        if (!is_dot && (next != '[' || dots_only))
            return from;
        parser->at++;
        from = is_dot ? parse_dotted_step(parser, from, dots_only) : parse_bracketed_step(parser, from);
    }
}

/* unary = ("-" | "!") unary | term traversal */
static const HclExpression *parse_unary(Parser *parser)
{
    char next = parser_next(parser);
    if (next != '-' && next != '!')
        return parse_traversal(parser, parse_term(parser), false);
    uint32_t start = parser->at++;
    size_t base = parser->operands.count;
    bool spanned_lines = parser_enter(parser, parser->spans_lines);
    parser_push(parser, parse_unary(parser));
    parser_leave(parser, spanned_lines);
    HclExpression *unary = parser_node(parser, HCL_UNARY, start, base);
    unary->operation = next == '-' ? HCL_MINUS : HCL_NOT;
    return unary;
}

static const BinaryOperator *peek_operator(Parser *parser)
{
    char next = parser_next(parser);
    if (next == '\n' || next == ',')
        return NULL;
    for (size_t i = 0; i < COUNT_OF(binary_operators); i++) {
        const char *symbol = binary_operators[i].symbol;
        if (symbol[0] == next && (!symbol[1] || symbol[1] == parser_peek(parser, 1)))
            return &binary_operators[i];
    }
    return NULL;
}

/* binary = unary {operator binary}, by precedence and from the left */
static const HclExpression *parse_binary(Parser *parser, int above)
{
    const HclExpression *left = parse_unary(parser);
    for (const BinaryOperator *found; (found = peek_operator(parser)) && found->precedence > above;) {
        parser_accept(parser, found->symbol);
        size_t base = parser->operands.count;
        parser_push(parser, left);
        parser_push(parser, parse_binary(parser, found->precedence));
        HclExpression *binary = parser_node(parser, HCL_BINARY, left->start, base);
        binary->operation = (uint8_t)found->operation;
        left = binary;
    }
    return left;
}

/* expression = binary ["?" expression ":" expression] */
const HclExpression *parse_expression(Parser *parser)
{
    const HclExpression *condition = parse_binary(parser, 0);
    if (!parser_accept(parser, "?"))
        return condition;
    size_t base = parser->operands.count;
    bool spanned_lines = parser_enter(parser, parser->spans_lines);
    parser_push(parser, condition);
    parser_push(parser, parse_expression(parser));
    parser_expect(parser, ":", "`:` and the value for a false condition");
    parser_push(parser, parse_expression(parser));
    parser_leave(parser, spanned_lines);
    return parser_node(parser, HCL_CONDITIONAL, condition->start, base);
}

const HclExpression *hcl_parse_expression(Arena *arena, Str text, Span place)
{
    HclFile file = {0};
    Parser parser = {.arena = arena, .file = &file, .text = text, .place = &place, .spans_lines = true};
    const HclExpression *expression = parse_expression(&parser);
    parser_next(&parser);
    return parser.failed || !parser_at_end(&parser) ? NULL : expression;
}
