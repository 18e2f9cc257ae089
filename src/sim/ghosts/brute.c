// The brute: slow, and hides its face behind its arms. It must lower them to strike, so the
// answer is to hold the beam until it winds up, and then to counter. It never heals.
#include "sim/ghosts.h"

bool brute_is_guarded(const World *world, const Ghost *brute) {
    (void)world;
    return brute->state != GHOST_WINDING_UP && brute->state != GHOST_STAGGERED;
}
