#include "assets/formats/ini.h"

#include <string.h>

#include "assets/formats/text.h"
#include "base/number.h"

#define NO_BREAK_SPACE "\xC2\xA0"

static bool is_blank(char c) { return c == ' ' || c == '\t'; }
static bool is_control(char c) { return (uint8_t)c < ' ' && c != '\t' && c != '\n'; }
static bool opens_comment(char c) { return c == '#' || c == ';'; }

static char plain(char c) { return is_blank(c) || c == '-' ? '_' : text_lower(c); }

bool ini_same_name(const char *a, const char *b) {
    while (*a && plain(*a) == plain(*b)) a++, b++;
    return !*a && !*b;
}

Ini ini_empty(Arena *arena, const char *file) {
    Ini ini = {arena, file};
    ARRAY_PUSH(arena, &ini.sections)->name = "";
    return ini;
}

// Reading

static char *without_comment(char *text) {
    for (char *at = text; *at; at++)
        if (opens_comment(*at) && (at == text || is_blank(at[-1]))) *at = '\0';
    return text_trim(text);
}

// "Room #3" and the French " ; " belong to their sentence. A comment stands further apart.
static char *prose_without_comment(char *text) {
    for (char *at = text + strspn(text, " \t"); *at; at++) {
        if (at == text || !opens_comment(*at) || !is_blank(at[-1])) continue;
        if (at[-1] == '\t' || (at - text > 1 && is_blank(at[-2])) ||
            (*at == '#' && is_blank(at[1])))
            *at = '\0';
    }
    return text_trim(text);
}

// Between double quotes a backslash keeps the next character, and \n is a new line.
static void read_value(Arena *arena, char *text, IniLine *line) {
    line->prose = prose_without_comment(arena_format(arena, "%s", text));
    text = text_trim(text);
    line->value = *text == '"' ? text : without_comment(text);
    if (*text != '"') return;
    char *to = text;
    const char *from = text + 1;
    for (; *from && *from != '"'; from++) {
        bool escaped = *from == '\\' && from[1];
        from += escaped;
        *to++ = escaped && *from == 'n' ? '\n' : *from;
    }
    const char *after = *from ? from + 1 + strspn(from + 1, " \t") : NULL;
    if (after && (!*after || opens_comment(*after))) line->prose = text;
    *to = '\0';
}

// Text that is copied from a web page brings no-break spaces with it.
static char *with_plain_spaces(char *text) {
    char *to = text;
    bool quoted = false;
    for (const char *from = text; *from; from++) {
        quoted |= *from == '"';
        bool no_break = !quoted && strncmp(from, NO_BREAK_SPACE, 2) == 0;
        from += no_break;
        *to++ = no_break ? ' ' : *from;
    }
    *to = '\0';
    return text;
}

static void read_line(Ini *ini, const char *text, int number) {
    IniLine line = {text, .number = number};
    char *words = text_trim(with_plain_spaces(arena_format(ini->arena, "%s", text)));
    char *close = strchr(words, ']'), *equals = strchr(words, '=');
    if (*words == '[' && close) {
        *close = '\0';
        ARRAY_PUSH(ini->arena, &ini->sections)->name = text_trim(words + 1);
    } else if (equals && equals != words && !opens_comment(*words)) {
        *equals = '\0';
        line.key = text_trim(words);
        read_value(ini->arena, equals + 1, &line);
    } else {
        line.malformed = *words && !opens_comment(*words);
    }
    IniSection *section = &ini->sections.items[ini->sections.count - 1];
    *ARRAY_PUSH(ini->arena, &section->lines) = line;
}

bool ini_parse(Arena *arena, const char *file, Bytes bytes, Ini *out, Error *error) {
    if (bytes.size > INI_MAX_BYTES)
        return FAIL(error, "%s: larger than the limit of %d KB", file, INI_MAX_BYTES >> 10);
    char *text;
    if (!text_decode(arena, file, bytes, &text, error)) return false;
    *out = ini_empty(arena, file);
    for (int number = 1; *text; number++) {
        char *line = text;
        for (; *text && *text != '\n'; text++)
            if (is_control(*text)) return FAIL(error, "%s:%d: this is not text", file, number);
        if (*text) *text++ = '\0';
        read_line(out, line, number);
    }
    return true;
}

