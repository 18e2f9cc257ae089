// wiring.h: the little of a level's logic that switches and loads need.
#pragma once

#include "sim/context.h"

static inline void wire_set(const Sim *sim, uint32_t index, bool on) {
    PartSnapshot *shown = &sim->world->parts[index].shown;
    if (shown->on != on) emit(sim, on ? EVENT_PART_ON : EVENT_PART_OFF, index, 0, shown->at_m);
    shown->on = on;
}

static inline int wire_of(const Level *level, PartKind kind, uint32_t subject) {
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].kind == kind && level->parts.items[i].subject == subject)
            return (int)i;
    return -1;
}

static inline Footprint wire_footprint(const Part *part, Vec2 at_m) {
    return (Footprint){at_m, vec2_right(yaw_to_direction(part->place.yaw_rad)), part->half_size_m};
}
