#include "sim/rules/logic_hints.h"

#include <string.h>

#include "level/lamps.h"

static bool is_awaited(const Sim *sim, Signal signal) {
    const Level *level = sim->level;
    const World *world = sim->world;
    if (!signal || signal_is_on(sim, signal)) return false;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        const Part *part = &level->parts.items[i];
        if (!world->parts[i].shown.on && (part->when == signal || gate_has_input(part, signal)))
            return true;
    }
    for (uint32_t i = 0; i < level->things.count; i++)
        if (level->things.items[i].when == signal && world->things[i].state == THING_HIDDEN &&
            !world->things[i].stash && (!level->things.items[i].buried || world->things[i].locked))
            return true;
    return false;
}

static bool part_is_awaited(const Sim *sim, int index) {
    return index >= 0 && is_awaited(sim, sim->level->parts.items[index].sends);
}

static bool takes_load(const Sim *sim, uint32_t index, uint32_t load) {
    const Part *parts = sim->level->parts.items;
    return part_is_awaited(sim, (int)index) &&
           (parts[index].kind == PART_PLATE ||
            (parts[index].kind == PART_SOCKET && !strcmp(parts[index].label, parts[load].label)));
}

static bool load_is_awaited(const Sim *sim, uint32_t load) {
    for (uint32_t i = 0; i < sim->level->parts.count; i++)
        if (takes_load(sim, i, load)) return true;
    return false;
}

static bool lamp_is_awaited(const Sim *sim, uint32_t prop) {
    const Level *level = sim->level;
    if ((sim->world->props[prop] & (PROP_DARK | PROP_GONE)) != PROP_DARK) return false;
    uint32_t room = lamp_room(level, &level->props.items[prop]);
    return part_is_awaited(sim, level_find_part(level, PART_LAMP, prop)) ||
           part_is_awaited(sim, level_find_part(level, PART_ROOM, room));
}

bool logic_step_is_of_use(const Sim *sim, const Player *player, uint32_t step) {
    const Level *level = sim->level;
    if (step >= level->parts.count) return lamp_is_awaited(sim, step - level->parts.count);
    const Part *part = &level->parts.items[step];
    switch (part->kind) {
    case PART_LOAD:
        return !player->load && !sim->world->parts[step].shown.step && load_is_awaited(sim, step);
    case PART_SOCKET: return player->load && takes_load(sim, step, (uint32_t)player->load - 1);
    case PART_SWITCH:
    case PART_PLATE:
    case PART_SENSOR:
    case PART_INK:
    case PART_DIG:
    case PART_CREW:
        return part_is_awaited(sim, (int)step) && (!part->when || signal_is_on(sim, part->when));
    default: return false;
    }
}

Vec2 logic_step_place(const Sim *sim, uint32_t step) {
    const Level *level = sim->level;
    if (step < level->parts.count) return sim->world->parts[step].shown.at_m;
    return vec3_to_map(lamp_at_m(&level->props.items[step - level->parts.count]));
}
