#include "sim/light/beam_path.h"

#include "level/lamps.h"
#include "sim/tuning.h"

#define CLEAR_OF_WALL_M 0.3f // a beam's source may be fixed to one
enum { RANGE_HALVINGS = 9 };

BeamTarget optic_target(const Part *part) {
    float middle_m = optic_at_m(part).y, radius_m = TUNING.optics.radius_m * part->place.scale;
    return (BeamTarget){part->place.at_m, radius_m, middle_m - radius_m, middle_m + radius_m};
}

BeamTarget lamp_target(const Prop *prop) {
    Vec3 at_m = lamp_at_m(prop);
    float radius_m = clamp(prop->half_size_m.x, 0.2f, 0.6f);
    return (BeamTarget){vec3_to_map(at_m), radius_m, at_m.y - 0.2f, at_m.y + 0.1f};
}

float mirror_yaw_rad(const Part *mirror, int32_t step) {
    return angle_wrap(mirror->place.yaw_rad + TAU * (float)step / (float)max_int(mirror->count, 1));
}

float beam_cone_miss(const Space *space, Vec3 eye_m, Vec3 look, BeamCone cone, BeamTarget target) {
    float distance_m = vec2_distance(vec3_to_map(eye_m), target.at_m);
    if (distance_m > cone.reach_m) return FLT_MAX;
    float slope = look.y / max_float(vec2_length(vec3_to_map(look)), 0.01f);
    float nearest_m = clamp(eye_m.y + slope * distance_m, target.foot_m, target.top_m);

    Vec3 to_target = vec3_sub(vec3_from_map(target.at_m, nearest_m), eye_m);
    float along_m = vec3_dot(to_target, look);
    if (along_m < 0) return FLT_MAX;
    float aside_m = vec3_length(vec3_add_scaled(to_target, look, -along_m));
    float miss = aside_m / max_float(target.radius_m + cone.spread * along_m, 0.01f);
    if (miss > 1 || !space_line_is_clear(space, vec3_to_map(eye_m), target.at_m, BLOCKS_SIGHT))
        return FLT_MAX;
    return miss;
}

// A line of sight may end inside what it looks at. A beam may not.
static bool light_gets_to(Optics optics, Vec2 from_m, Vec2 to_m) {
    if (cell_blocks_sight(level_cell_at(optics.level, to_m))) return false;
    GridSearch search = grid_search(&optics.space->grid, (Box2){to_m, to_m});
    for (uint32_t id; grid_next(&search, &id);) {
        const Object *object = &optics.space->objects[id];
        if (object->blocks & BLOCKS_SIGHT && footprint_distance(&object->footprint, to_m, NULL) < 0)
            return false;
    }
    return space_line_is_clear(optics.space, from_m, to_m, BLOCKS_SIGHT);
}

static Vec2 end_of_ray(Optics optics, Vec2 from_m, Vec2 heading) {
    float clear_m = 0, step_m = BEAM_LEG_M / 2;
    for (int i = 0; i < RANGE_HALVINGS; i++) {
        if (light_gets_to(optics, from_m, vec2_add_scaled(from_m, heading, clear_m + step_m)))
            clear_m += step_m;
        step_m /= 2;
    }
    return vec2_add_scaled(from_m, heading, clear_m);
}

static bool catches_beams(const Part *part) {
    return part->kind == PART_MIRROR || part->kind == PART_SENSOR || part->kind == PART_BEAM;
}

// 1 + the index of the nearest part that the ray is drawn onto, or 0.
static int32_t part_in_the_way(Optics optics, Vec2 from_m, Vec2 heading) {
    int32_t nearest = 0;
    float nearest_m = BEAM_LEG_M;
    for (uint32_t i = 0; i < optics.level->parts.count; i++) {
        const Part *part = &optics.level->parts.items[i];
        if (!catches_beams(part)) continue;
        Vec2 offset_m = vec2_sub(part->place.at_m, from_m);
        float along_m = vec2_dot(offset_m, heading);
        float catch_m = TUNING.optics.radius_m + TUNING.optics.catch_spread * along_m;
        if (along_m <= 0 || along_m >= nearest_m ||
            fabsf(vec2_cross(heading, offset_m)) > catch_m ||
            !space_line_is_clear(optics.space, from_m, part->place.at_m, BLOCKS_SIGHT))
            continue;
        nearest = (int32_t)i + 1;
        nearest_m = along_m;
    }
    return nearest;
}

static Vec2 reflect(Optics optics, uint32_t mirror, Vec2 from_m) {
    Vec2 heading = vec2_normalize(vec2_sub(optics.level->parts.items[mirror].place.at_m, from_m));
    Vec2 normal = yaw_to_direction(optics.parts[mirror].yaw_rad);
    return vec2_add_scaled(heading, normal, -2 * vec2_dot(heading, normal));
}

static void trace(Optics optics, uint32_t from, Vec2 heading, int bounces, BeamPath *out) {
    const Part *parts = optics.level->parts.items;
    for (out->count = 0; bounces <= MAX_BOUNCES; bounces++) {
        Vec3 from_m = optic_at_m(&parts[from]);
        Vec2 start_m = vec2_add_scaled(vec3_to_map(from_m), heading, CLEAR_OF_WALL_M);
        int32_t met = part_in_the_way(optics, start_m, heading);
        Vec3 to_m = met ? optic_at_m(&parts[met - 1])
                        : vec3_from_map(end_of_ray(optics, start_m, heading), from_m.y);
        out->legs[out->count++] = (BeamLeg){from_m, to_m, .part = met, .bounces = (uint8_t)bounces};
        if (!met || parts[met - 1].kind != PART_MIRROR) return;
        from = (uint32_t)met - 1;
        heading = reflect(optics, from, vec3_to_map(from_m));
    }
}

void beam_path_of_part(Optics optics, uint32_t part, BeamPath *out) {
    trace(optics, part, yaw_to_direction(optics.level->parts.items[part].place.yaw_rad), 0, out);
}

void beam_path_off_mirror(Optics optics, uint32_t mirror, Vec2 from_m, BeamPath *out) {
    trace(optics, mirror, reflect(optics, mirror, from_m), 1, out);
}

bool beam_leg_touches(const Space *space, const BeamLeg *leg, Vec2 at_m, float radius_m) {
    Segment line_m = {vec3_to_map(leg->from_m), vec3_to_map(leg->to_m)};
    Vec2 nearest_m = segment_nearest(line_m, at_m);
    return vec2_distance(nearest_m, at_m) <= radius_m + BEAM_LEG_RADIUS_M &&
           space_line_is_clear(space, nearest_m, at_m, BLOCKS_SIGHT);
}

bool beam_path_reaches(const BeamPath *path, uint32_t part) {
    for (uint32_t i = 0; i < path->count; i++)
        if (path->legs[i].part == (int32_t)part + 1) return true;
    return false;
}
