// tuning.h: every number of the rules, in one table. Changing one changes what the same commands
// do, so RULES_VERSION goes up with it.
#pragma once

#include "sim/sim.h"

typedef struct {
    float wander_m_s, hunt_m_s;
    float gather_s;    // a chase starts slowly, and reaches full speed after this long unlit
    float height_m;    //
    float destroy_s;   // of beam, from whole
    float heal_s;      // from nothing to whole; 0 never heals
    float beam_slow;   // what is left of its speed in the beam
    float recoil_m_s;  // how fast the beam pushes it back
    float attack_at_m; // it winds up at this distance
    float rise_s, windup_s, lunge_s, lunge_m_s, recover_s, staggered_s;
} GhostTuning;

typedef struct {
    struct {
        float radius_m, walk_m_s, sprint_m_s, acceleration_m_s2, stride_m;
        // Sprinting at every chance must average less than a deckhand's hunting speed.
        float sprint_s, rest_s, second_wind; // out of breath until this much stamina is back
        float wading_depth_m, wading_slow, digging_slow;
        float grace_s, knockback_m_s;
        float reach_m;
    } player;
    struct {
        float beam_s, recharge_delay_s, recharge_s, lock_out;
        float reach_m, spread; // the cone's radius grows by `spread` a metre
    } flashlight;
    struct {
        float reach_m, open_s, slam_s, held_s, rattle_s;
    } door;
    struct {
        float reach_m, open_s;
    } exit;
    struct {
        float safe_s, first_arrival_s, arrival_gap_s;
        float replace_s, replace_away_m, wander_min_s, wander_max_s;
        float notice_m, chase_m, ambush_ahead_m, ambush_detour_m;
        float radius_m, strike_m, seep_m_s, jostle_m_s, turn_rad_s;
        float commit;    // this far through a wind-up its aim is fixed, and a sidestep dodges
        float stagger_s; // of beam during a wind-up
        float heal_delay_s;
        int32_t max_attackers;
    } ghosts;
    GhostTuning deckhand, captain, last_stand;
    struct {
        float wake_m, sink_s, burrow_min_m, burrow_max_m;
        float patience_s, erupt_s, erupt_m, dazed_s;
    } fight;
    struct {
        float stroke_s, near_m, far_m; // the blade lands where one looks, between these distances
        float find_m, rise_s, junk_chance;
    } dig;
    struct {
        float range_m, treasure_range_m, battery_s, slow_beeps_s, fast_beeps_s;
    } detector;
    float chain_s;
    int32_t tide_warnings_s[3];
} Tuning;

extern const Tuning TUNING;

// What a difficulty changes: the player's health, and multipliers of the numbers above.
typedef struct {
    int32_t health;
    float ghost_speed, windup, destroy, wander, recharge;
} DifficultyTuning;

extern const DifficultyTuning DIFFICULTIES[DIFFICULTY_COUNT];