static IniLine *find_line(const Ini *ini, const char *name, const char *key) {
    for (uint32_t s = ini->sections.count; s-- > 0;) {
        const IniSection *section = &ini->sections.items[s];
        if (!ini_same_name(section->name, name)) continue;
        for (uint32_t i = section->lines.count; i-- > 0;) {
            IniLine *line = &section->lines.items[i];
            if (line->key && ini_same_name(line->key, key)) return line;
        }
    }
    return NULL;
}

const IniLine *ini_find(const Ini *ini, const char *section, const char *key) {
    return find_line(ini, section, key);
}

bool ini_whole(const char *value, int32_t low, int32_t high, int32_t *out) {
    double number;
    if (!number_parse(value, &number) || number < low || number > high) return false;
    if (number != (int32_t)number) return false;
    *out = (int32_t)number;
    return true;
}

int ini_choice(const char *value, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (ini_same_name(value, names[i])) return i;
    return -1;
}

bool ini_flag(const char *value, bool *out) {
    static const char *const WORDS[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    int word = ini_choice(value, WORDS, COUNT_OF(WORDS));
    if (word >= 0) *out = word % 2;
    return word >= 0;
}

// Writing

static const char *written_value(Arena *arena, const char *value) {
    size_t length = strlen(value);
    char *quoted = arena_alloc(arena, 2 * length + 3, 1), *to = quoted;
    bool needs_quotes = length > 0 && (is_blank(value[0]) || is_blank(value[length - 1]) ||
                                       strstr(value, NO_BREAK_SPACE));
    *to++ = '"';
    for (const char *from = value; *from; from++) {
        bool escaped = strchr("\"\\\n", *from);
        needs_quotes |= escaped || opens_comment(*from) || is_control(*from);
        if (escaped) *to++ = '\\';
        *to++ = *from == '\n' ? 'n' : is_control(*from) ? ' ' : *from;
    }
    *to = '"';
    return needs_quotes ? quoted : value;
}

// Blank lines stay at the end, where they part this section from the next.
static IniLine *add_line(Ini *ini, IniSection *section) {
    IniLine *line = ARRAY_PUSH(ini->arena, &section->lines);
    for (; line > section->lines.items && !line[-1].text[0]; line--) *line = line[-1];
    return line;
}

static IniSection *find_or_add_section(Ini *ini, const char *name) {
    for (uint32_t s = ini->sections.count; s-- > 0;)
        if (ini_same_name(ini->sections.items[s].name, name)) return &ini->sections.items[s];
    IniSection *last = &ini->sections.items[ini->sections.count - 1];
    if (last->lines.count > 0 && last->lines.items[last->lines.count - 1].text[0])
        ARRAY_PUSH(ini->arena, &last->lines)->text = "";
    IniSection *section = ARRAY_PUSH(ini->arena, &ini->sections);
    section->name = arena_format(ini->arena, "%s", name);
    ARRAY_PUSH(ini->arena, &section->lines)->text = arena_format(ini->arena, "[%s]", name);
    return section;
}

void ini_set(Ini *ini, const char *section, const char *key, const char *value) {
    IniLine *line = find_line(ini, section, key);
    if (line && strcmp(line->value, value) == 0) return;
    if (!line) line = add_line(ini, find_or_add_section(ini, section));
    Arena *arena = ini->arena;
    *line = (IniLine){
        .text =
            arena_format(arena, "%s =%s%s", key, *value ? " " : "", written_value(arena, value)),
        .key = arena_format(arena, "%s", key),
        .value = arena_format(arena, "%s", value),
    };
}

void ini_add_comment(Ini *ini, const char *comment) {
    *add_line(ini, &ini->sections.items[0]) = (IniLine){arena_format(ini->arena, "# %s", comment)};
}

Bytes ini_bytes(const Ini *ini) {
    Writer writer = {ini->arena};
    for (uint32_t s = 0; s < ini->sections.count; s++) {
        const IniSection *section = &ini->sections.items[s];
        for (uint32_t i = 0; i < section->lines.count; i++) {
            writer_put(&writer, section->lines.items[i].text, strlen(section->lines.items[i].text));
            writer_u8(&writer, '\n');
        }
    }
    return writer_bytes(&writer);
}
