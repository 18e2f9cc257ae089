// The brute: slow, and hides its face behind its arms. It must lower them to strike, so the
// answer is to hold the beam until it winds up, and then to counter. It never heals.
#include "sim/ghosts/behaviour.h"

static bool is_guarded(const Sim *sim, const Ghost *brute) {
    (void)sim;
    return brute->state != GHOST_WINDING_UP && brute->state != GHOST_STAGGERED;
}

// clang-format off
const GhostBehaviour BRUTE_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 0.8f, .hunt_m_s = 2.8f, .gather_s = 2, .height_m = 2.3f,
            .destroy_s = 2.4f, .beam_slow = 0.6f, .recoil_m_s = 0.5f, .attack_at_m = 2.5f,
            .rise_s = 2, .windup_s = 1.2f, .lunge_s = 0.5f, .lunge_m_s = 8, .recover_s = 1.2f,
            .staggered_s = 1.2f,
        },
        .guards = true,
        .plods = true,
        .heft = 0.4f,
    },
    .takes_orders = true,
    .is_guarded = is_guarded,
};
// clang-format on
