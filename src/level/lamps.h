// lamps.h: where a prop's light is, what it counts for, and where ink lies. The rules, the picture,
// the sound and the checker all go by these.
#pragma once

#include "base/trig.h"
#include "level/level.h"

static inline bool prop_is_lamp(const Prop *prop) { return prop->light.kind == LIGHT_LAMP; }

// The flame or the bulb. That of a lamp on a wall is clear of the wall.
static inline Vec3 lamp_at_m(const Prop *prop) {
    Vec3 offset_m = vec3_scale(prop->light.offset_m, prop->place.scale);
    Vec2 front = yaw_to_direction(prop->place.yaw_rad);
    Vec2 at_m = vec2_add_scaled(prop->place.at_m, front, offset_m.z);
    at_m = vec2_add_scaled(at_m, vec2_right(front), -offset_m.x);
    return vec3_from_map(at_m, prop->place.base_m + offset_m.y);
}

// The index in Level.rooms of the room that waits for it.
static inline uint32_t lamp_room(const Level *level, const Prop *prop) {
    return level_cell_at(level, vec3_to_map(lamp_at_m(prop)))->room;
}

// The radius of the ground round it that is in lamplight. A screen or an exit sign has none.
static inline float lamp_pool_m(const Prop *prop) {
    return prop->light.strength < 0.45f ? 0 : min_float(0.4f * prop->light.radius_m, 3.5f);
}

// Otherwise it lies on the ground. On a wall, its place is its middle.
static inline bool ink_is_on_wall(const Level *level, const Part *ink) {
    Vec2 before_m = vec2_add_scaled(ink->place.at_m, yaw_to_direction(ink->place.yaw_rad), 0.1f);
    return ink->mode == INK_WRITING && ink->place.base_m > level_ground_m(level, before_m) + 0.5f;
}

// Where a beam leaves or meets a fixed beam, a mirror or a sensor.
static inline Vec3 optic_at_m(const Part *part) {
    return vec3_from_map(part->place.at_m, part->place.base_m + OPTIC_HEIGHT_M * part->place.scale);
}
