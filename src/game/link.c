#include "game/link.h"

#include "content/campaign.h"
#include "generate/generate.h"

static bool read_seed(const char *text, uint64_t *out) {
    uint64_t seed = 0;
    for (; *text; text++) {
        unsigned digit = (unsigned)(*text - '0');
        if (digit > 9 || seed > (UINT64_MAX - digit) / 10) return false;
        seed = 10 * seed + digit;
    }
    *out = seed;
    return true;
}

// The link's own words are not repeated, so that nobody can make the game say them.
bool link_read(Arena *arena, const char *level, const char *seed_text, AppDesc *desc,
               Error *error) {
    if (!level[0] && !seed_text[0]) return true;
    uint64_t seed = desc->options.seed;
    if (seed_text[0] && !read_seed(seed_text, &seed))
        return FAIL(error, "%s", TR_LATER("The seed in this link is not a whole number."));

    int chapter = campaign_index(level);
    GenerateDesc generated = {DEFAULT_THEME, seed, .version = 1}; // as such links always have
    if (chapter == NOT_IN_CAMPAIGN && level[0] &&
        !generate_parse_name(level, &generated, &(Error){0}))
        return FAIL(error, "%s", TR_LATER("This link names no level that this version can play."));

    bool is_generated = chapter == NOT_IN_CAMPAIGN;
    desc->level = is_generated ? generate_name(arena, &generated) : CAMPAIGN_NAMES[chapter];
    desc->options.seed = is_generated && !seed_text[0] ? generated.seed : seed;
    return true;
}
