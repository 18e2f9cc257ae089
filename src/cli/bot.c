// overdue bot: a bot plays one life, as fast as it can.
#include <stdio.h>

#include "bot/bot.h"
#include "cli/options.h"
#include "cli/report.h"
#include "load/level_file.h"
#include "replay/replay.h"

static void report_run(const Call *call, const Level *level, const Snapshot *last, uint64_t hash) {
    Report report = {.json = call_option(call, "--json") != NULL};
    report_bool(&report, "won", last->outcome == OUTCOME_WON);
    report_int(&report, "ticks", last->tick);
    report_int(&report, "score", last->score.total);
    report_int(&report, "stars", last->score.stars);
    report_int(&report, "collected", last->collected);
    report_int(&report, "total", last->total);
    report_int(&report, "health", last->player.health);
    report_int(&report, "kills", last->kills);
    report_int(&report, "doors_opened", last->doors_opened);
    report_int(&report, "holes", last->hole_count);
    report_hash(&report, "hash", hash);
    report_int(&report, "width", level->width);
    report_int(&report, "height", level->height);
    report_end(&report);
}

static int run(Call *call) {
    SimOptions options = {.seed = 1};
    int skill = SKILL_EXPERT;
    Level level;
    if (!call_sim_options(call, &options) ||
        !call_choice(call, "--skill", SKILL_NAMES, SKILL_COUNT, &skill) ||
        !level_load(&call->arena, call->operand, &level, &call->error))
        return STATUS_BAD_INPUT;

    World *world = arena_alloc(&call->arena, 1, sim_world_bytes());
    Snapshot *snapshot = ARENA_NEW(&call->arena, Snapshot, 1);
    Bot *bot = bot_start(&call->arena, &level, skill);
    sim_start(world, &level, options);
    sim_snapshot(world, &level, snapshot);
    const char *path = call_option(call, "--record");
    Recorder *recorder = path ? recorder_start(&call->arena, &level, options, snapshot) : NULL;
    while (snapshot->outcome == OUTCOME_PLAYING && snapshot->tick < BOT_MAX_TICKS &&
           !bot_gave_up(bot)) {
        Command command = bot_command(bot, snapshot);
        Events events;
        sim_step(world, &level, command, &events);
        sim_snapshot(world, &level, snapshot);
        if (recorder) recorder_add(recorder, command, world, snapshot, &events);
    }
    if (recorder && !recorder_save(recorder, path, &call->error)) return STATUS_BAD_INPUT;

    fputs(bot_explain(bot, snapshot, &call->arena), stderr);
    report_run(call, &level, snapshot, sim_hash(world));
    return snapshot->outcome == OUTCOME_WON ? STATUS_DONE : STATUS_NO;
}

const Subcommand BOT_COMMAND = {
    "bot",
    "LEVEL",
    "A bot plays one life, as fast as it can, for at most 20 game minutes.",
    {{"--seed", "N", "decides where ghosts rise and things are buried; 1 unless given"},
     DIFFICULTY_OPTION,
     {"--skill", "S", "expert, or idle to stand still"},
     {"--record", "F", "write a replay"},
     {"--json", NULL, "answer as one JSON object"}},
    run,
};
