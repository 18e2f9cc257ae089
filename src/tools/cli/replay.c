// overdue replay: shows a recorded run, verifies it, or lists its events.
#include "replay/replay.h"
#include "tools/cli/play.h"
#include "tools/cli/report.h"

static int verify(Call *call, const Replay *replay) {
    Verification *result = ARENA_NEW(&call->arena, Verification, 1);
    replay_verify(replay, result);
    // What these rules cannot judge is reported as the file has it.
    bool judged = result->verdict != VERDICT_OTHER_RULES;
    Report report = {.json = call_option(call, "--json") != NULL};
    report_bool(&report, "verified", result->verdict == VERDICT_VERIFIED);
    report_bool(&report, "won", (judged ? result->last.outcome : replay->outcome) == OUTCOME_WON);
    report_int(&report, "ticks", judged ? result->ticks : replay->tick_count);
    report_hash(&report, "hash", judged ? result->hash : replay->hash);
    report_int(&report, "rules_version", replay->rules_version);
    if (judged) {
        report_int(&report, "score", result->last.score.total);
        report_int(&report, "collected", result->last.collected);
        report_int(&report, "kills", result->last.kills);
        report_int(&report, "holes", result->last.hole_count);
        report_number(&report, "walked_m", round(100.0 * result->walked_m) / 100);
        report_number(&report, "turned_deg", round(result->turned_rad / RAD_PER_DEG * 10.0) / 10);
        report_int(&report, "beam_ticks", result->beam_ticks);
    }
    if (result->verdict == VERDICT_DIVERGED) report_int(&report, "diverged_tick", result->ticks);
    report_end(&report);

    if (result->verdict == VERDICT_DIVERGED)
        error_set(&call->error, "%s: the run differs from its record at tick %d", call->operand,
                  result->ticks);
    if (!judged)
        error_set(&call->error,
                  "%s: cannot be verified: it was played under version %u of the rules, and this "
                  "release has version %d. It can still be watched.",
                  call->operand, replay->rules_version, RULES_VERSION);
    return result->verdict == VERDICT_VERIFIED ? STATUS_DONE : STATUS_NO;
}

static void print_event(int32_t tick, const Event *event) {
    Report report = {.json = true};
    report_int(&report, "tick", tick);
    report_text(&report, "event", event_name(event->kind));
    report_int(&report, "id", event->id);
    report_number(&report, "x", event->at_m.x);
    report_number(&report, "y", event->at_m.y);
    if (event->kind != EVENT_GHOST_SPAWNED)
        report_int(&report, "value", event->value);
    else if (event->value)
        report_int(&report, "replaces", event->value);
    if (event->player) report_int(&report, "player", event->player);
    if (event->kind == EVENT_GHOST_KILLED) report_text(&report, "kind", GHOST_NAMES[event->value]);
    if (event_how_name(event)) report_text(&report, "how", event_how_name(event));
    report_end(&report);
}

static int list_events(Call *call, const Replay *replay) {
    Snapshot *snapshot = ARENA_NEW(&call->arena, Snapshot, 1);
    Playback *playback = playback_start(&call->arena, replay, snapshot);
    for (Events events; playback_step(playback, snapshot, &events);)
        for (uint32_t i = 0; i < events.count; i++) print_event(snapshot->tick, &events.items[i]);
    return STATUS_DONE;
}

static int run(Call *call) {
    bool verifying = call_option(call, "--verify"), listing = call_option(call, "--events");
    if (!verifying && !listing) return open_game(call, &(AppDesc){.replay = call->operand});
    if (verifying && listing) {
        error_set(&call->error, "replay takes only one of --verify and --events");
        return STATUS_BAD_INPUT;
    }
    Replay replay;
    if (!replay_load(&call->arena, call->operand, &replay, &call->error)) return STATUS_BAD_INPUT;
    return verifying ? verify(call, &replay) : list_events(call, &replay);
}

const Subcommand REPLAY_COMMAND = {
    "replay",
    "FILE",
    "Watch a recorded run, or check it.",
    {{"--verify", NULL, "play its commands again, and compare every tick"},
     {"--events", NULL, "list what happened, one JSON line an event"},
     {"--json", NULL, "with --verify, answer as one JSON object"},
     GRAPHICS_OPTIONS},
    run,
};
