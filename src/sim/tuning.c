#include "sim/tuning.h"

// clang-format off
const Tuning TUNING = {
    .player = {
        .radius_m = 0.3f, .walk_m_s = 3.2f, .sprint_m_s = 5.4f, .acceleration_m_s2 = 32,
        .stride_m = 1.7f, .sprint_s = 4, .rest_s = 10, .second_wind = 0.4f,
        .wading_depth_m = 0.4f, .wading_slow = 0.6f, .digging_slow = 0.35f,
        .grace_s = 1, .knockback_m_s = 5, .reach_m = 1.2f,
    },
    .flashlight = {
        .beam_s = 4, .recharge_delay_s = 0.75f, .recharge_s = 10,
        .lock_out = BATTERY_LOCKOUT_SHARE, .reach_m = 9, .spread = 0.16f,
    },
    .door = {.reach_m = 1.7f, .open_s = 0.5f, .slam_s = 0.15f, .held_s = 1.5f, .rattle_s = 4},
    .exit = {.reach_m = 1.5f, .open_s = 1.2f},
    .ghosts = {
        .safe_s = 20, .first_arrival_s = 14, .arrival_gap_s = 22,
        .replace_s = 4, .replace_away_m = 10, .wander_min_s = 30, .wander_max_s = 70,
        .notice_m = 6.5f, .chase_m = 14, .ambush_ahead_m = 6, .ambush_detour_m = 10,
        .radius_m = 0.55f, .strike_m = 0.85f, .seep_m_s = 0.6f, .jostle_m_s = 3, .turn_rad_s = 7,
        .commit = 0.65f, .stagger_s = 0.3f, .heal_delay_s = 1, .max_attackers = 2,
    },
    .deckhand = {
        .wander_m_s = 1, .hunt_m_s = 4, .gather_s = 3, .height_m = 1.9f,
        .destroy_s = 1.5f, .heal_s = 6, .beam_slow = 0.55f, .recoil_m_s = 1.4f, .attack_at_m = 1.9f,
        .rise_s = 1.4f, .windup_s = 0.7f, .lunge_s = 0.4f, .lunge_m_s = 8, .recover_s = 1.2f,
        .staggered_s = 0.9f,
    },
    .captain = {
        .wander_m_s = 1, .hunt_m_s = 3.6f, .gather_s = 2, .height_m = 2.6f,
        .destroy_s = 12, .beam_slow = 0.6f, .recoil_m_s = 0.7f, .attack_at_m = 2.6f,
        .rise_s = 2.5f, .windup_s = 1.1f, .lunge_s = 0.5f, .lunge_m_s = 8, .recover_s = 1.6f,
        .staggered_s = 1.2f,
    },
    .last_stand = {
        .wander_m_s = 1, .hunt_m_s = 4.6f, .gather_s = 0.6f, .height_m = 2.6f,
        .destroy_s = 15, .beam_slow = 0.9f, .recoil_m_s = 0.5f, .attack_at_m = 2.4f,
        .rise_s = 1, .windup_s = 0.7f, .lunge_s = 0.45f, .lunge_m_s = 9, .recover_s = 0.9f,
        .staggered_s = 0.7f,
    },
    .fight = {
        .wake_m = 8, .sink_s = 1.2f, .burrow_min_m = 3.5f, .burrow_max_m = 6.5f,
        .patience_s = 14, .erupt_s = 1.3f, .erupt_m = 1.4f, .dazed_s = 3,
    },
    .dig = {
        .stroke_s = 0.4f, .near_m = 0.6f, .far_m = 1.6f,
        .find_m = 1.1f, .rise_s = 0.9f, .junk_chance = 0.22f,
    },
    .detector = {
        .range_m = 8, .treasure_range_m = 2, .battery_s = 90, .slow_beeps_s = 1, .fast_beeps_s = 10,
    },
    .chain_s = 15,
    .tide_warnings_s = {120, 60, 20},
};

const DifficultyTuning DIFFICULTIES[DIFFICULTY_COUNT] = {
    //                        health  speed  wind-up  destroy  wander  recharge
    [DIFFICULTY_NORMAL]    = {5,      1,     1,       1,       1,      1},
    [DIFFICULTY_STORY]     = {8,      0.9f,  1.5f,    0.7f,    1.5f,   0.6f},
    [DIFFICULTY_NIGHTMARE] = {3,      1.15f, 0.8f,    1.2f,    0.5f,   1.2f},
};
// clang-format on

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"normal", "story", "nightmare"};
