#include "sim/logic/logic.h"

#include <string.h>

#include "sim/ghosts/boss.h"
#include "sim/hunt/beacons.h"
#include "sim/logic/barriers.h"
#include "sim/logic/digs.h"
#include "sim/logic/gates.h"
#include "sim/logic/machines.h"
#include "sim/rules/surge.h"
#include "sim/rules/things.h"
#include "sim/rules/tide.h"
#include "sim/space/objects.h"
#include "sim/space/part_space.h"

// For the senders that watch the rest of the World, and stay on for good.
static bool has_come_about(const Sim *sim, const Part *part) {
    const World *world = sim->world;
    switch (part->kind) {
    case PART_THING:
        return world->things[part->subject].state == THING_TAKEN ||
               world->things[part->subject].counted;
    case PART_EVENT:
        return world->scripts[part->subject].triggered &&
               timer_done(world->scripts[part->subject].delay);
    case PART_PHASE: return boss_phase_reached(sim, part->subject) >= part->count;
    case PART_KILLS: return world->kills >= part->count;
    case PART_TIDE: return tide_risen_m(sim) >= part->height_m;
    default: return false;
    }
}

static void send(const Sim *sim, uint32_t index) {
    Signal signal = sim->level->parts.items[index].sends;
    if (signal && sim->world->parts[index].shown.on)
        sim->world->signals[signal / 64] |= (uint64_t)1 << signal % 64;
}

static void settle_signals(const Sim *sim) {
    World *world = sim->world;
    const Part *parts = sim->level->parts.items;
    memset(world->signals, 0, sizeof world->signals);
    for (uint32_t i = 0; i < world->part_count; i++) {
        if (parts[i].kind == PART_PLATE) plate_step(sim, i);
        if (has_come_about(sim, &parts[i])) part_set(sim, i, true);
        if (parts[i].kind != PART_GATE) send(sim, i);
    }
    for (uint32_t i = 0; i < world->part_count; i++) {
        if (parts[i].kind != PART_GATE) continue;
        gate_step(sim, i);
        send(sim, i);
    }
}

static const Part *sender_of(const Sim *sim, Signal signal) {
    for (uint32_t i = 0; i < sim->world->part_count; i++)
        if (sim->level->parts.items[i].sends == signal && sim->world->parts[i].shown.on)
            return &sim->level->parts.items[i];
    return NULL;
}

// Follows a signal back to the deed behind it, through whatever only passed it on.
static FindHow how_it_came(const Sim *sim, Signal signal) {
    for (uint32_t hops = 0; hops < sim->world->part_count && signal; hops++) {
        const Part *part = sender_of(sim, signal);
        if (!part) break;
        switch (part->kind) {
        case PART_SWITCH: return FOUND_SEARCHED;
        case PART_LAMP:
        case PART_ROOM:
        case PART_INK: return FOUND_REVEALED;
        case PART_PHASE:
        case PART_DIG: return FOUND_DUG;
        case PART_KILLS:
        case PART_CREW: return FOUND_GHOST;
        case PART_SOCKET:
        case PART_SENSOR: return FOUND_PUZZLE;
        case PART_EVENT: signal = sim->level->events.items[part->subject].when; break;
        case PART_GATE:
            if (gate_is_puzzle(sim->level, part)) return FOUND_PUZZLE;
            signal = 0;
            for (int i = gate_input_count(part); i-- > 0;)
                if (signal_is_on(sim, part->inputs[i])) signal = part->inputs[i];
            break;
        default: signal = part->when; break;
        }
    }
    return FOUND_OPEN;
}

static void appear(const Sim *sim, uint32_t index) {
    const Thing *thing = &sim->level->things.items[index];
    WorldThing *now = &sim->world->things[index];
    now->locked = false;
    if (thing->buried) return;
    now->state = THING_PRESENT;
    now->how = (uint8_t)how_it_came(sim, thing->when);
    if (thing->given) {
        Player *player = nearest_player(sim, now->at_m);
        now->at_m = player->at_m;
        thing_take(sim, player, index);
    } else {
        emit(sim, EVENT_THING_APPEARED, index, 0, now->at_m);
    }
    object_sync_thing(sim, index);
}

void logic_start(const Sim *sim) {
    World *world = sim->world;
    for (uint32_t i = 0; i < world->thing_count; i++)
        if (sim->level->things.items[i].when) world->things[i].state = THING_HIDDEN;
    settle_signals(sim);
    for (uint32_t i = 0; i < world->part_count; i++)
        if (part_is_obstacle(&sim->level->parts.items[i])) obstacle_start(sim, i);
}

void logic_step(const Sim *sim) {
    const World *world = sim->world;
    if (world->part_count == 0) return;
    settle_signals(sim);
    for (uint32_t i = 0; i < world->part_count; i++) {
        if (sim->level->parts.items[i].kind == PART_BARRIER) barrier_step(sim, i);
        if (sim->level->parts.items[i].kind == PART_MOVER) mover_step(sim, i);
        if (sim->level->parts.items[i].kind == PART_DIG) dig_step(sim, i);
        if (sim->level->parts.items[i].kind == PART_MACHINE) machine_step(sim, i);
        if (sim->level->parts.items[i].kind == PART_BEACON) beacon_step(sim, i);
        if (sim->level->parts.items[i].kind == PART_SURGE) surge_step(sim, i);
    }
    for (uint32_t i = 0; i < world->thing_count; i++)
        if (world->things[i].state == THING_HIDDEN &&
            signal_is_on(sim, sim->level->things.items[i].when))
            appear(sim, i);
}
