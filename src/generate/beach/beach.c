// Draws a beach: its shore, then its landmarks and camps, what grows between them, and what is
// buried there.
#include "generate/builders.h"

#include "generate/beach/coast.h"

#define BRISK_S_PER_M 0.75f // with the detector out, and ghosts to see off
#define BRISK_S_PER_HOLE 30.0f

bool beach_draw(Draft *draft, const Menace *menace) {
    Coast coast = shore_shape(draft);
    if (!harbour_build(&coast) || !sites_settle(&coast, menace->locks)) return false;
    shore_heap_dunes(&coast);
    growth_scatter(&coast);
    int holes = beach_add_quest(&coast, menace->darkness);
    if (holes == 0) return false;
    float walk_m = finds_tour_m(draft) * (1 + 0.1f * (float)coast.yards_m.count);
    menace_allow_time(menace, draft, 60 + walk_m * BRISK_S_PER_M + (float)holes * BRISK_S_PER_HOLE);
    return true;
}
