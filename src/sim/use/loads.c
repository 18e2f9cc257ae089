#include "sim/use/loads.h"

#include <string.h>

#include "sim/logic/parts.h"
#include "sim/space/part_space.h"
#include "sim/space/reach.h"

#define AHEAD_M 1.0f
#define PLATE_PULL_M 0.4f // a load that would land this near a plate lands on its middle
enum { SPOT_TRIES = 5 };

static void let_go(const Sim *sim, Player *player, Vec2 at_m, float yaw_rad) {
    uint32_t load = (uint32_t)player->load - 1;
    sim->world->parts[load].shown.at_m = at_m;
    sim->world->parts[load].shown.yaw_rad = yaw_rad;
    player->load = 0;
    emit_by(sim, player, (Event){EVENT_LOAD_PLACED, load, 0, at_m});
    part_set(sim, load, false);
}

void load_lift(const Sim *sim, Player *player, uint32_t load) {
    PartSnapshot *shown = &sim->world->parts[load].shown;
    if (shown->on) return; // a friend was quicker
    if (shown->step) {
        sim->world->parts[shown->step - 1].shown.step = 0;
        part_set(sim, (uint32_t)shown->step - 1, false);
        shown->step = 0;
    }
    player->load = (int32_t)load + 1;
    emit_by(sim, player, (Event){EVENT_LOAD_LIFTED, load, 0, shown->at_m});
    part_set(sim, load, true);
}

void load_carry(const Sim *sim, const Player *player) {
    if (player->load) sim->world->parts[player->load - 1].shown.at_m = player->at_m;
}

void load_place(const Sim *sim, Player *player, uint32_t socket) {
    const Part *parts = sim->level->parts.items;
    PartSnapshot *shown = &sim->world->parts[socket].shown;
    if (shown->on || strcmp(parts[socket].label, parts[player->load - 1].label) != 0) {
        emit_by(sim, player, (Event){EVENT_PART_REFUSED, socket, 0, shown->at_m});
        return;
    }
    shown->step = player->load;
    sim->world->parts[player->load - 1].shown.step = (int32_t)socket + 1;
    let_go(sim, player, shown->at_m, shown->yaw_rad);
    part_set(sim, socket, true);
    puzzle_solved(sim, socket);
}

void load_put_down(const Sim *sim, Player *player) {
    Vec2 spot_m;
    if (load_find_spot(sim, player, &spot_m))
        let_go(sim, player, spot_m, angle_wrap(player->yaw_rad + PI));
}

static bool may_be_closed_over(const Level *level, Vec2 at_m) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        Footprint sweep = part_sweep(part);
        if (part_is_obstacle(part) && footprint_distance(&sweep, at_m, NULL) < PART_RADIUS_M)
            return true;
    }
    return false;
}

static Vec2 pulled_to_plate(const Level *level, Vec2 at_m) {
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (part->kind != PART_PLATE) continue;
        Footprint plate = part_footprint(part, part->place.at_m);
        if (footprint_distance(&plate, at_m, NULL) < PLATE_PULL_M &&
            vec2_distance(at_m, part->place.at_m) < AHEAD_M)
            return part->place.at_m;
    }
    return at_m;
}

static bool can_be_fetched(const Sim *sim, const Player *player, Vec2 at_m) {
    // The player fits where the player stands, though the walk map may not say so beside a wall.
    return (vec2_distance(at_m, player->at_m) == 0 ||
            walk_map_spot(sim->walk_map, at_m) & SPOT_FITS) &&
           space_line_is_clear(sim->space, player->at_m, at_m, BLOCKS_BODY | BLOCKS_REACH) &&
           fabsf(level_ground_m(sim->level, at_m) - level_ground_m(sim->level, player->at_m)) <=
               LEVEL_MAX_STEP_M &&
           !may_be_closed_over(sim->level, at_m);
}

bool load_find_spot(const Sim *sim, const Player *player, Vec2 *spot_m) {
    Vec2 facing = yaw_to_direction(player->yaw_rad);
    *spot_m = pulled_to_plate(sim->level, vec2_add_scaled(player->at_m, facing, AHEAD_M));
    for (int tried = 1; !can_be_fetched(sim, player, *spot_m); tried++) {
        if (tried == SPOT_TRIES) return false;
        float ahead_m = AHEAD_M * (1 - (float)tried / (SPOT_TRIES - 1));
        *spot_m = vec2_add_scaled(player->at_m, facing, ahead_m);
    }
    return true;
}
