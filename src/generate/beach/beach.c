// Draws a beach: its shore, then its landmarks and camps, what grows between them, and what is
// buried there.
#include "generate/builders.h"

#include "generate/beach/coast.h"

#define BRISK_S_PER_M 0.75f // with the detector out, and ghosts to see off
#define BRISK_S_PER_HOLE 30.0f

#define NOOK_HALF_M 5.0f

static const char *const LAMPS[] = {"lantern_post", "torch", "lantern", NULL};
static const ThemeKit KIT = {
    .container = "barrel",
    .trap = "powder_keg",
    .pedestal = "crate",
    .ringers = {"ships_bell", "pan_gong", "bottle_chimes"},
    .load = "load_idol",
    .socket = "plinth",
    .prizes = {"pearl", "goblet"},
    .lamps = LAMPS,
    .has_shore = true,
};

static void add_nook(Draft *draft, Vec2 at_m) {
    Box2 area_m = draft_clip(draft, box2_around(at_m, (Vec2){NOOK_HALF_M, NOOK_HALF_M}));
    *ARRAY_PUSH(draft->arena, &draft->nooks) = (Nook){area_m};
}

static void describe(const Coast *coast) {
    Draft *draft = coast->draft;
    draft->kit = &KIT;
    draft->open_ground_m = coast_hunting_ground(coast);
    add_nook(draft, (Vec2){coast->start_m.x, coast->start_m.y + 2});
    for (uint32_t i = 0; i < coast->sites.count; i++)
        if (box2_contains(draft->open_ground_m, coast->sites.items[i].frame.at_m))
            add_nook(draft, coast->sites.items[i].frame.at_m);
}

bool beach_draw(Draft *draft, const Menace *menace) {
    Coast coast = shore_shape(draft);
    if (!harbour_build(&coast) || !sites_settle(&coast, menace->locks)) return false;
    shore_heap_dunes(&coast);
    growth_scatter(&coast);
    int holes = beach_add_quest(&coast, menace->darkness);
    if (holes == 0) return false;
    describe(&coast);
    float walk_m = finds_tour_m(draft) * (1 + 0.1f * (float)coast.yards_m.count);
    menace_allow_time(menace, draft, 60 + walk_m * BRISK_S_PER_M + (float)holes * BRISK_S_PER_HOLE);
    return true;
}
