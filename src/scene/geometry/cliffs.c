#include "scene/geometry/cliffs.h"

#include "base/noise.h"

enum { STEPS_PER_CHUNK = 9, SIDE = STEPS_PER_CHUNK + 2, LAYERS = 26 };
#define STEP_M ((float)CHUNK_SIDE / STEPS_PER_CHUNK)

// Lattices are stacked as high as the rock needs. One at LOWEST_M holds all of a usual beach.
#define LOWEST_M (-2.0f)
#define STOREY_M ((LAYERS - 2) * STEP_M)
#define TALLEST_M 40.0f // above the ground
enum { MAX_STOREYS = 4 };

// What the density needs of a cell; all of it is blended between cells' centres.
typedef struct {
    float rock, covered; // 1 or 0
    float ceiling_m, top_m;
} Column;

struct Cliffs {
    const Level *level;
    Column *columns;
};

static Column *column(const Cliffs *cliffs, int x, int y) {
    const Level *level = cliffs->level;
    return &cliffs->columns[clamp_int(y, 0, level->height - 1) * level->width +
                            clamp_int(x, 0, level->width - 1)];
}

static const Cell *cell_under(const Cliffs *cliffs, const Column *own) {
    return &cliffs->level->cells[own - cliffs->columns];
}

// The share of the cells within `reach` that are under rock.
static float cover_around(const Cliffs *cliffs, int x, int y, int reach) {
    float covered = 0;
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++) covered += column(cliffs, x + dx, y + dy)->covered;
    return covered / (float)((2 * reach + 1) * (2 * reach + 1));
}

// The highest ceiling of a cave within `reach`, or 0 if there is none.
static float highest_cave_m(const Cliffs *cliffs, int x, int y, int reach) {
    float ceiling_m = 0;
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            const Column *near = column(cliffs, x + dx, y + dy);
            if (near->covered > near->rock)
                ceiling_m = max_float(ceiling_m, cell_under(cliffs, near)->ceiling_m);
        }
    }
    return ceiling_m;
}

static bool is_buried_in_rock(const Cliffs *cliffs, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (column(cliffs, x + i % 3 - 1, y + i / 3 - 1)->rock == 0) return false;
    return true;
}

const Cliffs *cliffs_create(Builder *builder) {
    const Level *level = builder->level;
    int count = level->width * level->height;
    Cliffs *cliffs = ARENA_NEW(builder->scratch, Cliffs, 1);
    *cliffs = (Cliffs){level, ARENA_NEW(builder->scratch, Column, count)};
    for (int i = 0; i < count; i++) {
        const Cell *cell = &level->cells[i];
        bool cave = level_has_landscape(level) && cell_is_roofed(cell);
        cliffs->columns[i].rock = cell->kind == CELL_ROCK;
        cliffs->columns[i].covered = cell->kind == CELL_ROCK || cave;
    }
    for (int i = 0; i < count; i++) {
        int x = i % level->width, y = i / level->width;
        Column *own = &cliffs->columns[i];
        // A mass of rock stands taller than a lone outcrop.
        float mass = cover_around(cliffs, x, y, 3);
        float crags = noise2((Vec2){x * 0.13f, y * 0.13f}, 11) +
                      0.5f * noise2((Vec2){x * 0.4f, y * 0.4f}, 12);
        own->top_m = max_float(level->cells[i].terrain_m, 0) + 2.2f + mass * (1.5f + 3 * crags);
        own->top_m = max_float(own->top_m, highest_cave_m(cliffs, x, y, 3) + 2.3f + crags);
        if (!level_has_landscape(level) && cell_is_roofed(&level->cells[i]))
            own->top_m = level->cells[i].ceiling_m + 2; // so that its rounded top is out of sight
        own->top_m = min_float(own->top_m, level->cells[i].terrain_m + TALLEST_M);
        own->ceiling_m = highest_cave_m(cliffs, x, y, 1);
        if (own->ceiling_m == 0) own->ceiling_m = own->top_m;
        if (is_buried_in_rock(cliffs, x, y)) builder->geometry->opaque_to_m[i] = own->top_m - 2.2f;
    }
    return cliffs;
}

