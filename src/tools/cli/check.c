// overdue check: can each level be won, and are its files all there?
#include <string.h>

#include "assets/mods/mods.h"
#include "check/blockers.h"
#include "check/check.h"
#include "generate/generate.h"
#include "level/level_file.h"
#include "os/log.h"
#include "tools/cli/check_assets.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"

typedef struct {
    const char *name;
    int width, height;
    Problems problems;
} Verdict;

// A mod's folder stands for all its levels.
static Paths list_levels(Call *call) {
    Paths names = {0};
    for (uint32_t i = 0; i < call->operands.count; i++) {
        const char *name = call->operands.items[i];
        Paths levels = folder_exists(name) ? mod_levels(&call->arena, name) : (Paths){0};
        // A level of the story wins over a folder of its name.
        if (levels.count > 0 &&
            strcmp(level_path(&call->arena, call->search, name), levels.items[0]) != 0)
            levels.count = 0;
        if (levels.count == 0) *ARRAY_PUSH(&call->arena, &names) = name;
        for (uint32_t j = 0; j < levels.count; j++)
            *ARRAY_PUSH(&call->arena, &names) = levels.items[j];
    }
    return names;
}

static bool judge(Call *call, const char *name, Verdict *out) {
    Arena scratch = {0};
    Level level;
    Error error = {0};
    *out = (Verdict){name};
    level_enter_mod(call->search, name);
    bool opened = generate_is_name(name)
                      ? level_open(&scratch, call->search, name, &level, &error)
                      : level_load_draft(&scratch, call->search, name, &level, &error);
    if (opened) {
        *out = (Verdict){name, level.width, level.height, level_check(&call->arena, &level)};
        check_name_blockers(&call->arena, &level, &out->problems);
        check_assets(&call->arena, call->search, &level, &out->problems);
    } else {
        log_line("overdue: %s", error.message);
    }
    arena_free(&scratch);
    return opened;
}

static void report_problems(Report *report, const Verdict *verdicts, uint32_t count,
                            uint32_t total) {
    report_list_begin(report, "problems", total);
    for (uint32_t v = 0, listed = 0; v < count; v++) {
        for (uint32_t i = 0; i < verdicts[v].problems.count; i++) {
            const Problem *problem = &verdicts[v].problems.items[i];
            Report item = report_item_begin(report, listed++);
            if (count > 1) report_text(&item, "level", verdicts[v].name);
            if (report->json) report_int(&item, "object", problem->object);
            report_text(&item, report->json ? "message" : "problem", problem->message);
            report_item_end(&item);
        }
    }
    report_list_end(report);
}

static int run(Call *call) {
    Paths names = list_levels(call);
    Verdict *verdicts = ARENA_NEW(&call->arena, Verdict, names.count);
    uint32_t total = 0, unread = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        unread += !judge(call, names.items[i], &verdicts[i]);
        total += verdicts[i].problems.count;
    }
    if (unread == names.count) return STATUS_BAD_INPUT;

    Report report = {.json = call_option(call, "--json") != NULL};
    report_bool(&report, "ok", total + unread == 0);
    if (names.count > 1) report_int(&report, "levels", names.count);
    report_int(&report, "width", verdicts[0].width);
    report_int(&report, "height", verdicts[0].height);
    report_problems(&report, verdicts, names.count, total);
    report_end(&report);
    return unread ? STATUS_BAD_INPUT : total ? STATUS_NO : STATUS_DONE;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operand = "LEVEL",
    .summary = "Prove that a level can be won and that its files can be read, or say what is in "
               "the way. Takes "
               "several levels, or a mod's folder for all of its own.",
    .options = {{"--json", NULL, "answer with one JSON object"}},
    .run = run,
    .more_operands = UINT32_MAX,
};
