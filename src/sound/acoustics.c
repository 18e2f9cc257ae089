#include "sound/acoustics.h"

#include "level/barriers.h"

#define PROBE_STEP_M 0.25f
#define PROBE_REACH_M 20.0f
enum { PROBE_RAYS = 24 };

// Barriers are counted in metres of wall.
#define SHELF_BARRIER 0.35f
#define DOOR_BARRIER 0.8f
#define HULL_BARRIER 0.5f
#define MUFFLING_PER_BARRIER 1.4f

static float cell_barrier(const Level *level, Vec2 from_m, Vec2 to_m) {
    float length_m = vec2_distance(from_m, to_m), barrier = 0;
    int steps = (int)(length_m / PROBE_STEP_M);
    // The last steps are left out, so that a clock is not muffled by the wall it hangs on.
    for (int i = 1; i < steps - 1; i++) {
        const Cell *cell = level_cell_at(level, vec2_lerp(from_m, to_m, (float)i / (float)steps));
        if (cell_blocks_sight(cell))
            barrier += PROBE_STEP_M * (cell->kind == CELL_SHELF ? SHELF_BARRIER : 1);
    }
    return barrier;
}

static float door_barrier(const Level *level, const Snapshot *snapshot, Segment path_m) {
    float barrier = 0;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *door = &level->things.items[i];
        if (door->kind != THING_DOOR) continue;
        Vec2 at_m = door->place.at_m;
        if (vec2_distance(at_m, path_m.b) < PROBE_STEP_M) continue; // the door's own sounds
        Vec2 half_m =
            vec2_scale(vec2_right(yaw_to_direction(door->place.yaw_rad)), door->width_m / 2);
        Segment leaf_m = {vec2_sub(at_m, half_m), vec2_add(at_m, half_m)};
        if (segments_intersect(path_m, leaf_m, NULL) != SEGMENTS_DISJOINT)
            barrier += DOOR_BARRIER * (1 - snapshot->things[i].progress);
    }
    return barrier;
}

static float part_barrier(const Level *level, const Snapshot *snapshot, Segment path_m) {
    float barrier = 0;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        const PartSnapshot *now = &snapshot->parts[i];
        if (part->kind == PART_BARRIER && part->blocks_sight &&
            vec2_distance(now->at_m, path_m.b) > PROBE_STEP_M &&
            segments_intersect(path_m, barrier_line(part, now->at_m), NULL) != SEGMENTS_DISJOINT)
            barrier += DOOR_BARRIER * (1 - now->progress);
    }
    return barrier;
}

static float hull_barrier(const Level *level, Segment path_m) {
    for (uint32_t i = 0; i < level->walls.count; i++) {
        const Wall *wall = &level->walls.items[i];
        if (wall->blocks_sight && segments_intersect(path_m, wall->line_m, NULL) == SEGMENTS_CROSS)
            return HULL_BARRIER;
    }
    return 0;
}

float acoustics_muffling(const Level *level, const Snapshot *snapshot, Vec2 ear_m, Vec2 source_m) {
    Segment path_m = {ear_m, source_m};
    float barrier = cell_barrier(level, ear_m, source_m) + door_barrier(level, snapshot, path_m) +
                    part_barrier(level, snapshot, path_m) + hull_barrier(level, path_m);
    return 1 - expf(-MUFFLING_PER_BARRIER * barrier);
}

// The share of a sound that is lost at each meeting with the room, by what the floor is.
static const float ABSORPTION[FOOTSTEP_COUNT] = {[FOOTSTEP_WOOD] = 0.24f,
                                                 [FOOTSTEP_CARPET] = 0.42f,
                                                 [FOOTSTEP_STONE] = 0.13f,
                                                 [FOOTSTEP_SAND] = 0.35f};
#define CAVE_ABSORPTION 0.07f
#define BOOK_ABSORPTION 0.25f

