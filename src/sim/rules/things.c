#include "sim/rules/things.h"

#include "sim/ghosts/boss.h"
#include "sim/hunt/directions.h"
#include "sim/rules/cat.h"
#include "sim/rules/score.h"
#include "sim/space/burial.h"
#include "sim/space/objects.h"
#include "sim/use/search.h"

// Picks evenly among the spots that suit.
static void draw_spot(void *context, Burial burial) {
    const Sim *sim = context;
    if (sim->level->things.items[burial.thing].stashed) {
        stash_draw(sim, burial.thing);
        return;
    }
    World *world = sim->world;
    const WalkMap *map = sim->walk_map;
    SpotSpan span = walk_map_span(map, sim->level->things.items[burial.thing].area_m);
    uint32_t seen = 0;
    for (int y = span.top; y <= span.bottom; y++) {
        for (int x = span.left; x <= span.right; x++) {
            if (!spot_suits_burial(map->spots[y * map->width + x], burial)) continue;
            if (rng_below(&world->rng, ++seen) == 0)
                world->things[burial.thing].at_m = spot_place(x, y);
        }
    }
    directions_write(sim, burial);
}

void things_start(const Sim *sim) {
    World *world = sim->world;
    world->thing_count = sim->level->things.count;
    bool any_hidden = false;
    for (uint32_t i = 0; i < world->thing_count; i++) {
        const Thing *thing = &sim->level->things.items[i];
        WorldThing *now = &world->things[i];
        *now = (WorldThing){.state = THING_PRESENT, .at_m = thing->place.at_m};
        world->total += thing_is_find(thing);
        world->required_total += thing_is_find(thing) && thing->required;
        if (thing->kind == THING_DOOR) {
            now->locked = thing->lock && !thing->open;
            now->opening = now->counted = thing->open;
            now->progress = thing->open ? 1 : 0;
        } else if (thing->kind == THING_EXIT) {
            now->locked = true;
        } else if (thing->buried) {
            now->state = THING_HIDDEN;
            now->how = FOUND_DUG;
            now->locked = thing->when != 0;
        }
        any_hidden |= thing->buried || thing->stashed;
    }
    Sim context = *sim;
    if (any_hidden) bury_each(sim->walk_map, sim->space, sim->level, draw_spot, &context);
}

void thing_take(const Sim *sim, Player *player, uint32_t index) {
    World *world = sim->world;
    const Thing *thing = &sim->level->things.items[index];
    // It stays in the grid until things_step, where a second player may touch it.
    if (world->things[index].state == THING_TAKEN) return;
    world->things[index].state = THING_TAKEN;
    cat_note_a_find(sim);
    EventKind event = EVENT_GEAR_COLLECTED;
    int32_t value = 0;
    switch (thing->kind) {
    case THING_ITEM:
    case THING_TREASURE:
        world->collected++;
        world->required_collected += thing->required;
        if (thing->kind == THING_TREASURE) world->pieces |= (1u << thing->piece) >> 1;
        event = EVENT_ITEM_COLLECTED;
        value = score_find(sim, thing->tier);
        if (thing->kind != THING_TREASURE) break;
        world->score.pieces[thing->tier - 1]++;
        world->score.piece_points[thing->tier - 1] += value;
        break;
    case THING_KEY:
        world->keys |= (uint8_t)((1 << thing->lock) >> 1);
        walk_map_extend(sim->walk_map, world->keys | SPOT_BARRED);
        event = EVENT_KEY_COLLECTED;
        value = thing->lock;
        break;
    case THING_CLUE: event = EVENT_CLUE_FOUND; break;
    case THING_SECRET: event = EVENT_SECRET_FOUND; break;
    case THING_BATTERY: player->flashlight.spares++; break;
    case THING_SHOVEL: player->tools |= 1 << TOOL_SHOVEL; break;
    case THING_DETECTOR: player->tools |= 1 << TOOL_DETECTOR; break;
    default: break;
    }
    const WorldThing *now = &world->things[index];
    emit_by(sim, player, (Event){event, index, value, now->at_m, .how = now->how});
}

// Says once that it is locked, and again only when the player has been away.
static void refuse(const Sim *sim, uint32_t index, EventKind event, int32_t value) {
    WorldThing *thing = &sim->world->things[index];
    if (timer_done(thing->quiet)) emit(sim, event, index, value, thing->at_m);
    thing->quiet = timer_for_s(TUNING.door.rattle_s);
}

void door_approach(const Sim *sim, uint32_t index) {
    World *world = sim->world;
    WorldThing *door = &world->things[index];
    if (door->opening || !timer_done(door->held)) return;
    int lock = door->locked ? sim->level->things.items[index].lock : 0;
    if (lock && !(world->keys >> (lock - 1) & 1)) {
        refuse(sim, index, EVENT_DOOR_LOCKED, lock);
        return;
    }
    world->doors_opened += !door->counted;
    door->locked = false;
    door->opening = door->counted = true;
    emit(sim, EVENT_DOOR_OPENED, index, lock, door->at_m);
}

void door_slam(const Sim *sim, uint32_t index) {
    WorldThing *door = &sim->world->things[index];
    door->opening = false;
    door->held = timer_for_s(TUNING.door.held_s);
    emit(sim, EVENT_DOOR_SLAMMED, index, 0, door->at_m);
}

void exit_approach(const Sim *sim, const Player *player, uint32_t index) {
    World *world = sim->world;
    if (world->things[index].locked) {
        refuse(sim, index, EVENT_EXIT_REFUSED, world->required_total - world->required_collected);
        return;
    }
    world->outcome = OUTCOME_WON;
    emit_at_player(sim, player, EVENT_LEVEL_WON, 0);
}

static void step_exit(const Sim *sim, uint32_t index) {
    World *world = sim->world;
    WorldThing *way_out = &world->things[index];
    if (!way_out->locked) {
        way_out->progress = approach(way_out->progress, 1, TICK_S / TUNING.exit.open_s);
    } else if (world->required_collected == world->required_total && bosses_are_beaten(sim)) {
        way_out->locked = false;
        stashes_all_tell(sim);
        emit(sim, EVENT_EXIT_OPENED, index, 0, way_out->at_m);
    }
}

void things_step(const Sim *sim) {
    World *world = sim->world;
    for (uint32_t i = 0; i < world->thing_count; i++) {
        WorldThing *thing = &world->things[i];
        ThingKind kind = sim->level->things.items[i].kind;
        timer_tick(&thing->quiet);
        if (kind == THING_DOOR) {
            timer_tick(&thing->held);
            float swing_s = thing->opening ? TUNING.door.open_s : TUNING.door.slam_s;
            thing->progress = approach(thing->progress, thing->opening ? 1 : 0, TICK_S / swing_s);
            object_sync_thing(sim, i);
        } else if (kind == THING_EXIT) {
            step_exit(sim, i);
        } else if (thing->state == THING_RISING) {
            float rise_s = thing_has_chest(&sim->level->things.items[i]) ? TUNING.chest.rise_s
                                                                         : TUNING.dig.rise_s;
            thing->progress = approach(thing->progress, 1, TICK_S / rise_s);
            // It goes to the digger wherever it rose, since a shovel is longer than an arm.
            if (thing->progress >= 1) thing_take(sim, &world->players[thing->digger], i);
        } else if (thing->state == THING_TAKEN) {
            // Not in thing_take, which is called while the grid is being searched.
            object_sync_thing(sim, i);
        }
    }
}
