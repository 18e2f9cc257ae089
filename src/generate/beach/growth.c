// What grows and what washes up, in bands: weed and shells along the tide line, grass in drifts on
// the open sand, palms and bushes under the cliffs, and rocks out in the shallows.
#include "base/noise.h"
#include "generate/beach/coast.h"

#define WAY_ROUND_M 1.1f
#define CLIFF_TOP_M 3.6f

// With room to walk between it and all else that is solid.
static void drop_apart(Frame at, const char *kind, float radius_m, float scale) {
    if (ground_is_free(patch_of_disc(at.draft, at.at_m, radius_m * scale),
                       GROUND_CLAIMED | GROUND_WAY) &&
        !ground_has(patch_of_disc(at.draft, at.at_m, radius_m * scale + WAY_ROUND_M), GROUND_TAKEN))
        DROP(at, 0, kind, .scale = scale);
}

static void dress_sand(const Coast *coast, Frame at, uint32_t salt) {
    Draft *draft = coast->draft;
    float inland_m = coast_field(coast, coast->inland_m, at.at_m);
    float cliff_m = coast_field(coast, coast->cliff_m, at.at_m);
    float lush = noise2(vec2_scale(at.at_m, 1 / 5.0f), salt), roll = draft_between(draft, 0, 1);
    if (inland_m < 3.5f) {
        if (roll < 0.12f)
            DROP(at, 0, roll < 0.07f ? "seaweed" : roll < 0.11f ? "starfish" : "coral");
        if (roll > 0.965f) drop_apart(at, roll > 0.985f ? "driftwood" : "rock_small", 1, 1);
    } else if (cliff_m < 2.5f) {
        // A bush is as tall as the eye, and would fill the first view.
        bool bush = roll < 0.13f && vec2_distance(at.at_m, coast->start_m) > 3;
        if (roll < 0.22f) DROP(at, 0, bush ? "bush" : "dune_grass", .scale = 1.2f);
        if (roll > 0.84f) drop_apart(at, roll > 0.9f ? "palm" : "rock_small", 0.4f, 1.15f);
    } else {
        if (roll < 0.6f * smoothstep(0.55f, 0.85f, lush) &&
            !ground_has((Patch){at, {0.3f, 0.3f}}, GROUND_WAY))
            DROP(at, 0, "dune_grass", .scale = 1.1f);
        if (roll > 0.94f && lush > 0.65f)
            drop_apart(at, roll > 0.98f ? "palm_leaning" : "palm", 0.4f, 1.15f);
        if (roll > 0.985f && lush < 0.3f) drop_apart(at, "rock_large", 1.6f, 0.8f);
    }
}

static bool is_near_sand(const Draft *draft, Vec2 at_m, float distance_m) {
    static const Vec2 WAYS[] = {{1, 0},       {-1, 0},       {0, 1},        {0, -1},
                                {0.7f, 0.7f}, {-0.7f, 0.7f}, {0.7f, -0.7f}, {-0.7f, -0.7f}};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++)
        if (tile_is_walkable(draft_tile(draft, vec2_add_scaled(at_m, WAYS[i], distance_m))))
            return true;
    return false;
}

// These break the level line of a cliff's top.
static void dress_rock(Frame at) {
    float roll = draft_between(at.draft, 0, 1);
    if (roll > 0.09f || is_near_sand(at.draft, at.at_m, 1.3f) ||
        !is_near_sand(at.draft, at.at_m, 3))
        return;
    if (roll < 0.04f)
        DROP(at, 0, "rock_stack", .fit = FIT_ANYWHERE, .scale = 1.15f, .elevation_m = 0.1f);
    else
        DROP(at, 0, "palm", .fit = FIT_ANYWHERE, .scale = 1.1f, .elevation_m = CLIFF_TOP_M);
}

static void dress_water(const Coast *coast, Frame at) {
    float roll = draft_between(at.draft, 0, 1);
    if (roll > 0.022f || is_near_sand(at.draft, at.at_m, 1.5f) ||
        is_near_sand(at.draft, at.at_m, 3) || !is_near_sand(at.draft, at.at_m, 6) ||
        vec2_distance(at.at_m, coast->pier_end_m) < 6)
        return;
    bool in_view = fabsf(at.at_m.x - coast->start_m.x) < 10;
    DROP(at, 0,
         in_view || roll < 0.004f ? "buoy"
         : roll < 0.014f          ? "rock_large"
                                  : "rock_stack",
         .fit = FIT_ANYWHERE);
}

void growth_scatter(const Coast *coast) {
    Draft *draft = coast->draft;
    uint32_t salt = rng_next(&draft->rng);
    for (int y = 0; y < draft->side; y++) {
        for (int x = 0; x < draft->side; x++) {
            Frame at = {draft,
                        draft_within(draft, box2_around(tile_centre(x, y), (Vec2){0.45f, 0.45f}))};
            Tile tile = draft_tile(draft, at.at_m);
            if (tile == TILE_SAND) dress_sand(coast, at, salt);
            if (tile == TILE_ROCK) dress_rock(at);
            if (tile == TILE_WATER) dress_water(coast, at);
        }
    }
}