static Column blend(const Column *a, const Column *b, float t) {
    return (Column){lerp(a->rock, b->rock, t), lerp(a->covered, b->covered, t),
                    lerp(a->ceiling_m, b->ceiling_m, t), lerp(a->top_m, b->top_m, t)};
}

static Column column_at(const Cliffs *cliffs, Vec2 at_m) {
    int x = floor_to_int(at_m.x - 0.5f), y = floor_to_int(at_m.y - 0.5f);
    float across = at_m.x - 0.5f - x, down = at_m.y - 0.5f - y;
    Column upper = blend(column(cliffs, x, y), column(cliffs, x + 1, y), across);
    Column lower = blend(column(cliffs, x, y + 1), column(cliffs, x + 1, y + 1), across);
    return blend(&upper, &lower, down);
}

// Above zero inside the rock.
static float density(Column here, Vec3 at_m) {
    // A cave's walls lean in to meet its roof.
    float roof =
        min_float(here.covered - 0.5f, (at_m.y - here.ceiling_m) * 0.5f + here.rock * 0.7f);
    float solid = min_float(max_float(here.rock - 0.5f, roof), (here.top_m - at_m.y) * 0.36f);
    if (solid < -0.45f) return solid;
    float lumps = noise2((Vec2){at_m.x * 0.7f + at_m.y * 0.2f, at_m.z * 0.7f - at_m.y * 0.25f}, 13);
    float ledges = noise2((Vec2){(at_m.x + at_m.z) * 0.22f, at_m.y * 0.95f}, 14);
    // Clefts are cut in and nothing bulges out, since the player's eye may be just past the cell.
    float cleft = smoothstep(
        0.16f, 0,
        fabsf(noise2((Vec2){at_m.x * 0.33f + at_m.y * 0.06f, at_m.z * 0.33f}, 15) - 0.5f));
    return solid + 0.44f * (lumps + ledges - 1.1f) - 0.2f * cleft * here.rock;
}

typedef struct {
    Vec3 origin_m;
    float density[SIDE][LAYERS][SIDE];
} Lattice;

static float sample(const Lattice *lattice, const int at[3]) {
    return lattice->density[at[0]][at[1]][at[2]];
}

// The mean of the points where the surface cuts the cube's edges, and the way that it faces there.
static Vec3 cube_vertex(const Lattice *lattice, const int cube[3], Vec3 *normal) {
    float sum[3] = {0}, slope[3] = {0}, cuts = 0;
    for (int corner = 0; corner < 8; corner++) {
        for (int axis = 0; axis < 3; axis++) {
            if (corner & (1 << axis)) continue;
            int from[3] = {cube[0] + (corner & 1), cube[1] + (corner >> 1 & 1),
                           cube[2] + (corner >> 2)};
            int to[3] = {from[0] + (axis == 0), from[1] + (axis == 1), from[2] + (axis == 2)};
            float a = sample(lattice, from), b = sample(lattice, to);
            slope[axis] += a - b;
            if ((a > 0) == (b > 0)) continue;
            for (int i = 0; i < 3; i++) sum[i] += from[i] + (i == axis ? a / (a - b) : 0);
            cuts++;
        }
    }
    *normal = vec3_normalize((Vec3){slope[0], slope[1], slope[2]});
    return vec3_add_scaled(lattice->origin_m, (Vec3){sum[0], sum[1], sum[2]}, STEP_M / cuts);
}

// Beds of warm and cool stone, dark where the sea wets it, and turf on the ledges higher up.
static Vec3 rock_colour(const Level *level, Vec3 at_m, Vec3 normal) {
    float bed = noise2((Vec2){(at_m.x + at_m.z) * 0.06f, at_m.y * 1.1f}, 16);
    Vec3 colour = vec3_lerp((Vec3){0.55f, 0.6f, 0.72f}, (Vec3){1, 0.94f, 0.84f},
                            smoothstep(0.25f, 0.75f, bed));
    float above_sand_m = at_m.y - level_terrain_m(level, vec3_to_map(at_m));
    colour = vec3_lerp(colour, (Vec3){0.3f, 0.62f, 0.26f},
                       smoothstep(0.55f, 0.8f, normal.y) * smoothstep(1.6f, 2.6f, above_sand_m));
    return vec3_scale(colour, lerp(0.45f, 1, smoothstep(0.1f, 1.1f, at_m.y)));
}

