// Plays a replay's commands through today's rules, and compares the world after every tick.
#include <string.h>

#include "replay/format.h"

void replay_verify(const Replay *replay, Verification *out) {
    memset(out, 0, sizeof *out);
    if (replay->rules_version != RULES_VERSION) {
        out->verdict = VERDICT_OTHER_RULES;
        return;
    }
    Arena arena = {0};
    Sim *sim = sim_create(&arena);
    sim_start(sim, &replay->level, replay->options);
    sim_snapshot(sim, &out->last);
    bool same = true;
    while (same && out->ticks < replay->tick_count) {
        PlayerSnapshot before = *snapshot_player(&out->last);
        Events events;
        sim_step(sim, &replay->commands[out->ticks], &events);
        sim_snapshot(sim, &out->last);
        out->hash = sim_hash(sim);
        same =
            hash_digest(out->hash) == replay->checks[out->ticks++] && out->last.tick == out->ticks;

        const PlayerSnapshot *after = snapshot_player(&out->last);
        out->walked_m += vec2_distance(before.at_m, after->at_m);
        out->turned_rad += fabsf(angle_wrap(after->yaw_rad - before.yaw_rad));
        out->beam_ticks += after->beaming;
    }
    same = same && out->hash == replay->hash && out->last.outcome == replay->outcome;
    out->verdict = same ? VERDICT_VERIFIED : VERDICT_DIVERGED;
    arena_free(&arena);
}
