// A generated level's name, which says all that is needed to make it again.
#include <inttypes.h>
#include <string.h>

#include "generate/generate.h"
#include "level/level_file.h"

const char *generate_name(Arena *arena, const GenerateDesc *desc) {
    GenerateDesc settled = generate_settle(*desc);
    return arena_format(arena, "%s-g%d-%" PRIu64 "-%d-%d",
                        settled.theme < THEME_COUNT ? THEME_NAMES[settled.theme] : "",
                        settled.version, settled.seed, settled.side, settled.menace);
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

// What follows "THEME-g", or NULL.
static const char *after_theme(const char *name, uint8_t *theme) {
    for (*theme = 0; *theme < THEME_COUNT; ++*theme) {
        size_t length = strlen(THEME_NAMES[*theme]);
        if (strncmp(name, THEME_NAMES[*theme], length) == 0 && strncmp(name + length, "-g", 2) == 0)
            return name + length + 2;
    }
    return NULL;
}

bool generate_is_name(const char *name) {
    uint8_t theme;
    const char *rest = after_theme(name, &theme);
    return rest && is_digit(rest[0]) && !strpbrk(rest, "./");
}

// Reads a number and the character that must end it.
static bool take_number(const char **text, char end, uint64_t most, uint64_t *out) {
    if (!is_digit(**text)) return false;
    for (*out = 0; is_digit(**text); ++*text) {
        uint64_t digit = (uint64_t)(**text - '0');
        if (*out > (most - digit) / 10) return false;
        *out = *out * 10 + digit;
    }
    return *(*text)++ == end;
}

bool generate_parse_name(const char *name, GenerateDesc *out, Error *error) {
    uint8_t theme;
    uint64_t version, seed, side, menace;
    const char *rest = after_theme(name, &theme);
    bool versioned = rest && take_number(&rest, '-', INT32_MAX, &version);
    if (versioned && (version == 0 || version > GENERATOR_VERSION))
        return FAIL(error,
                    "%.80s: this level is from version %d of the generator, and this game has "
                    "versions 1 to %d",
                    name, (int)version, GENERATOR_VERSION);
    if (!versioned || !take_number(&rest, '-', UINT64_MAX, &seed) ||
        !take_number(&rest, '-', INT32_MAX, &side) || !take_number(&rest, '\0', INT32_MAX, &menace))
        return FAIL(error, "%.80s: a generated level's name is THEME-g%d-SEED-SIZE-MENACE", name,
                    GENERATOR_VERSION);
    *out = (GenerateDesc){theme, seed, (int32_t)side, (int32_t)menace, (int32_t)version};
    return true;
}

bool level_open(Arena *arena, const SearchPath *search, const char *name, Level *out,
                Error *error) {
    if (!generate_is_name(name)) return level_load(arena, search, name, out, error);
    GenerateDesc desc;
    return generate_parse_name(name, &desc, error) && generate_level(arena, &desc, out, error);
}
