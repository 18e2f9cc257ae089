#include "assets/formats/po.h"

#include <stdlib.h>
#include <string.h>

#include "assets/formats/plural.h"
#include "assets/formats/text.h"

typedef struct {
    Message message;
    const char *context, *plural;
    bool fuzzy;
    int line;
} Entry;

typedef struct {
    Arena *arena;
    const char *file;
    Error *error;
    Catalogue *catalogue;
    int line;
    Entry entry;
    char *end;      // the strings lie one after another, and this is the last one's terminator
    bool in_string; // a line that is only a string carries on the last
} Parser;

static bool fail(const Parser *parser, const char *cause) {
    return FAIL(parser->error, "%s:%d: %s", parser->file, parser->line, cause);
}

static bool read_header(Parser *parser) {
    const char *forms = strstr(parser->entry.message.forms[0], "Plural-Forms:");
    const char *rule = forms ? strstr(forms, "plural=") : NULL;
    // A template has a placeholder there, until a translator fills it in.
    if (!rule || text_starts_with(rule, "plural=EXPRESSION")) return true;
    for (uint32_t count = 0; count < PLURAL_TABLE_LENGTH; count++) {
        uint32_t form;
        if (!plural_evaluate(rule + strlen("plural="), count, &form) || form >= PO_MAX_FORMS) {
            parser->line = parser->entry.line;
            return fail(parser,
                        "the header's Plural-Forms is not a rule that gives a form from 0 to 5");
        }
        parser->catalogue->form_of_count[count] = (uint8_t)form;
    }
    return true;
}

static bool end_entry(Parser *parser) {
    const Entry *entry = &parser->entry;
    const Message *message = &entry->message;
    if (!message->english) return true;
    if (!message->forms[0]) {
        parser->line = entry->line;
        return fail(parser, "this msgid has no msgstr");
    }
    if (!message->english[0] && !entry->context && !read_header(parser)) return false;
    if (message->english[0] && message->forms[0][0] && !entry->fuzzy && !entry->context)
        *ARRAY_PUSH(parser->arena, &parser->catalogue->messages) = *message;
    parser->entry = (Entry){0};
    return true;
}

static bool append_string(Parser *parser, const char *at) {
    static const char ESCAPES[] = "ntr\"\\'?", MEANINGS[] = "\n\t\r\"\\'?";
    if (*at++ != '"') return fail(parser, "expected text in double quotes");
    for (; *at != '"'; at++) {
        if (!*at || (*at == '\\' && !at[1])) return fail(parser, "the closing quote is missing");
        if (*at != '\\') {
            *parser->end++ = *at;
            continue;
        }
        const char *escape = strchr(ESCAPES, *++at);
        if (!escape) return fail(parser, "a backslash must be followed by n, t, \" or another");
        *parser->end++ = MEANINGS[escape - ESCAPES];
    }
    *parser->end = '\0';
    return !at[1] || fail(parser, "there is more after the closing quote; write a quote as \\\"");
}

// Where the string after this keyword belongs, or NULL.
static const char **field_named(Entry *entry, const char *keyword) {
    if (strcmp(keyword, "msgctxt") == 0) return &entry->context;
    if (strcmp(keyword, "msgid") == 0) return &entry->message.english;
    if (!entry->message.english) return NULL;
    if (strcmp(keyword, "msgid_plural") == 0) return &entry->plural;
    if (strcmp(keyword, "msgstr") == 0) return &entry->message.forms[0];
    bool indexed = strlen(keyword) == 9 && strncmp(keyword, "msgstr[", 7) == 0 && keyword[8] == ']';
    int form = indexed ? keyword[7] - '0' : -1;
    return form >= 0 && form < PO_MAX_FORMS ? &entry->message.forms[form] : NULL;
}

static bool read_line(Parser *parser, char *line) {
    if (!*line) return true;
    if (*line == '"')
        return parser->in_string ? append_string(parser, line) : fail(parser, "text with no msgid");
    parser->in_string = false;
    if (*line == '#') {
        if (parser->entry.message.forms[0] && !end_entry(parser)) return false;
        // The flags before an obsolete entry are its own, and not the next one's.
        if (line[1] == '~') parser->entry.fuzzy = false;
        parser->entry.fuzzy |= line[1] == ',' && strstr(line, "fuzzy");
        return true;
    }
    size_t keyword_bytes = strcspn(line, " \t\"");
    const char *keyword = arena_copy_text(parser->arena, line, keyword_bytes);
    bool opens = strcmp(keyword, "msgid") == 0 || strcmp(keyword, "msgctxt") == 0;
    if (opens && !end_entry(parser)) return false;
    if (opens) parser->entry.line = parser->line;
    const char **field = field_named(&parser->entry, keyword);
    if (!field) return fail(parser, "expected msgid, and then msgstr");
    *field = ++parser->end;
    parser->in_string = true;
    return append_string(parser, text_trim(line + keyword_bytes));
}

// Their strings lie in the order of the file, so the first of two alike comes first everywhere.
static int compare_messages(const void *a, const void *b) {
    const char *first = ((const Message *)a)->english, *second = ((const Message *)b)->english;
    int order = strcmp(first, second);
    return order ? order : (first > second) - (first < second);
}

bool po_read(Arena *arena, const char *file, Bytes bytes, Catalogue *out, Error *error) {
    if (bytes.size > PO_MAX_BYTES)
        return FAIL(error, "%s: larger than the limit of %d MB", file, PO_MAX_BYTES >> 20);
    char *text;
    if (!text_decode(arena, file, bytes, &text, error)) return false;
    *out = (Catalogue){0};
    for (int count = 0; count < PLURAL_TABLE_LENGTH; count++)
        out->form_of_count[count] = count != 1;
    Parser parser = {arena, file, error, out};
    parser.end = arena_alloc(arena, strlen(text) + 2, 1);
    while (*text) {
        char *line = text;
        text += strcspn(text, "\n");
        if (*text) *text++ = '\0';
        parser.line++;
        if (!read_line(&parser, text_trim(line))) return false;
    }
    if (!end_entry(&parser)) return false;
    if (out->messages.count > 0)
        qsort(out->messages.items, out->messages.count, sizeof(Message), compare_messages);
    return true;
}
