// tuning.h: the numbers of the rules that belong to no one kind of ghost. Changing one changes what
// the same commands do, so RULES_VERSION goes up with it.
#pragma once

#include "base/timer.h"
#include "sim/options.h"

typedef struct {
    struct {
        float radius_m, walk_m_s, sprint_m_s, acceleration_m_s2, stride_m;
        // Sprinting at every chance must average less than a common ghost's hunting speed.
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
        float kindle_s, cool_s; // of beam until one catches; without, until it is cold again
        float refund;           // of a full battery, as it catches
        float recharge, pace;   // in lamplight: multipliers of that, and of a hunting ghost's speed
    } lamps;
    struct {
        float radius_m;     // of a mirror or a sensor
        float catch_spread; // a beam is drawn onto one from this much further aside, a metre
        float turn_s, charge_s;
    } optics;
    struct {
        float show_s, hold_s, fade_s;
    } ink;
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
        float rest_s;       // one that was just beaten does not use its trick again at once
        float slowest_pace; // of its full speed, when a chase begins
        float stand_off;    // of the distance that it attacks at
        float agility, lunge_agility; // the share of a change of velocity that one tick makes
        float max_lead_s;             // how far ahead of a moving player it aims
        float far_m; // from a player, beyond which it only follows the shortest way
        int32_t max_attackers;
    } ghosts;
    struct {
        float hook_health, relief; // the second comes back to one that breaks free
        float hold_cos, slack_s;   // how nearly it must be faced, and for how long it may not be
        float length_m, weave_m_s, run_min_s, run_max_s;
        float drag_m_s, footing; // what is left of the player's own speed
        float battery;           // what is left of the beam's drain
        float wear_s;            // of plain holding, to destroy it
        float pull_s, ease_s;    // from slack to taut at the best, and back with no pull
        float taut_s;
        float fumble, missed; // of the tension: kept after an early press, and left after none
        float slam_s, refund, blast_beam_s, blast_stagger_s;
    } struggle;
    struct {
        float calm_min_s, calm_max_s, build_min_s, build_max_s, peak_s;
        float mercy_s;       // each hit cuts this much from the build
        float boss_gap_s;    // between those sent to join a boss
        float calm_notice_m; // in place of `notice_m`
    } director;
    struct {
        float mouth_m;            // in front of the picture
        float least_half_width_m; // a computer's screen is too small
        float highest_m;          // of the frame's foot above the floor, so that the beam finds it
        float hide_s;
        float stir_m, stir_s;
        float flush_s, flushed_s; // of beam on the tell; of the stagger that follows
        float flush_cost_s;       // being driven out hurts as much as this long in the beam
    } lair;
    struct {
        float wake_m;
    } boss;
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
        float turn_rad_s, acceleration_m_s2;
        float ask_again_s; // when there was nothing to lead to
        float dig_hint_m;  // how near it comes to what is buried
    } cat;
    float chain_s;
    struct {
        float find_m; // in place of the dig's, since a chest is large
        float heave_s, open_s, rise_s;
    } chest;
    struct {
        int32_t warnings_s[3], way_warnings_s[2]; // before it is in, and before it cuts a way
        float fill_depth_m, fill_s; // under this much water, a hole loses a stroke this often
    } tide;
} Tuning;

extern const Tuning TUNING;

// What a difficulty changes: the player's health, and multipliers of the numbers above.
typedef struct {
    int32_t health;
    float ghost_speed, windup, destroy, calm, recharge;
} DifficultyTuning;

extern const DifficultyTuning DIFFICULTIES[DIFFICULTY_COUNT];
