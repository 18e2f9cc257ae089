#include "generate/generate.h"

#include "check/check.h"
#include "generate/builders.h"
#include "generate/play/passes.h"
#include "generate/tmx.h"
#include "level/import/import.h"
#include "level/pack.h"

// Nearly every first draft is sound, so running out of these means a fault in the generator.
enum { MAX_ATTEMPTS = 32 };

#define BUILDER_OF(NAME, name) name##_draw,
static ThemeBuilder *const BUILDERS[THEME_COUNT] = {THEME_LIST(BUILDER_OF)};

GenerateDesc generate_settle(GenerateDesc desc) {
    if (desc.side == 0 && desc.theme < THEME_COUNT)
        desc.side = theme_info(desc.theme)->generated_side;
    if (desc.menace == 0) desc.menace = GENERATE_USUAL_MENACE;
    if (desc.version == 0) desc.version = GENERATOR_VERSION;
    return desc;
}

static bool is_in_range(GenerateDesc desc, Error *error) {
    if (desc.theme >= THEME_COUNT) return FAIL(error, "there is no theme %d", desc.theme);
    if (desc.side < GENERATE_MIN_SIDE || desc.side > LEVEL_MAX_SIDE)
        return FAIL(error, "a generated level is %d to %d tiles a side, not %d", GENERATE_MIN_SIDE,
                    LEVEL_MAX_SIDE, desc.side);
    if (desc.menace < 1 || desc.menace > GENERATE_MAX_MENACE)
        return FAIL(error, "menace is from 1 to %d, not %d", GENERATE_MAX_MENACE, desc.menace);
    return true;
}

// The map, or NULL with the reason. Everything is in `scratch`.
static const TiledMap *attempt(Arena *scratch, GenerateDesc desc, Rng rng, Level *level,
                               Error *reason) {
    Draft *draft = draft_begin(scratch, generate_name(scratch, &desc), desc.side, rng);
    Menace menace = menace_of(desc.menace);
    draft_setting(draft, "theme", THEME_NAMES[desc.theme]);
    menace_apply(&menace, draft);
    if (!BUILDERS[desc.theme](draft, &menace) ||
        (desc.version > 1 && !passes_run(draft, &menace))) {
        error_set(reason, "there was no room for all that a level needs");
        return NULL;
    }
    const TiledMap *map = draft_finish(draft);
    Warnings warnings = {0};
    if (!level_import(scratch, map, level, &warnings, reason)) return NULL;
    Problems problems = level_check(scratch, level);
    if (problems.count == 0) return map;
    error_set(reason, "%s", problems.items[0].message);
    return NULL;
}

// Leaves the drafts behind in `scratch`, so that the caller's arena holds only the level.
static bool copy_level(Arena *arena, Arena *scratch, const Level *level, Level *out, Error *error) {
    Writer packed = {scratch};
    level_pack(level, &packed);
    return level_unpack(arena, &(Reader){"generated level", writer_bytes(&packed), 0, error}, out);
}

static bool generate(Arena *arena, GenerateDesc desc, bool with_tmx, GeneratedMap *out,
                     Error *error) {
    if (!is_in_range(desc, error)) return false;
    Rng seeds = {desc.seed ^ rng_at(desc.side, desc.menace, desc.theme).state};
    Error reason = {0};
    for (out->attempts = 1; out->attempts <= MAX_ATTEMPTS; out->attempts++) {
        Rng rng = {(uint64_t)rng_next(&seeds) << 32};
        rng.state |= rng_next(&seeds);
        Arena scratch = {0};
        Level level;
        reason = (Error){0};
        const TiledMap *map = attempt(&scratch, desc, rng, &level, &reason);
        bool copied = map && copy_level(arena, &scratch, &level, &out->level, error);
        if (copied && with_tmx) out->tmx = tmx_write(arena, map);
        arena_free(&scratch);
        if (map) return copied;
    }
    return FAIL(error, "%s: none of %d drafts could be won: %s", generate_name(arena, &desc),
                MAX_ATTEMPTS, reason.message);
}

bool generate_level(Arena *arena, const GenerateDesc *desc, Level *out, Error *error) {
    GeneratedMap generated;
    if (!generate(arena, generate_settle(*desc), false, &generated, error)) return false;
    *out = generated.level;
    return true;
}

bool generate_map(Arena *arena, const GenerateDesc *desc, GeneratedMap *out, Error *error) {
    return generate(arena, generate_settle(*desc), true, out, error);
}
