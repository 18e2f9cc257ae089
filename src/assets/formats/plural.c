#include "assets/formats/plural.h"

#include <string.h>

#include "base/arena.h"

enum { MAX_DEPTH = 64, MAX_LENGTH = 1024 };

typedef struct {
    const char *at;
    uint32_t n;
    int depth;
    bool failed;
} Parser;

typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    REST
} Operator;

// Where one sign begins another, the longer comes first.
static const struct {
    const char *sign;
    int binding;
} OPERATORS[] = {{"||", 1}, {"&&", 2}, {"==", 3}, {"!=", 3}, {"<=", 4}, {">=", 4}, {"<", 4},
                 {">", 4},  {"+", 5},  {"-", 5},  {"*", 6},  {"/", 6},  {"%", 6}};

static bool accept(Parser *parser, const char *sign) {
    parser->at += strspn(parser->at, " \t");
    if (strncmp(parser->at, sign, strlen(sign)) != 0) return false;
    parser->at += strlen(sign);
    return true;
}

static uint32_t apply(Operator operator, uint32_t a, uint32_t b) {
    switch (operator) {
    case OR: return a || b;
    case AND: return a && b;
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case LESS: return a < b;
    case MORE: return a > b;
    case PLUS: return a + b;
    case MINUS: return a - b;
    case TIMES: return a * b;
    case OVER: return b ? a / b : 0;
    default: return b ? a % b : 0;
    }
}

// NOLINTBEGIN(misc-no-recursion): the grammar is recursive, and MAX_DEPTH bounds it

static uint32_t expression_of(Parser *parser, int least_binding);

static uint32_t operand(Parser *parser) {
    if (accept(parser, "n")) return parser->n;
    if (accept(parser, "!")) return !expression_of(parser, 7);
    uint32_t value = 0;
    if (accept(parser, "(")) {
        value = expression_of(parser, 0);
        parser->failed |= !accept(parser, ")");
        return value;
    }
    size_t digits = strspn(parser->at, "0123456789");
    parser->failed |= digits == 0;
    for (; digits > 0; digits--) value = 10 * value + (uint32_t)(*parser->at++ - '0');
    return value;
}

// By precedence climbing. The conditional binds loosest of all, at 0.
static uint32_t expression_of(Parser *parser, int least_binding) {
    parser->failed |= parser->depth == MAX_DEPTH;
    if (parser->failed) return 0;
    parser->depth++;
    uint32_t value = operand(parser);
    for (size_t i = 0; i < COUNT_OF(OPERATORS) && !parser->failed;) {
        if (OPERATORS[i].binding < least_binding || !accept(parser, OPERATORS[i].sign)) {
            i++;
            continue;
        }
        value = apply((Operator)i, value, expression_of(parser, OPERATORS[i].binding + 1));
        i = 0;
    }
    if (least_binding == 0 && accept(parser, "?")) {
        uint32_t if_so = expression_of(parser, 0);
        parser->failed |= !accept(parser, ":");
        uint32_t if_not = expression_of(parser, 0);
        value = value ? if_so : if_not;
    }
    parser->depth--;
    return value;
}

// NOLINTEND(misc-no-recursion)

bool plural_evaluate(const char *expression, uint32_t n, uint32_t *out) {
    if (strcspn(expression, ";\n") > MAX_LENGTH) return false;
    Parser parser = {expression, n};
    *out = expression_of(&parser, 0);
    parser.at += strspn(parser.at, " \t");
    return !parser.failed && strcspn(parser.at, ";\n") == 0;
}
