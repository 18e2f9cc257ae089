#include "sim/tuning.h"

#include "sim/snapshot.h"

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
    .lamps = {.kindle_s = 0.9f, .cool_s = 1.2f, .refund = 0.1f, .recharge = 1.75f, .pace = 0.8f},
    .optics = {.radius_m = 0.4f, .catch_spread = 0.06f, .turn_s = 0.3f, .charge_s = 0.6f},
    .ink = {.show_s = 0.45f, .hold_s = 5, .fade_s = 3},
    .door = {.reach_m = 1.7f, .open_s = 0.5f, .slam_s = 0.15f, .held_s = 1.5f, .rattle_s = 4},
    .exit = {.reach_m = 1.5f, .open_s = 1.2f},
    .ghosts = {
        .safe_s = 20, .first_arrival_s = 14, .arrival_gap_s = 22, .all_arrived_s = 110,
        .replace_s = 4, .replace_away_m = 10,
        .notice_m = 6.5f, .chase_m = 14, .ambush_ahead_m = 6, .ambush_detour_m = 10,
        .radius_m = 0.55f, .strike_m = 0.85f, .seep_m_s = 0.6f, .jostle_m_s = 3, .turn_rad_s = 7,
        .commit = 0.65f, .stagger_s = 0.3f, .heal_delay_s = 1, .max_attackers = 2,
        .rest_s = 10, .slowest_pace = 0.45f, .stand_off = 0.8f, .agility = 0.2f,
        .lunge_agility = 0.6f, .max_lead_s = 1.2f, .far_m = 28,
    },
    .struggle = {
        .hook_health = 1.0f / 3, .relief = 0.2f, .hold_cos = 0.64f, .slack_s = 0.45f,
        .length_m = 3.4f, .weave_m_s = 2.6f, .run_min_s = 0.6f, .run_max_s = 0.9f,
        .drag_m_s = 1.5f, .footing = 0.4f, .battery = 0.35f, .wear_s = 2.2f,
        .pull_s = 0.85f, .ease_s = 2, .taut_s = 0.8f, .fumble = 0.75f, .missed = 0.4f,
        .slam_s = 0.5f, .refund = 0.25f, .blast_beam_s = 0.5f, .blast_stagger_s = 1.6f,
    },
    .director = {
        .calm_min_s = 30, .calm_max_s = 45, .build_min_s = 20, .build_max_s = 30, .peak_s = 8,
        .mercy_s = 6, .boss_gap_s = 15, .calm_notice_m = 4.5f,
    },
    .lair = {
        .mouth_m = 0.5f, .least_half_width_m = 0.4f, .highest_m = 2.2f, .hide_s = 1,
        .stir_m = 4, .stir_s = 0.8f, .flush_s = 0.2f, .flushed_s = 2, .flush_cost_s = 0.7f,
    },
    .boss = {.wake_m = 8},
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
        .turn_rad_s = 9, .acceleration_m_s2 = 16, .ask_again_s = 5,
    },
    .chain_s = 15,
    .chest = {.find_m = 1.4f, .heave_s = 1.5f, .open_s = 0.7f, .rise_s = 1.5f},
    .tide = {
        .warnings_s = {120, 60, 20}, .way_warnings_s = {30, 10}, .fill_depth_m = 0.04f, .fill_s = 3,
    },
};

const DifficultyTuning DIFFICULTIES[DIFFICULTY_COUNT] = {
    //                        health  speed  wind-up  destroy  calm    recharge
    [DIFFICULTY_NORMAL]    = {5,      1,     1,       1,       1,      1},
    [DIFFICULTY_STORY]     = {8,      0.9f,  1.5f,    0.7f,    1.5f,   0.6f},
    [DIFFICULTY_NIGHTMARE] = {3,      1.15f, 0.8f,    1.2f,    0.85f,  1.1f},
};
// clang-format on

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"normal", "story", "nightmare"};
