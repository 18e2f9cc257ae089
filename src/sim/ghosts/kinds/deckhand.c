// The deckhand: the plain ghost, which does only what every ghost does.
#include "sim/ghosts/behaviour.h"

// clang-format off
const GhostBehaviour DECKHAND_BEHAVIOUR = {
    .traits = {
        .tuning = {
            .wander_m_s = 1, .hunt_m_s = 4, .gather_s = 3, .height_m = 1.9f,
            .destroy_s = 1.5f, .heal_s = 6, .beam_slow = 0.55f, .recoil_m_s = 1.4f,
            .attack_at_m = 1.9f, .rise_s = 1.4f, .windup_s = 0.7f, .lunge_s = 0.4f,
            .lunge_m_s = 8, .recover_s = 1.2f, .staggered_s = 0.9f,
        },
    },
    .takes_orders = true,
    .ambushes = true,
};
// clang-format on
