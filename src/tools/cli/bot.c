// overdue bot: a bot plays one life, or one for each of many seeds, as fast as it can.
#include <string.h>

#include "bot/bot.h"
#include "game/packed_mods.h"
#include "generate/generate.h"
#include "os/log.h"
#include "tools/cli/options.h"
#include "tools/cli/report.h"

enum { MAX_RUNS = 100000 };

static const char *name_ending(const Bot *bot, const Snapshot *last) {
    switch (last->outcome) {
    case OUTCOME_WON: return "won";
    case OUTCOME_DIED: return "died";
    case OUTCOME_TIDE: return "tide";
    default: return bot_gave_up(bot) ? "gave_up" : "out_of_time";
    }
}

static void report_run(const Call *call, const Level *level, const Bot *bot, const Snapshot *last,
                       uint64_t hash) {
    Report report = {.json = call_option(call, "--json") != NULL};
    report_bool(&report, "won", last->outcome == OUTCOME_WON);
    report_int(&report, "ticks", last->tick);
    report_int(&report, "score", last->score.total);
    report_int(&report, "stars", last->score.stars);
    report_int(&report, "collected", last->collected);
    report_int(&report, "total", last->total);
    report_int(&report, "health", snapshot_player(last)->health);
    report_int(&report, "kills", last->kills);
    report_int(&report, "doors_opened", last->doors_opened);
    report_int(&report, "holes", last->hole_count);
    report_hash(&report, "hash", hash);
    report_int(&report, "width", level->width);
    report_int(&report, "height", level->height);
    report_text(&report, "ending", name_ending(bot, last));
    report_end(&report);
}

static int play_life(Call *call, Arena *arena, const Level *level, SimOptions options,
                     Skill skill) {
    Sim *sim = sim_create(arena);
    Snapshot *snapshot = ARENA_NEW(arena, Snapshot, 1);
    Bot *bot = bot_start(arena, level, skill);
    bot_seed(bot, options.seed);
    sim_start(sim, level, options);
    sim_snapshot(sim, snapshot);
    const char *path = call_option(call, "--record");
    Recorder *recorder = path ? recorder_start(arena, level, options, snapshot) : NULL;
    while (snapshot->outcome == OUTCOME_PLAYING && snapshot->tick < BOT_MAX_TICKS &&
           !bot_gave_up(bot)) {
        Command command = bot_command(bot, snapshot);
        Events events;
        sim_step(sim, &command, &events);
        sim_snapshot(sim, snapshot);
        if (recorder) recorder_add(recorder, command, sim, snapshot, &events);
    }
    if (recorder &&
        !recorder_save(recorder, entered_packed_mod(arena, call->search), path, &call->error))
        return STATUS_BAD_INPUT;

    const char *account = bot_explain(bot, snapshot, arena);
    const char *prefix = call_option(call, "--runs")
                             ? arena_format(arena, "seed %llu: ", (unsigned long long)options.seed)
                             : "";
    for (; *account; prefix = "") {
        int length = (int)strcspn(account, "\n");
        log_line("%s%.*s", prefix, length, account);
        account += length + (account[length] == '\n');
    }
    report_run(call, level, bot, snapshot, sim_hash(sim));
    return snapshot->outcome == OUTCOME_WON ? STATUS_DONE : STATUS_NO;
}

static bool read_runs(Call *call, uint64_t *runs) {
    if (!call_number(call, "--runs", MAX_RUNS, runs)) return false;
    if (*runs == 0) return FAIL(&call->error, "--runs must be at least 1");
    if (*runs > 1 && call_option(call, "--record"))
        return FAIL(&call->error, "--record keeps one life, so it cannot go with --runs");
    return true;
}

static int run(Call *call) {
    SimOptions options = {.seed = 1};
    int skill = SKILL_EXPERT;
    uint64_t runs = 1;
    Level level;
    if (!call_sim_options(call, &options) ||
        !call_choice(call, "--skill", SKILL_NAMES, SKILL_COUNT, &skill) ||
        !read_runs(call, &runs) ||
        !level_open(&call->arena, call->search, call->operand, &level, &call->error))
        return STATUS_BAD_INPUT;

    int status = STATUS_DONE;
    for (; runs > 0; runs--, options.seed++) {
        Arena arena = {0};
        status = max_int(status, play_life(call, &arena, &level, options, skill));
        arena_free(&arena);
    }
    return status;
}

const Subcommand BOT_COMMAND = {
    "bot",
    "LEVEL",
    "A bot plays one life, as fast as it can, for at most 20 game minutes.",
    {{"--seed", "N", "decides where ghosts rise and things are buried; 1 unless given"},
     DIFFICULTY_OPTION,
     FITTINGS_OPTION,
     {"--skill", "S", "expert (the default), casual, no-slam, no-beam, always-beam or idle"},
     {"--runs", "N", "play N lives, on one seed after another, and answer for each"},
     {"--record", "F", "write a replay"},
     {"--json", NULL, "answer as one JSON object"}},
    run,
};