static void add_facet_across(Builder *builder, const Lattice *lattice, const int from[3],
                             int axis) {
    int to[3] = {from[0] + (axis == 0), from[1] + (axis == 1), from[2] + (axis == 2)};
    bool leaving = sample(lattice, from) > 0;
    if (leaving == (sample(lattice, to) > 0)) return;
    Vec3 corners[4], smooth[4];
    bool shows = false;
    for (int i = 0; i < 4; i++) {
        int cube[3] = {from[0], from[1], from[2]}, slot = leaving ? i : 3 - i;
        cube[(axis + 1) % 3] -= i == 0 || i == 3;
        cube[(axis + 2) % 3] -= i < 2;
        corners[slot] = cube_vertex(lattice, cube, &smooth[slot]);
        shows |=
            corners[slot].y > level_terrain_m(builder->level, vec3_to_map(corners[slot])) - 0.6f;
    }
    if (!shows) return;
    Facet facet = facet_flat(SURFACE_ROCK, corners[0], corners[1], corners[2], corners[3]);
    // Barely smoothed, the facets catch the light one by one.
    for (int i = 0; i < 4; i++)
        facet.normals[i] = vec3_normalize(vec3_add_scaled(facet.normals[i], smooth[i], 0.35f));
    facet.colour =
        rock_colour(builder->level, vec3_lerp(corners[0], corners[2], 0.5f), facet.normals[0]);
    builder_add(builder, &facet);
}

static void build_storey(const Cliffs *cliffs, Builder *builder, int x, int y, float base_m) {
    Lattice lattice = {.origin_m = {x - STEP_M, base_m, y - STEP_M}};
    for (int i = 0; i < SIDE * SIDE; i++) {
        Vec2 at_m = {x + (i % SIDE - 1) * STEP_M, y + (int)(i / SIDE - 1) * STEP_M};
        Column here = column_at(cliffs, at_m);
        for (int layer = 0; layer < LAYERS; layer++)
            lattice.density[i % SIDE][layer][i / SIDE] =
                density(here, vec3_from_map(at_m, base_m + layer * STEP_M));
    }
    for (int across = 1; across < SIDE - 1; across++)
        for (int layer = 1; layer < LAYERS - 1; layer++)
            for (int down = 1; down < SIDE - 1; down++)
                for (int axis = 0; axis < 3; axis++)
                    add_facet_across(builder, &lattice, (int[]){across, layer, down}, axis);
}

static int storey_at(float height_m) {
    return floor_to_int((height_m - LOWEST_M - STEP_M) / STOREY_M);
}

void cliffs_build_chunk(const Cliffs *cliffs, Builder *builder, int x, int y) {
    const Level *level = cliffs->level;
    bool any_rock = false;
    float ground_m = LEVEL_SKY_M, top_m = -LEVEL_SKY_M;
    for (int dy = -2; dy <= CHUNK_SIDE + 2; dy++) {
        for (int dx = -2; dx <= CHUNK_SIDE + 2; dx++) {
            const Column *near = column(cliffs, x + dx, y + dy);
            any_rock |= near->covered > 0;
            ground_m = min_float(ground_m, cell_under(cliffs, near)->terrain_m);
            top_m = max_float(top_m, near->top_m);
        }
    }
    if (!any_rock) return;
    if (level_has_sea(level)) ground_m = max_float(ground_m, 0); // the sea hides the rest
    int first = storey_at(ground_m - 0.6f),
        last = min_int(storey_at(top_m + 1.5f), first + MAX_STOREYS - 1);
    for (int storey = first; storey <= last; storey++)
        build_storey(cliffs, builder, x, y, LOWEST_M + storey * STOREY_M);
}
