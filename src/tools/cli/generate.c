// overdue generate: a new level, as a Tiled map.
#include "generate/generate.h"
#include "os/file.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"

// To the generator 0 means the usual, but here that is said by leaving the option out.
static bool read_in_range(Call *call, const char *name, int low, int high, int32_t *out) {
    const char *text = call_option(call, name);
    uint64_t value = 0;
    if (text && (!call_number(call, name, (uint64_t)high, &value) || value < (uint64_t)low)) {
        call->error = (Error){0};
        return FAIL(&call->error, "%s takes a whole number from %d to %d, not '%s'", name, low,
                    high, text);
    }
    *out = (int32_t)value;
    return true;
}

static bool read_desc(Call *call, GenerateDesc *desc) {
    int theme = DEFAULT_THEME;
    bool read = call_choice(call, "--theme", THEME_NAMES, THEME_COUNT, &theme) &&
                call_number(call, "--seed", UINT64_MAX, &desc->seed) &&
                read_in_range(call, "--size", GENERATE_MIN_SIDE, LEVEL_MAX_SIDE, &desc->side) &&
                read_in_range(call, "--menace", 1, GENERATE_MAX_MENACE, &desc->menace) &&
                read_in_range(call, "--generator", 1, GENERATOR_VERSION, &desc->version);
    desc->theme = (uint8_t)theme;
    return read;
}

static int run(Call *call) {
    GenerateDesc desc = {.seed = 1};
    if (!read_desc(call, &desc)) return STATUS_BAD_INPUT;
    const char *path = call_option(call, "-o");
    if (!path) {
        error_set(&call->error, "generate needs a file to write: -o FILE.tmx");
        return STATUS_BAD_INPUT;
    }
    GeneratedMap map;
    if (!generate_map(&call->arena, &desc, &map, &call->error)) return STATUS_NO;
    if (!file_write(path, map.tmx, &call->error)) return STATUS_BAD_INPUT;

    Report report = {.json = call_option(call, "--json") != NULL};
    report_text(&report, "file", path);
    report_text(&report, "name", generate_name(&call->arena, &desc));
    report_text(&report, "title", map.level.title);
    report_int(&report, "width", map.level.width);
    report_int(&report, "height", map.level.height);
    report_int(&report, "attempts", map.attempts);
    report_end(&report);
    return STATUS_DONE;
}

const Subcommand GENERATE_COMMAND = {
    .name = "generate",
    .summary = "Make a new level that can be won, as a Tiled map.",
    .options = {{"--theme", "T", "library or beach; library unless given"},
                {"--seed", "N", "the same seed gives the same level; 1 unless given"},
                {"--size", "N", "24 to 256 tiles a side; 56, or 64 on the beach, unless given"},
                {"--menace", "N", "from 1, gentle, to 20; 5 unless given"},
                {"--generator", "N", "1 leaves out searching, lamps and puzzles; 2 unless given"},
                {"-o", "FILE.tmx", "where to write it"},
                {"--json", NULL, "answer with one JSON object"}},
    .run = run,
};
