// The first mate: quick, and light on her guard. How she fights each phase is in tactics/.
#include "sim/ghosts/boss.h"
#include "sim/ghosts/tactics/tactic.h"

// clang-format off
static const BossTraits BOSS = {
    .title = "the first mate", .place = THING_MATE, .phase_event = EVENT_SECOND_BOSS_PHASE,
};

const GhostBehaviour MATE_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1, .hunt_m_s = 4, .gather_s = 1.5f, .height_m = 2.2f,
            .destroy_s = 10, .beam_slow = 0.6f, .recoil_m_s = 0.9f, .attack_at_m = 2.4f,
            .rise_s = 2.5f, .windup_s = 0.9f, .lunge_s = 0.45f, .lunge_m_s = 9,
            .recover_s = 1.3f, .staggered_s = 1,
        },
        .guards = true,
        .throw_m = BOOKS_M,
        .boss = &BOSS,
    },
    .act = boss_act,
    .is_guarded = boss_is_guarded,
};
// clang-format on
