// The captain: slow and heavy, until he rushes. How he fights each phase is in tactics/.
#include "sim/ghosts/boss.h"
#include "sim/ghosts/tactics/tactic.h"

// clang-format off
static const GhostTuning RUSHING = {
    .wander_m_s = 1, .hunt_m_s = 4.6f, .gather_s = 0.6f, .height_m = 2.6f,
    .destroy_s = 18, .beam_slow = 0.9f, .recoil_m_s = 0.5f, .attack_at_m = 2.4f,
    .rise_s = 1, .windup_s = 0.7f, .lunge_s = 0.45f, .lunge_m_s = 9, .recover_s = 0.9f,
    .staggered_s = 0.7f,
};

static const BossTraits BOSS = {
    .title = "the captain", .place = THING_CAPTAIN, .phase_event = EVENT_FIRST_BOSS_PHASE,
    .waits_for_finds = true, .rushing = &RUSHING,
};

const GhostBehaviour CAPTAIN_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1, .hunt_m_s = 3.6f, .gather_s = 2, .height_m = 2.6f,
            .destroy_s = 25, .beam_slow = 0.6f, .recoil_m_s = 0.7f, .attack_at_m = 2.6f,
            .rise_s = 2.5f, .windup_s = 1.1f, .lunge_s = 0.5f, .lunge_m_s = 8,
            .recover_s = 1.6f, .staggered_s = 1.2f,
        },
        .guards = true,
        .plods = true,
        .heft = 1,
        .eruption_m = ERUPT_M,
        .boss = &BOSS,
    },
    .act = boss_act,
    .is_guarded = boss_is_guarded,
    .dug_at = burrow_dug_at,
};
// clang-format on
