// overdue pack: a level as one small file that needs no tileset and no XML parser.
#include "level/pack.h"
#include "generate/generate.h"
#include "os/file.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"

static int run(Call *call) {
    const char *path = call_option(call, "-o");
    if (!path) {
        error_set(&call->error, "pack needs a file to write: -o FILE.ovl");
        return STATUS_BAD_INPUT;
    }
    Level level;
    if (!level_open(&call->arena, call->search, call->operand, &level, &call->error))
        return STATUS_BAD_INPUT;
    Writer packed = {&call->arena};
    level_pack(&level, &packed);
    if (!file_write(path, writer_bytes(&packed), &call->error)) return STATUS_BAD_INPUT;

    Report report = {.json = call_option(call, "--json") != NULL};
    report_text(&report, "file", path);
    report_int(&report, "bytes", (int64_t)packed.size);
    report_int(&report, "width", level.width);
    report_int(&report, "height", level.height);
    report_end(&report);
    return STATUS_DONE;
}

const Subcommand PACK_COMMAND = {
    .name = "pack",
    .operand = "LEVEL",
    .summary = "Write a level as a single packed file, for sharing.",
    .options = {{"-o", "FILE.ovl", "where to write it"},
                {"--json", NULL, "answer with one JSON object"}},
    .run = run,
};
