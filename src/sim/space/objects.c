#include "sim/space/objects.h"

#include "sim/space/barred.h"

// The most cells that the box of a pickup, a ghost or a player can touch.
enum { MOVING_OBJECT_CELLS = 16 };

static void place_point(const Sim *sim, uint32_t id, ObjectKind kind, Vec2 at_m, float reach_m) {
    space_place(sim->space, id, (Object){footprint_round(at_m, 0), kind, 0}, reach_m);
}

void objects_start(const Sim *sim) {
    Space *space = sim->space;
    for (uint32_t i = 0; i < sim->level->things.count; i++) {
        const Thing *thing = &sim->level->things.items[i];
        uint32_t id = FIRST_THING_OBJECT + i;
        if (thing->kind == THING_DOOR)
            space_place(space, id, space->objects[id], TUNING.door.reach_m);
        if (thing->kind == THING_EXIT)
            place_point(sim, id, OBJECT_EXIT, thing->place.at_m, TUNING.exit.reach_m);
    }
    grid_reserve(&space->grid, MOVING_OBJECT_CELLS * (MAX_OBJECTS - FIRST_THING_OBJECT));
}

void object_sync_player(const Sim *sim, const Player *player) {
    place_point(sim, player_object(sim, player), OBJECT_PLAYER, player->at_m,
                TUNING.player.radius_m);
}

void object_sync_ghost(const Sim *sim, const Ghost *ghost) {
    uint32_t id = ghost_object(sim, ghost);
    if (ghost->id && ghost->state != GHOST_SINKING && ghost->state != GHOST_BURROWED)
        place_point(sim, id, OBJECT_GHOST, ghost->at_m, TUNING.ghosts.radius_m);
    else
        grid_remove(&sim->space->grid, id);
}

void object_sync_thing(const Sim *sim, uint32_t index) {
    ThingKind kind = sim->level->things.items[index].kind;
    const WorldThing *thing = &sim->world->things[index];
    uint32_t id = FIRST_THING_OBJECT + index;
    if (kind == THING_DOOR) space_set_door(sim->space, index, thing->progress);
    if (!thing_is_pickup(kind)) return;
    if (thing->state == THING_PRESENT)
        place_point(sim, id, OBJECT_PICKUP, thing->at_m, TUNING.player.reach_m);
    else
        grid_remove(&sim->space->grid, id);
}

void object_sync_prop(const Sim *sim, uint32_t index) {
    space_set_prop(sim->space, sim->level, index, !(sim->world->props[index] & PROP_GONE));
}

void object_sync_part(const Sim *sim, uint32_t index) {
    const Object *object = &sim->space->objects[FIRST_PART_OBJECT + index];
    Object before = *object;
    space_set_part(sim->space, sim->level, index, &sim->world->parts[index].shown);
    if (object->blocks != before.blocks ||
        object->footprint.centre_m.x != before.footprint.centre_m.x ||
        object->footprint.centre_m.y != before.footprint.centre_m.y)
        walk_map_bar_part(sim->walk_map, sim->space, sim->level, index);
}

void objects_sync(const Sim *sim) {
    const World *world = sim->world;
    for (uint32_t i = 0; i < world->part_count; i++) object_sync_part(sim, i);
    for (uint32_t i = 0; i < sim->level->props.count; i++) object_sync_prop(sim, i);
    for (uint32_t i = 0; i < world->thing_count; i++) object_sync_thing(sim, i);
    for (uint32_t i = 0; i < world->player_count; i++) object_sync_player(sim, &world->players[i]);
    for (uint32_t i = 0; i < MAX_GHOSTS; i++) object_sync_ghost(sim, &sim->ghosts[i]);
}
