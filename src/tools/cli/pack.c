// overdue pack: a level or a mod as one file, which needs nothing but the game.
#include "os/file.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"
#include "tools/pack/packer.h"

static int run(Call *call) {
    const char *path = call_option(call, "-o");
    if (!path) {
        error_set(&call->error, "pack needs a file to write: -o FILE.ovl");
        return STATUS_BAD_INPUT;
    }
    Packed packed;
    if (!pack_level_or_mod(&call->arena, call->search, call->operand, &packed, &call->error) ||
        !file_write(path, packed.bytes, &call->error))
        return STATUS_BAD_INPUT;

    Report report = {.json = call_option(call, "--json") != NULL};
    report_text(&report, "file", path);
    report_int(&report, "bytes", (int64_t)packed.bytes.size);
    report_int(&report, "width", packed.width);
    report_int(&report, "height", packed.height);
    report_int(&report, "levels", packed.level_count);
    report_int(&report, "assets", packed.asset_count);
    report_end(&report);
    return STATUS_DONE;
}

const Subcommand PACK_COMMAND = {
    .name = "pack",
    .operand = "LEVEL|MOD",
    .summary = "Write a level or a whole mod as one file, with its models, pictures and sounds.",
    .options = {{"-o", "FILE.ovl", "where to write it"},
                {"--json", NULL, "answer with one JSON object"}},
    .run = run,
};
