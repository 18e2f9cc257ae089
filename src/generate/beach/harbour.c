// Where a beach meets the sea: the boat to leave by, a pier, and what is seen far out.
#include "generate/beach/coast.h"

#define BOAT_HALF_M 2.6f
enum { TRIES = 400, PIER_SEA_M = 8 };

// The last sand before open sea, due south of a place.
static bool find_waterline(const Coast *coast, float x_m, int sea_m, Vec2 *out_m) {
    const Draft *draft = coast->draft;
    int x = floor_to_int(x_m), y = draft->side - 1;
    while (y > 0 && draft_tile(draft, tile_centre(x, y)) == TILE_WATER) y--;
    *out_m = (Vec2){(float)x, (float)y + 1};
    return draft_tile(draft, tile_centre(x, y)) == TILE_SAND && y + sea_m < draft->side - 1;
}

static bool draw_up_boat(Coast *coast) {
    Draft *draft = coast->draft;
    for (int i = 0; i < TRIES; i++) {
        Vec2 at_m;
        // Within a short walk of the start's own bay, but not in the way of the view.
        float aside_m = draft_between(draft, 3, clamp((float)draft->side * 0.4f, 8, 30));
        float x_m = coast->start_m.x + (i % 2 ? aside_m : -aside_m);
        if (!find_waterline(coast, x_m, 0, &at_m)) continue;
        Frame boat = {draft, {at_m.x, at_m.y - 2.2f}, SEAWARD_DEG};
        if (!ground_is_free((Patch){frame_at(boat, 0, -0.6f, 0), {1.6f, 1.8f}}, GROUND_CLAIMED))
            continue;
        coast->exit = boat;
        PUT(boat, "lantern_post", 1.6f, -1, -90, FIT_ANYWHERE);
        ground_mark(patch_of_disc(draft, boat.at_m, BOAT_HALF_M), GROUND_CLAIMED | GROUND_WAY);
        ground_block((Patch){boat, {0.8f, 1.8f}});
        return true;
    }
    return false;
}

// `root` is on the waterline, between two cells.
static void build_pier(Coast *coast, Frame root) {
    Draft *draft = coast->draft;
    Box2 walk_m = {{root.at_m.x - 1, root.at_m.y - 3}, {root.at_m.x + 1, root.at_m.y + PIER_SEA_M}};
    Frame end = frame_at(root, 0, PIER_SEA_M - 1.5f, 0);
    draft_fill(draft, walk_m, TILE_DECK);
    draft_fill(draft, box2_around(end.at_m, (Vec2){2, 1.5f}), TILE_DECK);
    for (int i = 0; i < 2; i++)
        PUT_PAIR(root, "pier_post", 1.2f, 3 * (float)i + 1, .fit = FIT_ANYWHERE);
    PUT_PAIR(end, "pier_post", 2.2f, 1.3f, .fit = FIT_ANYWHERE);
    PUT(end, "lantern_post", 1.7f, 1.1f, -90);
    PUT(end, "barrel", -1.5f, 1);
    PUT(end, "lobster_pot", -1.5f, 0.1f, 80);
    PUT(root, "torch", -1.6f, -3);
    Patch patch = {frame_at(root, 0, -1.5f, 0), {1.2f, 3.5f}};
    ground_mark(patch, GROUND_CLAIMED | GROUND_WAY);
    coast->pier_end_m = end.at_m;
    coast->has_pier = true;
}

static void try_for_pier(Coast *coast) {
    Draft *draft = coast->draft;
    for (int i = 0; i < TRIES && !coast->has_pier; i++) {
        Frame root = {draft, .yaw_deg = SEAWARD_DEG};
        float x_m = coast->start_m.x + draft_between(draft, -24, 24);
        if (!find_waterline(coast, x_m, PIER_SEA_M, &root.at_m) ||
            fabsf(x_m - coast->start_m.x) < 4 ||
            !ground_is_free((Patch){frame_at(root, 0, -3.5f, 0), {2, 2}}, GROUND_CLAIMED))
            continue;
        bool at_sea = true;
        for (int side = -1; side <= 1; side += 2)
            at_sea &= draft_tile(draft, frame_point(root, 3.5f * (float)side, 4)) == TILE_WATER;
        if (at_sea) build_pier(coast, root);
    }
}

static void dress_horizon(const Coast *coast) {
    Draft *draft = coast->draft;
    Frame view = {draft, coast->start_m, SEAWARD_DEG};
    float far_m = min_float(0.7f * (float)draft->side + 42, (float)draft->side + 22);
    float side = draft_chance(draft, 0.5f) ? 1 : -1;
    float light_m = side * draft_between(draft, 0.45f, 0.7f) * far_m;
    PUT(view, "lighthouse", light_m, far_m, 180, FIT_ANYWHERE, .scale = 1.15f);
    float ship_m = -side * draft_between(draft, 0.15f, 0.4f) * far_m;
    PUT(view, "ghost_ship", ship_m, far_m + 6, 160, FIT_ANYWHERE, .scale = 1.2f);
}

bool harbour_build(Coast *coast) {
    if (!draw_up_boat(coast)) return false;
    try_for_pier(coast);
    dress_horizon(coast);
    return true;
}
