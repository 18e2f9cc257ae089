// overdue check: can each level be won, and are its files all there?
#include <string.h>

#include "assets/mods/mods.h"
#include "check/blockers.h"
#include "check/check.h"
#include "generate/generate.h"
#include "level/level_file.h"
#include "os/log.h"
#include "tools/cli/cli.h"
#include "tools/cli/report.h"
#include "tools/pack/mod_assets.h"

typedef struct {
    const char *name;
    int width, height;
    Problems problems;
} Verdict;

// A mod stands for all its levels. Gives the number of operands that cannot be read.
static uint32_t list_levels(Call *call, Paths *names) {
    uint32_t unread = 0;
    for (uint32_t i = 0; i < call->operands.count; i++) {
        Manifest manifest;
        Error error = {0};
        if (!level_read_all(&call->arena, call->search, call->operands.items[i], &manifest,
                            &error) ||
            (manifest.cover &&
             !mod_picture_convert(&call->arena, manifest.cover, "", NULL, &error))) {
            log_line("overdue: %s", error.message);
            unread++;
        }
        for (uint32_t j = 0; j < manifest.levels.count; j++)
            *ARRAY_PUSH(&call->arena, names) = manifest.levels.items[j].path;
    }
    return unread;
}

// What a mod has in place of the game's files is read with the first of its levels.
static void check_files(Call *call, const Level *level, const char *mod_before,
                        Problems *problems) {
    Arena *arena = &call->arena;
    const char *mod = mods_entered(call->search);
    ModAssets assets = mod_assets_named(arena, call->search, level);
    ModAssets replacing =
        mod && mod != mod_before ? mod_assets_replacing(arena, mod) : (ModAssets){0};
    for (uint32_t r = 0, named_count = assets.count; r < replacing.count; r++) {
        uint32_t i = 0;
        while (i < named_count && strcmp(assets.items[i].wanted, replacing.items[r].wanted) != 0)
            i++;
        if (i == named_count) *ARRAY_PUSH(arena, &assets) = replacing.items[r];
    }
    mod_assets_check(arena, call->search, assets, problems);
}

static bool judge(Call *call, const char *name, Verdict *out) {
    Arena scratch = {0};
    Level level;
    Error error = {0};
    *out = (Verdict){name};
    const char *mod_before = mods_entered(call->search);
    level_enter_mod(call->search, name);
    bool opened = generate_is_name(name)
                      ? level_open(&scratch, call->search, name, &level, &error)
                      : level_load_draft(&scratch, call->search, name, &level, &error);
    if (opened) {
        *out = (Verdict){name, level.width, level.height, level_check(&call->arena, &level)};
        check_name_blockers(&call->arena, &level, &out->problems);
        check_files(call, &level, mod_before, &out->problems);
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
    Paths names = {0};
    uint32_t unread = list_levels(call, &names), judged = 0, total = 0;
    level_enter_mod(call->search, NULL);
    Verdict *verdicts = ARENA_NEW(&call->arena, Verdict, names.count);
    for (uint32_t i = 0; i < names.count; i++) {
        judged += judge(call, names.items[i], &verdicts[i]);
        total += verdicts[i].problems.count;
    }
    if (judged == 0) return STATUS_BAD_INPUT;
    unread += names.count - judged;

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
               "the way. Takes several levels, or a mod for all of its own.",
    .options = {{"--json", NULL, "answer with one JSON object"}},
    .run = run,
    .more_operands = UINT32_MAX,
};
