// The outline of a beach: bays and spits, the cliffs behind them, outcrops, pools and dunes.
#include "base/noise.h"
#include "base/trig.h"
#include "generate/beach/coast.h"

#define DUNE_RADIUS_PER_M 5.5f // of its height
#define CLEARING_M 9.0f        // ahead of the start there is only sand

typedef struct {
    float side_m, depth_m; // the depth is from the north edge to the tips of the spits
    float bay_m, bay_length_m, bay_x_m;
    float cliff_ends_m[2]; // how far south the cliffs run, in the west and the east
    float start_x_m;
    uint32_t salt;
} Outline;

static Outline roll_outline(Draft *draft) {
    Outline outline = {(float)draft->side, .salt = rng_next(&draft->rng) >> 4};
    // A great beach is long rather than deep, so that the sea is never very far.
    outline.depth_m = min_float(0.84f * outline.side_m, 21 + 0.52f * outline.side_m);
    outline.bay_m = min_float(outline.depth_m * outline.depth_m / 160, 21);
    outline.bay_m *= draft_between(draft, 0.7f, 1.15f);
    outline.bay_length_m = min_float(outline.side_m, 70) * draft_between(draft, 0.6f, 1.1f);
    outline.start_x_m = outline.side_m * draft_between(draft, 0.38f, 0.62f);
    outline.bay_x_m = outline.start_x_m + draft_between(draft, -6, 6);
    for (int i = 0; i < 2; i++)
        outline.cliff_ends_m[i] = outline.depth_m * draft_between(draft, 0.4f, 0.8f);
    return outline;
}

static float wobble(const Outline *outline, Vec2 at_m, float size_m, uint32_t which) {
    return noise2(vec2_scale(at_m, 1 / size_m), outline->salt + which);
}

static Tile tile_of(const Outline *outline, Vec2 at_m) {
    float rough_m = clamp(outline->side_m / 14, 1.5f, 6);
    float bent_x_m = at_m.x + 2 * rough_m * (wobble(outline, at_m, 13, 0) - 0.5f);
    float bay =
        0.5f +
        0.5f * trig_cos(angle_wrap((bent_x_m - outline->bay_x_m) * TAU / outline->bay_length_m));
    bay += 0.45f * bay * (1 - bay); // round bays, and pointed spits
    float to_sea_m = outline->depth_m - outline->bay_m * bay - at_m.y +
                     rough_m * (wobble(outline, at_m, 7, 1) - 0.5f);
    float edge_m = 1.2f + rough_m * wobble(outline, at_m, 6, 2);
    float to_side_m = min_float(at_m.x, outline->side_m - at_m.x) - edge_m;
    float to_back_m = at_m.y - edge_m * (0.7f + 0.9f * wobble(outline, at_m, 11, 3));
    // The products round the corners off.
    if (to_sea_m < 0) return TILE_WATER;
    if (at_m.y > outline->cliff_ends_m[at_m.x > outline->side_m / 2] &&
        (to_side_m < 0 || to_side_m * to_sea_m < 2 * rough_m))
        return TILE_WATER;
    if (to_side_m < 0 || to_back_m < 0 || to_side_m * to_back_m < 2 * rough_m) return TILE_ROCK;

    if (fabsf(at_m.x - outline->start_x_m) < CLEARING_M) return TILE_SAND;
    float feature = wobble(outline, at_m, 8, 4) + 0.2f * (wobble(outline, at_m, 3, 5) - 0.5f);
    if (feature > 0.86f && to_sea_m > 5) return TILE_ROCK;
    return feature < 0.1f && outline->side_m > 70 && to_back_m > 8 ? TILE_WATER : TILE_SAND;
}

// Distances from the nearest cell of that tile, near enough: a sweep down the map, and one back.
static float *measure_from(Draft *draft, Tile tile) {
    static const int BEHIND[][2] = {{-1, 0}, {0, -1}, {-1, -1}, {1, -1}};
    int side = draft->side, count = side * side;
    float *field = ARENA_NEW(draft->arena, float, (size_t)count);
    for (int i = 0; i < count; i++) field[i] = draft->tiles[i] == tile ? 0 : (float)side;
    for (int sign = 1; sign >= -1; sign -= 2) {
        for (int n = 0; n < count; n++) {
            int i = sign > 0 ? n : count - 1 - n;
            for (int k = 0; k < 4; k++) {
                int x = i % side + sign * BEHIND[k][0], y = i / side + sign * BEHIND[k][1];
                if (x >= 0 && y >= 0 && x < side && y < side)
                    field[i] = min_float(field[i], field[y * side + x] + (k < 2 ? 1 : 1.41f));
            }
        }
    }
    return field;
}

// Sand that is one cell wide looks like a slip of the pen, and is no use to walk on.
static void wear_away_slivers(Draft *draft) {
    for (int y = 0; y < draft->side; y++) {
        for (int x = 0; x < draft->side; x++) {
            for (int down = 0; down < 2 && draft_tile(draft, tile_centre(x, y)) == TILE_SAND;
                 down++) {
                Tile before = draft_tile(draft, tile_centre(x - !down, y - down));
                if (before != TILE_SAND &&
                    draft_tile(draft, tile_centre(x + !down, y + down)) != TILE_SAND)
                    draft_paint(draft, tile_centre(x, y),
                                before == TILE_ROCK ? TILE_ROCK : TILE_WATER);
            }
        }
    }
}

static void heap_dune(Draft *draft, Vec2 at_m, Vec2 half_m) {
    draft_area(draft, "dune", box2_around(at_m, half_m));
    draft_set_number(draft, "height", half_m.y / DUNE_RADIUS_PER_M);
}

// Large things would hang over a slope or sink into it.
static bool would_tilt_something(const Coast *coast, Vec2 at_m, float radius_m) {
    for (uint32_t i = 0; i < coast->sites.count; i++) {
        const Site *site = &coast->sites.items[i];
        if (site->kind->half_m.x > 3.7f &&
            vec2_distance(site->frame.at_m, at_m) < 0.7f * (radius_m + site->kind->half_m.x))
            return true;
    }
    return false;
}

void shore_heap_dunes(const Coast *coast) {
    Draft *draft = coast->draft;
    float lookout_m = min_float((float)draft->side / 7, 8);
    heap_dune(draft, coast->start_m, (Vec2){1.2f * lookout_m, lookout_m});
    for (int n = draft->side * draft->side / 110; n > 0; n--) {
        Vec2 at_m = draft_within(draft, coast_area(coast));
        float radius_m = draft_between(draft, 3.5f, 7), stretch = draft_between(draft, 1, 1.3f);
        if (coast_field(coast, coast->inland_m, at_m) > radius_m + 2 &&
            fabsf(at_m.x - coast->start_m.x) > CLEARING_M &&
            !would_tilt_something(coast, at_m, radius_m * stretch))
            heap_dune(draft, at_m, (Vec2){radius_m * stretch, radius_m});
    }
}

Coast shore_shape(Draft *draft) {
    Outline outline = roll_outline(draft);
    for (int y = 0; y < draft->side; y++)
        for (int x = 0; x < draft->side; x++)
            draft_paint(draft, tile_centre(x, y), tile_of(&outline, tile_centre(x, y)));
    wear_away_slivers(draft);
    Coast coast = {draft,
                   {outline.start_x_m, 0.5f},
                   measure_from(draft, TILE_WATER),
                   measure_from(draft, TILE_ROCK)};
    while (coast_field(&coast, coast.cliff_m, coast.start_m) < 2.5f &&
           coast.start_m.y < outline.depth_m)
        coast.start_m.y++;

    return coast;
}
