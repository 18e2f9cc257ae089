#include "sound/music_layers.h"

#include "base/timer.h"
#include "sim/ghost_queries.h"

#define RISE_S 1.0f
#define FALL_S 6.0f
#define UNEASE_REACH_M 15.0f
#define CHASE_REACH_M 12.0f
#define TIDE_UNEASE_S 60.0f
#define TIDE_CHASE_S 25.0f

static bool is_after_the_player(const GhostSnapshot *ghost) {
    return ghost->state != GHOST_RISING && ghost->state != GHOST_WANDERING &&
           ghost->state != GHOST_HIDING && ghost->state != GHOST_LURKING;
}

static void find_goals(float goals[MUSIC_LAYER_COUNT], const Level *level, const Snapshot *snapshot,
                       bool warm) {
    static const float WAVE_UNEASE[PRESSURE_COUNT] = {0, 0.55f, 1},
                       WAVE_CHASE[PRESSURE_COUNT] = {0, 0, 0.5f};
    float boss = snapshot_boss_is_up(snapshot) ? 1 : 0;
    float unease = WAVE_UNEASE[snapshot->pressure], chase = boss + WAVE_CHASE[snapshot->pressure];
    bool hushed = false;
    for (uint32_t i = 0; i < snapshot->ghost_count; i++) {
        const GhostSnapshot *ghost = &snapshot->ghosts[i];
        float distance_m = vec2_distance(ghost->at_m, snapshot_player(snapshot)->at_m);
        hushed |= ghost_info(ghost->kind)->found_by_ear && ghost->state == GHOST_LURKING;
        unease = max_float(unease, smoothstep(UNEASE_REACH_M, UNEASE_REACH_M / 2, distance_m));
        // One pursuer is a scuffle; it takes two to bring in the whole band.
        if (is_after_the_player(ghost))
            chase += 0.7f * smoothstep(CHASE_REACH_M, CHASE_REACH_M / 2, distance_m);
    }
    // With the tide turned off, the sea never rises and the clock is no threat.
    if (level->tide_m > 0 && snapshot->sea_level_m > 0) {
        float left_s = (float)snapshot->ticks_left * TICK_S;
        unease += smoothstep(TIDE_UNEASE_S, TIDE_CHASE_S, left_s);
        chase += smoothstep(TIDE_CHASE_S, TIDE_CHASE_S / 2, left_s);
    }
    chase = saturate(chase);
    // The tune steps back for the detector, whose beeps are in the same range.
    float listening = snapshot_player(snapshot)->detector_tier > 0 ? 1 : 0;
    goals[LAYER_CALM] = (1 - 0.4f * max_float(chase, listening)) * (1 - boss);
    // A lit room has its own band, which only a chase can drive off.
    goals[LAYER_WARM] = warm && !hushed ? (1 - chase) * (1 - 0.4f * listening) : 0;
    goals[LAYER_CALM] *= 1 - 0.45f * goals[LAYER_WARM];
    goals[LAYER_UNEASE] = saturate(unease + chase) * (1 - 0.6f * goals[LAYER_WARM]);
    // The band holds its breath while a ghost must be found by ear.
    goals[LAYER_CHASE] = hushed ? 0 : chase;
    goals[LAYER_BOSS] = hushed ? 0.3f : boss;
    for (int i = 0; falling_boss(snapshot) && i < MUSIC_LAYER_COUNT; i++) goals[i] = 0;
}

void music_layers_tick(float layers[MUSIC_LAYER_COUNT], const Level *level,
                       const Snapshot *snapshot, bool warm) {
    float goals[MUSIC_LAYER_COUNT];
    find_goals(goals, level, snapshot, warm);
    float fall_s = falling_boss(snapshot) ? RISE_S : FALL_S;
    for (int i = 0; i < MUSIC_LAYER_COUNT; i++)
        layers[i] =
            approach(layers[i], goals[i], TICK_S / (goals[i] > layers[i] ? RISE_S : fall_s));
}
