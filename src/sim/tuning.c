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
        .safe_s = 20, .first_arrival_s = 14, .arrival_gap_s = 22, .all_arrived_s = 110,
        .replace_s = 4, .replace_away_m = 10,
        .notice_m = 6.5f, .chase_m = 14, .ambush_ahead_m = 6, .ambush_detour_m = 10,
        .radius_m = 0.55f, .strike_m = 0.85f, .seep_m_s = 0.6f, .jostle_m_s = 3, .turn_rad_s = 7,
        .commit = 0.65f, .stagger_s = 0.3f, .heal_delay_s = 1, .max_attackers = 2,
    },
    .director = {
        .calm_min_s = 30, .calm_max_s = 45, .build_min_s = 20, .build_max_s = 30, .peak_s = 8,
        .mercy_s = 6, .boss_gap_s = 15, .calm_notice_m = 4.5f,
    },
    .deckhand = {
        .wander_m_s = 1, .hunt_m_s = 4, .gather_s = 3, .height_m = 1.9f,
        .destroy_s = 1.5f, .heal_s = 6, .beam_slow = 0.55f, .recoil_m_s = 1.4f, .attack_at_m = 1.9f,
        .rise_s = 1.4f, .windup_s = 0.7f, .lunge_s = 0.4f, .lunge_m_s = 8, .recover_s = 1.2f,
        .staggered_s = 0.9f,
    },
    .thief = {
        .wander_m_s = 1.4f, .hunt_m_s = 4.6f, .gather_s = 1, .height_m = 1.6f,
        .destroy_s = 1.4f, .heal_s = 6, .beam_slow = 0.8f,
        .rise_s = 1.2f, .staggered_s = 0.7f,
    },
    .lurker = {
        .wander_m_s = 1, .hunt_m_s = 4.6f, .gather_s = 1.5f, .height_m = 2.2f,
        .destroy_s = 1.8f, .heal_s = 6, .beam_slow = 0.9f, .recoil_m_s = 0.5f, .attack_at_m = 2.2f,
        .rise_s = 1.4f, .windup_s = 0.65f, .lunge_s = 0.4f, .lunge_m_s = 9, .recover_s = 0.8f,
        .staggered_s = 0.9f,
    },
    .brute = {
        .wander_m_s = 0.8f, .hunt_m_s = 2.8f, .gather_s = 2, .height_m = 2.3f,
        .destroy_s = 2.4f, .beam_slow = 0.6f, .recoil_m_s = 0.5f, .attack_at_m = 2.5f,
        .rise_s = 2, .windup_s = 1.2f, .lunge_s = 0.5f, .lunge_m_s = 8, .recover_s = 1.2f,
        .staggered_s = 1.2f,
    },
    .mate = {
        .wander_m_s = 1, .hunt_m_s = 4, .gather_s = 1.5f, .height_m = 2.2f,
        .destroy_s = 10, .beam_slow = 0.6f, .recoil_m_s = 0.9f, .attack_at_m = 2.4f,
        .rise_s = 2.5f, .windup_s = 0.9f, .lunge_s = 0.45f, .lunge_m_s = 9, .recover_s = 1.3f,
        .staggered_s = 1,
    },
    .captain = {
        .wander_m_s = 1, .hunt_m_s = 3.6f, .gather_s = 2, .height_m = 2.6f,
        .destroy_s = 25, .beam_slow = 0.6f, .recoil_m_s = 0.7f, .attack_at_m = 2.6f,
        .rise_s = 2.5f, .windup_s = 1.1f, .lunge_s = 0.5f, .lunge_m_s = 8, .recover_s = 1.6f,
        .staggered_s = 1.2f,
    },
    .last_stand = {
        .wander_m_s = 1, .hunt_m_s = 4.6f, .gather_s = 0.6f, .height_m = 2.6f,
        .destroy_s = 18, .beam_slow = 0.9f, .recoil_m_s = 0.5f, .attack_at_m = 2.4f,
        .rise_s = 1, .windup_s = 0.7f, .lunge_s = 0.45f, .lunge_m_s = 9, .recover_s = 0.9f,
        .staggered_s = 0.7f,
    },
    .theft = {
        .nearest_m = 5, .farthest_m = 20, .patience_s = 25, .show_m = 8,
        .snatch_s = 0.6f, .flee_m_s = 3.9f, .flee_s = 9, .refuge_min_m = 10, .refuge_max_m = 26,
        .drop_s = 0.6f, .cornered_m = 1.4f, .rest_s = 15,
    },
    .lair = {
        .nearest_m = 7, .farthest_m = 24, .hide_s = 1, .patience_s = 20,
        .stir_m = 4, .stir_s = 0.8f, .flush_s = 0.2f, .flushed_s = 2, .flush_cost_s = 0.7f,
        .flee_s = 4, .rest_s = 10,
    },
    .duel = {
        .hall_m = 22, .patience_s = 12, .retreat_m_s = 7,
        .cast_m = 8, .cast_s = 1.4f, .cast_gap_s = 1, .spent_s = 1.5f,
        .books_m = 16, .books_strike_m = 0.6f,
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
    .cat = {
        .hint_s = 60, .heel_m = 1.8f, .stray_m = 3.2f, .lead_m = 5, .lost_m = 11, .wait_s = 8,
        .trot_m_s = 3.3f, .run_m_s = 5.6f, .hiss_m = 6, .hiss_s = 1.2f, .dig_hint_m = 2,
    },
    .chain_s = 15,
    .tide_warnings_s = {120, 60, 20},
};

const DifficultyTuning DIFFICULTIES[DIFFICULTY_COUNT] = {
    //                        health  speed  wind-up  destroy  calm    recharge
    [DIFFICULTY_NORMAL]    = {5,      1,     1,       1,       1,      1},
    [DIFFICULTY_STORY]     = {8,      0.9f,  1.5f,    0.7f,    1.5f,   0.6f},
    [DIFFICULTY_NIGHTMARE] = {3,      1.15f, 0.8f,    1.2f,    0.85f,  1.1f},
};
// clang-format on

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"normal", "story", "nightmare"};

const GhostTuning *tuning_of_ghost(GhostKind kind, int32_t captain_phase) {
    static const GhostTuning *const OF_KIND[GHOST_KIND_COUNT] = {
        [GHOST_DECKHAND] = &TUNING.deckhand, [GHOST_CAPTAIN] = &TUNING.captain,
        [GHOST_THIEF] = &TUNING.thief,       [GHOST_LURKER] = &TUNING.lurker,
        [GHOST_BRUTE] = &TUNING.brute,       [GHOST_MATE] = &TUNING.mate,
    };
    bool last_stand = kind == GHOST_CAPTAIN && captain_phase == CAPTAIN_PHASE_COUNT;
    return last_stand ? &TUNING.last_stand : OF_KIND[kind];
}
