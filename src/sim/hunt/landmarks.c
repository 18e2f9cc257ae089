#include "sim/hunt/landmarks.h"

#include <string.h>

#include "sim/hunt/bearings.h"

#define WIDEST_START_M 2.8f
#define STANDS_AT_M 1.1f // beyond its foot
#define NAMESAKE_M 45.0f
#define TOWER_M 15.0f // what is this tall shows from out at sea
#define IN_VIEW_COS 0.7f
enum { LOOK_EVERY_TICKS = 6 };

void landmarks_list(Sim *sim) {
    sim->landmark_count = 0;
    for (uint32_t i = 0; i < sim->level->props.count && sim->landmark_count < MAX_MARKS; i++) {
        const PropInfo *info = prop_info(sim->level->props.items[i].model);
        if (info && info->landmark.name) sim->landmarks[sim->landmark_count++] = (uint16_t)(i + 1);
    }
}

bool landmark_starts_paces(const Sim *sim, int32_t mark) {
    return landmark_foot_m(mark_prop(sim->level, mark)) <= WIDEST_START_M;
}

bool landmark_is_unmistakable(const Sim *sim, int32_t mark) {
    const Prop *prop = mark_prop(sim->level, mark);
    for (uint32_t i = 0; i < sim->landmark_count; i++) {
        const Prop *other = mark_prop(sim->level, sim->landmarks[i]);
        if (other != prop && vec2_distance(other->place.at_m, prop->place.at_m) < NAMESAKE_M &&
            strcmp(other->model, prop->model) == 0)
            return false;
    }
    return true;
}

static float range_m(const Prop *prop) {
    if (prop->height_m >= TOWER_M) return 130;
    return prop->light.kind == LIGHT_NONE ? clamp(10 * prop->height_m, 16, 40) : 40;
}

static bool is_on_map(const Level *level, Vec2 at_m) {
    return box2_contains((Box2){{0.5f, 0.5f}, {level->width - 0.5f, level->height - 0.5f}}, at_m);
}

bool landmark_shows_from(const Sim *sim, int32_t mark, Vec2 at_m) {
    const Level *level = sim->level;
    const Prop *prop = mark_prop(level, mark);
    float distance_m = vec2_distance(at_m, prop->place.at_m);
    if (distance_m > range_m(prop)) return false;
    // The look ends at its near side, or at the edge of the map. A dune must not hide its top half.
    float eye_m = level_ground_m(level, at_m) + EYE_HEIGHT_M;
    float waist_m = prop->place.base_m + prop->height_m / 2;
    int steps = floor_to_int(distance_m - vec2_length(prop->half_size_m) - 0.2f);
    Vec2 end_m = at_m;
    for (int step = 1; step <= steps; step++) {
        float share = (float)step / distance_m;
        Vec2 next_m = vec2_lerp(at_m, prop->place.at_m, share);
        if (!is_on_map(level, next_m)) break;
        if (level_cell_at(level, next_m)->terrain_m > lerp(eye_m, waist_m, share)) return false;
        end_m = next_m;
    }
    return space_line_is_clear(sim->space, at_m, end_m, BLOCKS_SIGHT);
}

static void look_for(const Sim *sim, const Player *player, SightLine *line) {
    if (!line->mark || line->seen) return;
    Vec2 toward =
        vec2_normalize(vec2_sub(mark_prop(sim->level, line->mark)->place.at_m, player->at_m));
    line->seen = player->paced_from == line->mark ||
                 (vec2_dot(toward, yaw_to_direction(player->yaw_rad)) > IN_VIEW_COS &&
                  landmark_shows_from(sim, line->mark, player->at_m));
}

static bool starts_a_walk_in_hand(const World *world, int32_t mark) {
    for (uint32_t i = 0; i < world->direction_count; i++) {
        const Directions *directions = &world->directions[i];
        if (directions->style == DIRECTIONS_PACES && directions->lines[0].mark == mark &&
            world->things[directions->page].state == THING_TAKEN &&
            world->things[directions->thing].state == THING_HIDDEN)
            return true;
    }
    return false;
}

// Passing some other landmark does not lose the count that a page calls for.
static void stand_at_landmark(const Sim *sim, Player *player) {
    bool counting = starts_a_walk_in_hand(sim->world, player->paced_from);
    float least_m = STANDS_AT_M;
    for (uint32_t i = 0; i < sim->landmark_count; i++) {
        int32_t mark = sim->landmarks[i];
        const Prop *prop = mark_prop(sim->level, mark);
        float beyond_m = vec2_distance(player->at_m, prop->place.at_m) - landmark_foot_m(prop);
        if (beyond_m >= STANDS_AT_M || !landmark_starts_paces(sim, mark)) continue;
        if (starts_a_walk_in_hand(sim->world, mark))
            beyond_m -= WIDEST_START_M + STANDS_AT_M;
        else if (counting)
            continue;
        if (beyond_m >= least_m) continue;
        least_m = beyond_m;
        player->paced_from = mark;
    }
}

void landmarks_step(const Sim *sim) {
    World *world = sim->world;
    if (world->tick % LOOK_EVERY_TICKS != 0) return;
    for (Player *player = world->players; player < world->players + world->player_count; player++) {
        stand_at_landmark(sim, player);
        for (uint32_t i = 0; i < world->direction_count; i++)
            for (int line = 0; line < 2; line++)
                look_for(sim, player, &world->directions[i].lines[line]);
    }
}
