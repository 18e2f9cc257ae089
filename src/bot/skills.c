#include "bot/skills.h"

#include "base/vec.h"

// clang-format off
const HumanLimits HUMAN = {
    .reaction = {.least_ticks = 15, .further_s = 0.1f},
    .sight = {
        .half_angle_rad = 47 * RAD_PER_DEG, .ground_m = 12, .find_m = 16, .ghost_m = 20, .tell_m = 9,
        .stooped_rad = 0.55f, .stooped_m = 4, .near_find_s = 0.1f, .far_find_s = 0.4f, .tell_s = 0.8f,
    },
    .light = {
        .flashlight_rad = 27 * RAD_PER_DEG, .beam_rad = 16 * RAD_PER_DEG,
        .lamp_share = 0.7f, .gloom_m = 4,
    },
    .hearing = {
        .hunter_m = 12, .wanderer_m = 8, .tell_m = 4, .boss_m = 30, .cat_m = 15,
        .through_walls = 0.55f, .bearing_rad = 30 * RAD_PER_DEG, .distance_share = 0.3f,
        .works_m = 15, .startle_m = 4,
    },
    .hand = {
        .turn_rad_s = 270 * RAD_PER_DEG, .ease = 0.15f,
        .wobble_rad = 10 * RAD_PER_DEG, .wobble_s = 0.4f,
    },
    .dodge = {
        .timing_share = 0.2f, .bearing_rad = 25 * RAD_PER_DEG, .hold_s = 0.6f,
        .backs_away_share = 0.25f,
    },
    .look = {
        .stop_s = 2.5f, .angle_rad = 70 * RAD_PER_DEG, .glance_s = 3, .glance_rad = 30 * RAD_PER_DEG,
    },
    .struggle = {.holds_share = 0.25f, .straight_share = 0.35f},
    .curiosity = {.share = 1 / 3.0f, .passing_m = 2.5f, .spare_charge = 0.7f},
    .pause = {.result_s = 0.5f, .read_s = 2},
    .directions = {.bearing_rad = 5 * RAD_PER_DEG, .paces = 1, .chart_m = 3},
    .needle_steps = 8,
};
// clang-format on
