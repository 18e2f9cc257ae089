#include "sim/player/shovel.h"

#include "sim/fight/sand.h"
#include "sim/ghosts/ghost.h"
#include "sim/hash.h"
#include "sim/hunt/chest.h"
#include "sim/logic/digs.h"
#include "sim/rules/things.h"

// Where the eye meets level ground, kept within the shovel's reach.
static Vec2 aim(const Player *player) {
    float down = -trig_sin(player->pitch_rad), ahead_m = TUNING.dig.far_m;
    if (down > 0.1f) ahead_m = EYE_HEIGHT_M * trig_cos(player->pitch_rad) / down;
    return vec2_add_scaled(player->at_m, yaw_to_direction(player->yaw_rad),
                           clamp(ahead_m, TUNING.dig.near_m, TUNING.dig.far_m));
}

// The hole that the blade lands in, or a new one. Once there are MAX_HOLES, the sand takes back
// the one farthest from the player.
static uint32_t hole_under_blade(const Sim *sim, const Player *player) {
    World *world = sim->world;
    uint32_t nearest = MAX_HOLES, farthest = 0;
    float least_m = HOLE_RADIUS_M, most_m = 0;
    for (uint32_t i = 0; i < world->hole_count; i++) {
        Vec2 at_m = world->holes[i].at_m;
        float distance_m = vec2_distance(at_m, player->shovel.at_m);
        if (distance_m > most_m) {
            most_m = distance_m;
            farthest = i;
        }
        if (distance_m < least_m && space_can_dig(sim->space, sim->level, player->at_m, at_m)) {
            least_m = distance_m;
            nearest = i;
        }
    }
    if (nearest < MAX_HOLES) return nearest;
    uint32_t fresh = world->hole_count < MAX_HOLES ? world->hole_count++ : farthest;
    world->holes[fresh] = (Hole){player->shovel.at_m, player->yaw_rad, 0};
    return fresh;
}

static bool strikes(const Sim *sim, const Player *player, const Hole *hole, Vec2 buried_m,
                    float within_m) {
    float distance_m = min_float(vec2_distance(buried_m, hole->at_m),
                                 vec2_distance(buried_m, player->shovel.at_m));
    // Nothing is dug out from under a fence.
    return distance_m <= within_m * fitted(sim, STAT_DIG_WIDTH) &&
           space_line_is_clear(sim->space, hole->at_m, buried_m, BLOCKS_REACH);
}

static bool strikes_thing(const Sim *sim, const Player *player, const Hole *hole, uint32_t index) {
    bool chest = thing_has_chest(&sim->level->things.items[index]);
    return thing_is_buried(sim, index) && strikes(sim, player, hole, sim->world->things[index].at_m,
                                                  chest ? TUNING.chest.find_m : TUNING.dig.find_m);
}

// Only a chest is worth going deeper for.
static int deepest_strokes(const Sim *sim, const Player *player, const Hole *hole) {
    for (uint32_t i = 0; i < sim->world->thing_count; i++)
        if (thing_has_chest(&sim->level->things.items[i]) && strikes_thing(sim, player, hole, i))
            return CHEST_STROKES;
    return HOLE_FULL_STROKES;
}

static void unearth(const Sim *sim, const Player *player, const Hole *hole, uint32_t index) {
    WorldThing *thing = &sim->world->things[index];
    if (thing_has_chest(&sim->level->things.items[index])) {
        if (hole->strokes == CHEST_STROKES) chest_uncover(sim, player, index, hole);
        return;
    }
    thing->state = THING_RISING;
    thing->digger = (uint8_t)(player - sim->world->players);
    thing->at_m = hole->at_m;
    emit(sim, EVENT_UNEARTHED, index, 0, thing->at_m);
}

static void bite(const Sim *sim, const Player *player) {
    World *world = sim->world;
    bool worked = digs_take_stroke(sim, player);
    if (!space_can_dig(sim->space, sim->level, player->at_m, player->shovel.at_m)) {
        if (!worked) emit(sim, EVENT_DIG_REFUSED, 0, 0, player->shovel.at_m);
        return;
    }
    uint32_t index = hole_under_blade(sim, player);
    Hole *hole = &world->holes[index];
    bool deepened = hole->strokes < deepest_strokes(sim, player, hole);
    if (deepened) hole->strokes++;
    bool full = hole->strokes >= HOLE_FULL_STROKES;
    world->holes_hash = hash_hole(world->holes_hash, index, hole);
    emit(sim, EVENT_DIG_BITE, index, hole->strokes, hole->at_m);
    sand_fling(sim, hole->at_m);

    Ghost *burrowed = ghost_find_burrowed(sim);
    bool thud = burrowed && strikes(sim, player, hole, burrowed->mark_m, TUNING.dig.find_m);
    if (thud) ghost_behaviour(burrowed)->dug_at(sim, burrowed, player, hole);
    for (uint32_t i = 0; i < world->thing_count; i++) {
        if (!strikes_thing(sim, player, hole, i)) continue;
        thud = true;
        if (full) unearth(sim, player, hole, i);
    }
    if (thud) {
        emit(sim, EVENT_DIG_THUD, index, 0, hole->at_m);
    } else if (deepened && full && rng_unit(&world->rng) < TUNING.dig.junk_chance) {
        emit(sim, EVENT_JUNK_FOUND, index, (int32_t)rng_below(&world->rng, JUNK_COUNT), hole->at_m);
    }
}

void shovel_step(const Sim *sim, Player *player) {
    Shovel *shovel = &player->shovel;
    // The beam takes both hands' attention, so that a player caught digging can answer at once.
    if (player->flashlight.beaming) shovel->stroke = (Timer){0};
    bool bitten =
        !timer_done(shovel->stroke) && timer_progress(shovel->stroke) >= DIG_BITE_PROGRESS;
    if (!bitten) shovel->at_m = aim(player);

    if (!timer_done(shovel->stroke)) {
        timer_tick(&shovel->stroke);
        if (!bitten && timer_progress(shovel->stroke) >= DIG_BITE_PROGRESS) bite(sim, player);
    }
    if (timer_done(shovel->stroke) && button_held(player, BUTTON_DIG) &&
        has_tool(player, TOOL_SHOVEL) && !player->flashlight.beaming) {
        shovel->stroke = timer_for_s(TUNING.dig.stroke_s / fitted(sim, STAT_DIG_RATE));
        emit(sim, EVENT_DIG_SWING, 0, 0, shovel->at_m);
    }
}