typedef struct {
    float radius_m;      // the mean way to a wall
    float sky;           // the share of the ground in sight that has no roof
    float rock, shelves; // the shares of the rays that end on these
} Probe;

static Probe probe_around(const Level *level, Vec2 ear_m) {
    Probe probe = {0};
    float weight = 0;
    for (int ray = 0; ray < PROBE_RAYS; ray++) {
        Vec2 direction = yaw_to_direction(TAU * (float)ray / PROBE_RAYS);
        for (int step = 0; step < (int)(PROBE_REACH_M / PROBE_STEP_M); step++) {
            float way_m = (float)step * PROBE_STEP_M;
            const Cell *cell = level_cell_at(level, vec2_add_scaled(ear_m, direction, way_m));
            if (cell_blocks_sight(cell)) {
                probe.rock += (float)(cell->kind == CELL_ROCK) / PROBE_RAYS;
                probe.shelves += (float)(cell->kind == CELL_SHELF) / PROBE_RAYS;
                break;
            }
            float nearness = 1 / (1 + way_m);
            probe.radius_m += PROBE_STEP_M / PROBE_RAYS;
            probe.sky += cell->ceiling_m >= LEVEL_SKY_M ? nearness : 0;
            weight += nearness;
        }
    }
    if (weight > 0) probe.sky /= weight;
    return probe;
}

Surroundings acoustics_surroundings(const Level *level, Vec2 ear_m) {
    Probe probe = probe_around(level, ear_m);
    const Cell *cell = level_cell_at(level, ear_m);
    float cave = (1 - probe.sky) * smoothstep(0.1f, 0.6f, probe.rock);
    float absorption =
        ABSORPTION[surface_info(level, cell->surface).footstep] + BOOK_ABSORPTION * probe.shelves;
    absorption = lerp(absorption, CAVE_ABSORPTION, cave);

    // Sabine's formula, for a round room: 0.161 times volume over absorbing area.
    float height_m = clamp(cell->ceiling_m - cell->floor_m, 2, 12);
    float volume_per_area_m = probe.radius_m * height_m / (2 * (probe.radius_m + height_m));
    float decay_s = clamp(0.161f * volume_per_area_m / absorption, 0.3f, 3.5f);
    Reverb reverb = {
        .level = lerp(saturate(0.3f + 0.25f * decay_s), 0.08f + 0.2f * probe.rock, probe.sky),
        .decay_s = lerp(decay_s, 0.9f, probe.sky),
        .brightness = (1 - probe.sky / 2) * saturate(1 - 1.8f * absorption),
        .size_m = 2 * probe.radius_m,
    };
    return (Surroundings){reverb, probe.sky, cave};
}

bool acoustics_find_sea(const Level *level, float sea_level_m, Vec2 ear_m, float reach_m,
                        Vec2 *out_m) {
    int left = max_int(floor_to_int(ear_m.x - reach_m), 0);
    int top = max_int(floor_to_int(ear_m.y - reach_m), 0);
    int right = min_int(floor_to_int(ear_m.x + reach_m), level->width - 1);
    int bottom = min_int(floor_to_int(ear_m.y + reach_m), level->height - 1);
    float nearest_m = reach_m;
    Vec2 pull = {0, 0};
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            const Cell *cell = level_cell(level, x, y);
            bool flooded = cell->kind == CELL_SAND && cell->terrain_m < sea_level_m;
            if (cell->kind != CELL_WATER && !flooded) continue;
            Vec2 to_m = vec2_sub((Vec2){(float)x + 0.5f, (float)y + 0.5f}, ear_m);
            float way_m = vec2_length(to_m), soft_m = way_m + 2;
            nearest_m = min_float(nearest_m, way_m);
            pull = vec2_add_scaled(pull, to_m, 1 / (soft_m * soft_m * soft_m * soft_m));
        }
    }
    // Never quite at the ear, where it would have no direction.
    *out_m = vec2_add_scaled(ear_m, vec2_normalize(pull), max_float(nearest_m, 2));
    return nearest_m < reach_m;
}
