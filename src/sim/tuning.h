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
        float all_arrived_s; // a large crew comes at shorter gaps
        float replace_s, replace_away_m;
        float notice_m, chase_m, ambush_ahead_m, ambush_detour_m;
        float radius_m, strike_m, seep_m_s, jostle_m_s, turn_rad_s;
        float commit;    // this far through a wind-up its aim is fixed, and a sidestep dodges
        float stagger_s; // of beam during a wind-up
        float heal_delay_s;
        int32_t max_attackers;
    } ghosts;
    struct {
        float calm_min_s, calm_max_s, build_min_s, build_max_s, peak_s;
        float mercy_s;       // each hit cuts this much from the build
        float boss_gap_s;    // between those sent to join the captain's last stand
        float calm_notice_m; // in place of `notice_m`
    } director;
    GhostTuning deckhand, thief, lurker, brute, mate, captain, last_stand;
    struct {
        float nearest_m, farthest_m; // from the player, of a find worth going for
        float patience_s;            // for getting there, and for the player to come
        float show_m;                // it snatches once it is seen from this near
        float snatch_s, flee_m_s, flee_s, refuge_min_m, refuge_max_m;
        float drop_s, cornered_m; // of beam; from the player
        float rest_s;             // between thefts
    } theft;
    struct {
        float nearest_m, farthest_m; // from the player, of a lurker's new lair
        float hide_s, patience_s;    // then it moves on, if the player has gone another way
        float stir_m, stir_s;
        float flush_s, flushed_s; // of beam on the tell; of the stagger that follows
        float flush_cost_s;       // being driven out hurts as much as this long in the beam
        float flee_s, rest_s;     // after its attack; before its first lair
    } lair;
    struct {
        float hall_m, patience_s, retreat_m_s; // how far she goes for a picture, and stays in it
        float cast_m, cast_s, cast_gap_s, spent_s;
        float books_m, books_strike_m; // how far they fly, and how near they must pass
    } duel;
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
    struct {
        float hint_s; // with nothing found, before it leads
        float heel_m, stray_m, lead_m, lost_m, wait_s;
        float trot_m_s, run_m_s, hiss_m, hiss_s;
        float dig_hint_m; // how near it comes to what is buried
    } cat;
    float chain_s;
    int32_t tide_warnings_s[3];
} Tuning;

extern const Tuning TUNING;

// The numbers of a kind of ghost, in a phase of the captain's fight.
const GhostTuning *tuning_of_ghost(GhostKind kind, int32_t captain_phase);

// What a difficulty changes: the player's health, and multipliers of the numbers above.
typedef struct {
    int32_t health;
    float ghost_speed, windup, destroy, calm, recharge;
} DifficultyTuning;

extern const DifficultyTuning DIFFICULTIES[DIFFICULTY_COUNT];
