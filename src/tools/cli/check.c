// overdue check: can the level be won?
#include "check/check.h"
#include "generate/generate.h"
#include "level/level_file.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"

static int run(Call *call) {
    Level level;
    bool opened =
        generate_is_name(call->operand)
            ? level_open(&call->arena, call->search, call->operand, &level, &call->error)
            : level_load_draft(&call->arena, call->search, call->operand, &level, &call->error);
    if (!opened) return STATUS_BAD_INPUT;
    Problems problems = level_check(&call->arena, &level);

    Report report = {.json = call_option(call, "--json") != NULL};
    report_bool(&report, "ok", problems.count == 0);
    report_int(&report, "width", level.width);
    report_int(&report, "height", level.height);
    report_list_begin(&report, "problems", problems.count);
    for (uint32_t i = 0; i < problems.count; i++) {
        Report item = report_item_begin(&report, i);
        if (report.json) report_int(&item, "object", problems.items[i].object);
        report_text(&item, report.json ? "message" : "problem", problems.items[i].message);
        report_item_end(&item);
    }
    report_list_end(&report);
    report_end(&report);
    return problems.count == 0 ? STATUS_DONE : STATUS_NO;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operand = "LEVEL",
    .summary = "Prove from a level's structure that it can be won, or say what is in the way.",
    .options = {{"--json", NULL, "answer with one JSON object"}},
    .run = run,
};
