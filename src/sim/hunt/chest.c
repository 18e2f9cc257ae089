#include "sim/hunt/chest.h"

#define LANDS_M 1.3f // from the middle of its hole
#define SLACK_M 0.6f

void chest_uncover(const Sim *sim, const Player *player, uint32_t thing, const Hole *hole) {
    WorldThing *chest = &sim->world->things[thing];
    chest->state = THING_CHEST_SUNK;
    chest->at_m = hole->at_m;
    chest->yaw_rad = angle_wrap(hole->yaw_rad + PI);
    emit_by(sim, player, (Event){EVENT_CHEST_STRUCK, thing, 0, chest->at_m});
}

static float work_s(const Sim *sim, const WorldThing *chest) {
    float plain_s = chest->state == THING_CHEST_SUNK ? TUNING.chest.heave_s : TUNING.chest.open_s;
    return plain_s / fitted(sim, STAT_SEARCH_RATE);
}

float chest_begin(const Sim *sim, const Player *player, uint32_t thing) {
    const WorldThing *chest = &sim->world->things[thing];
    if (chest->state == THING_CHEST_SHUT)
        emit_by(sim, player, (Event){EVENT_CHEST_UNLATCHED, thing, 0, chest->at_m});
    return max_float(work_s(sim, chest) * (1 - chest->progress), TICK_S);
}

static int32_t tugs_begun(const WorldThing *chest) {
    return -floor_to_int(-chest->progress * CHEST_TUGS);
}

bool chest_work(const Sim *sim, const Player *player, uint32_t thing) {
    WorldThing *chest = &sim->world->things[thing];
    if (!thing_waits_in_chest(chest->state) ||
        vec2_distance(player->at_m, chest->at_m) > USE_REACH_M + CHEST_RADIUS_M + SLACK_M)
        return false;
    int32_t begun = tugs_begun(chest);
    chest->progress = approach(chest->progress, 1, TICK_S / work_s(sim, chest));
    if (chest->state == THING_CHEST_SUNK && tugs_begun(chest) > begun)
        emit_by(sim, player, (Event){EVENT_CHEST_TUGGED, thing, begun, chest->at_m});
    return true;
}

// On the rim that the player looks at, as near to straight ahead as the heap and the scenery allow.
static Vec2 landing_place(const Sim *sim, const Player *player, const WorldThing *chest) {
    static const float TURNS_RAD[] = {-0.3f, -0.9f, 0.3f, -1.6f, -2.3f};
    for (size_t i = 0; i < COUNT_OF(TURNS_RAD); i++) {
        Vec2 way = yaw_to_direction(chest->yaw_rad + PI + TURNS_RAD[i]);
        Vec2 at_m = vec2_add_scaled(chest->at_m, way, LANDS_M);
        uint8_t wanted = SPOT_FITS | SPOT_ROOMY | SPOT_SAND;
        if ((walk_map_spot(sim->walk_map, at_m) & (wanted | SPOT_LOCKS | SPOT_BARRED)) == wanted &&
            space_line_is_clear(sim->space, player->at_m, at_m, BLOCKS_BODY | BLOCKS_REACH))
            return at_m;
    }
    return chest->at_m;
}

void chest_finish(const Sim *sim, const Player *player, uint32_t thing) {
    WorldThing *chest = &sim->world->things[thing];
    chest->progress = 0;
    if (chest->state == THING_CHEST_SUNK) {
        chest->state = THING_CHEST_SHUT;
        chest->at_m = landing_place(sim, player, chest);
        chest->yaw_rad = direction_to_yaw(vec2_sub(player->at_m, chest->at_m));
        emit_by(sim, player, (Event){EVENT_CHEST_HEAVED, thing, 0, chest->at_m});
        return;
    }
    chest->state = THING_RISING;
    chest->digger = (uint8_t)(player - sim->world->players);
    emit_by(sim, player, (Event){EVENT_CHEST_OPENED, thing, 0, chest->at_m});
}
