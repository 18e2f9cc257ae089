#include "level/level.h"

#define DEEPEST_WADE_M 0.7f

#define BOSS_NAME(KIND, name) [THING_##KIND] = (name),
const char *const THING_NAMES[THING_KIND_COUNT] = {
    [THING_START] = "start",       [THING_EXIT] = "exit",     [THING_ITEM] = "item",
    [THING_KEY] = "key",           [THING_DOOR] = "door",     [THING_CLUE] = "clue",
    [THING_BATTERY] = "battery",   [THING_SHOVEL] = "shovel", [THING_DETECTOR] = "detector",
    [THING_TREASURE] = "treasure", [THING_SECRET] = "secret", BOSS_THINGS(BOSS_NAME)};

const Cell *level_cell(const Level *level, int x, int y) {
    static const Cell OUTSIDE = {.kind = CELL_WALL};
    if (x < 0 || y < 0 || x >= level->width || y >= level->height) return &OUTSIDE;
    return &level->cells[y * level->width + x];
}

// The weights of a cell and its two neighbours in a quadratic B-spline, whose slope never jumps.
static void spline_weights(float t, float weights[3]) {
    weights[0] = 0.5f * (1 - t) * (1 - t);
    weights[2] = 0.5f * t * t;
    weights[1] = 1 - weights[0] - weights[2];
}

float level_terrain_m(const Level *level, Vec2 at_m) {
    int cell_x = floor_to_int(at_m.x), cell_y = floor_to_int(at_m.y);
    float across[3], down[3], height_m = 0;
    spline_weights(at_m.x - (float)cell_x, across);
    spline_weights(at_m.y - (float)cell_y, down);
    for (int row = 0; row < 3; row++) {
        int y = clamp_int(cell_y + row - 1, 0, level->height - 1);
        for (int column = 0; column < 3; column++) {
            int x = clamp_int(cell_x + column - 1, 0, level->width - 1);
            height_m += across[column] * down[row] * level->cells[y * level->width + x].terrain_m;
        }
    }
    return height_m;
}

float level_ground_m(const Level *level, Vec2 at_m) {
    const Cell *cell = level_cell_at(level, at_m);
    if (cell->spanned) return cell->span_m;
    bool soft = cell->kind == CELL_SAND || cell->kind == CELL_WATER || cell->kind == CELL_ROCK;
    return soft ? level_terrain_m(level, at_m) : cell->floor_m;
}

float level_footing_m(const Level *level, Vec2 at_m, float sea_level_m) {
    float ground_m = level_ground_m(level, at_m);
    if (!level_has_sea(level)) return ground_m;
    bool on_raft = level_cell_at(level, at_m)->floats;
    return max_float(ground_m, sea_level_m + (on_raft ? RAFT_FREEBOARD_M : -DEEPEST_WADE_M));
}

float level_afloat_m(const Level *level, Vec2 at_m, float sea_level_m) {
    float ground_m = level_footing_m(level, at_m, sea_level_m);
    return level_cell_at(level, at_m)->kind == CELL_WATER ? max_float(ground_m, sea_level_m)
                                                          : ground_m;
}

int32_t level_ghost_count(const Level *level, GhostKind kind) {
    if (kind != COMMON_GHOST_KIND) return level->ghost_shares[kind];
    int32_t rest = level->ghost_count;
    for (GhostKind other = 0; other < GHOST_KIND_COUNT; other++) rest -= level->ghost_shares[other];
    return rest;
}

const Thing *level_find_thing(const Level *level, ThingKind kind) {
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].kind == kind) return &level->things.items[i];
    return NULL;
}

int32_t level_find_part(const Level *level, PartKind kind, uint32_t subject) {
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].kind == kind && level->parts.items[i].subject == subject)
            return (int32_t)i;
    return -1;
}

SurfaceInfo surface_info(const Level *level, int surface) {
    if (surface < FIRST_OWN_SURFACE) return SURFACES[surface];
    SurfaceInfo info = SURFACES[SURFACE_DEFAULT];
    info.name = level->surfaces.items[surface - FIRST_OWN_SURFACE];
    return info;
}

Vec3 prop_mouth_m(const Prop *prop) {
    if (!prop->searchable) return prop_use_info(prop)->mouth_m;
    const float highest_m = 1.3f;
    Vec3 front_m = {0, min_float(0.75f * prop->height_m, highest_m), prop->half_size_m.y};
    return vec3_scale(front_m, 1 / prop->place.scale);
}
