#include "scene/parts/part_actors.h"

#include <string.h>

#include "level/barriers.h"
#include "scene/actors/thing_actors.h"

#define BARS_TRAVEL_M 2.08f // which leaves their spikes in view
#define HEAVY_TRAVEL_M 2.54f
#define PLATE_TRAVEL_M 0.05f
#define WHEEL_RADIUS_M 0.155f
#define WHOLE_MODEL_M 2.0f // one as wide as this is all of a barrier or mover, not a metre of it
enum { JOLT_TICKS = 30 };

static const Vec3 DUST = {0.6f, 0.58f, 0.6f};

void part_actors_start(PartActors *parts, const LevelGeometry *geometry) {
    Assets *assets = geometry->assets;
    *parts = (PartActors){0};
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        PartKind kind = part->kind;
        bool is_drawn = barrier_build(part) || kind == PART_PLATE || kind == PART_SOCKET;
        if (!is_drawn || !part->model[0]) continue;
        parts->models[i] = assets_node_model(assets, part->model);
        parts->swing[i] = 1;
        if (kind == PART_PLATE) parts->rim = assets_node_model(assets, "plate_rim");
        if (kind == PART_MOVER) parts->wheel = assets_node_model(assets, "stack_wheel");
        if (kind == PART_MOVER) parts->rails = assets_node_model(assets, "stack_rails");
        if (kind == PART_MOVER) parts->handwheel = assets_node_model(assets, "stack_handwheel");
    }
    gate_pips_start(&parts->pips, geometry);
}

// Along its foot, on the side that the player sees.
static void raise_dust(Particles *particles, const TickContext *tick, uint32_t index, int count,
                       float speed_m_s) {
    const Part *part = &tick->level->parts.items[index];
    Vec2 at_m = tick->now->parts[index].at_m, front = yaw_to_direction(part->place.yaw_rad);
    if (vec2_dot(front, vec2_sub(snapshot_player(tick->now)->at_m, at_m)) < 0)
        front = vec2_scale(front, -1);
    Segment foot_m = barrier_line(part, vec2_add_scaled(at_m, front, part->half_size_m.y));
    for (int i = 0; i < count; i++) {
        Vec2 from_m = vec2_lerp(foot_m.a, foot_m.b, rng_between(&particles->rng, 0, 1));
        particles_emit(
            particles,
            (Emission){PARTICLE_PUFF, 1, vec3_from_map(from_m, part->place.base_m + 0.1f), 0.05f,
                       vec3_from_map(vec2_scale(front, speed_m_s), 0.6f), speed_m_s / 2, DUST});
    }
}

void part_actors_tick(PartActors *parts, Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->level->parts.count; i++) {
        const Part *part = &tick->level->parts.items[i];
        float was = tick->before->parts[i].progress, now = tick->now->parts[i].progress;
        BarrierBuild build = barrier_build(part);
        timer_tick(&parts->jolt[i]);
        if (build == BUILD_NONE || was == now) continue;
        Vec2 to_player = vec2_sub(snapshot_player(tick->now)->at_m, part->place.at_m);
        if (was == 0)
            parts->swing[i] =
                vec2_dot(to_player, yaw_to_direction(part->place.yaw_rad)) > 0 ? 1 : -1;
        if (build == BUILD_HEAVY && tick->count % 3 == 0) raise_dust(particles, tick, i, 1, 0.8f);
        if (now == 0 || now == 1) parts->jolt[i] = timer_started(JOLT_TICKS);
        if (now == 0 || (now == 1 && build == BUILD_HEAVY))
            raise_dust(particles, tick, i, 16, 2.5f);
    }
    gate_pips_tick(&parts->pips, particles, tick);
    signal_sparks_tick(&parts->sparks, particles, tick);
}

PartSnapshot part_between(const DrawContext *context, uint32_t index) {
    PartSnapshot was = context->before->parts[index], now = context->now->parts[index];
    now.progress = lerp(was.progress, now.progress, context->blend);
    now.yaw_rad = was.yaw_rad + angle_wrap(now.yaw_rad - was.yaw_rad) * context->blend;
    if (vec2_distance(was.at_m, now.at_m) < 0.5f)
        now.at_m = vec2_lerp(was.at_m, now.at_m, context->blend);
    return now;
}

// A swing about 0 that dies away after a stop.
static float rebound(const PartActors *parts, const DrawContext *context, uint32_t index) {
    float age = saturate(timer_progress(parts->jolt[index]) + context->blend / JOLT_TICKS);
    return (1 - age) * (1 - age) * sinf(3 * PI * age);
}

static void draw_posed(const DrawContext *context, const NodeModel *model, mat4s transform,
                       PartSnapshot now) {
    context_add_lit(context, model,
                    (NodeModelPose){.look = {transform, .glow = {now.on}},
                                    .time_s = context->time_s,
                                    .drive = now.progress});
}

// As many of the model as come nearest to filling a length, along the transform's x.
static void draw_run(const DrawContext *context, const NodeModel *model, mat4s transform,
                     float length_m, float depth_scale, PartSnapshot now) {
    int count = max_int((int)(length_m + 0.5f), 1);
    float each_m = length_m / (float)count;
    for (int i = 0; i < count; i++) {
        mat4s piece = glms_translate_x(transform, each_m * ((float)i + 0.5f) - length_m / 2);
        draw_posed(context, model, glms_scale(piece, (vec3s){{each_m, 1, depth_scale}}), now);
    }
}

static float depth_scale(const Part *part, const NodeModel *model) {
    return 2 * part->half_size_m.y / max_float(box3_size(model->bounds_m).z, 0.05f);
}

// They are hauled up in jerks, and fall freely.
static void draw_bars(const PartActors *parts, const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    PartSnapshot now = part_between(context, index);
    float t = now.progress;
    float open = now.on ? t - sinf(6 * TAU * t) / (7 * TAU) : t * (2 - t);
    float travel_m = BARS_TRAVEL_M * open + 0.09f * fabsf(rebound(parts, context, index));
    mat4s transform = transform_placed(part->place);
    if (!barrier_fills_doorway(context->level, part))
        transform = glms_rotate_z(glms_translate_y(transform, LEVEL_DOOR_HEIGHT_M), PI);
    transform = glms_translate_y(transform, travel_m);
    draw_run(context, parts->models[index], transform, 2 * part->half_size_m.x, 1, now);
}

// It shudders free before it sinks.
static void draw_sinking(const PartActors *parts, const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    PartSnapshot now = part_between(context, index);
    float tremor_m = now.progress > 0 && now.progress < 1 ? 0.012f * sinf(55 * context->time_s) : 0;
    float sunk_m = HEAVY_TRAVEL_M * smoothstep(0.08f, 0.9f, now.progress);
    mat4s transform =
        glms_translate(transform_placed(part->place), (vec3s){{tremor_m, -sunk_m, 0}});
    const NodeModel *model = parts->models[index];
    draw_run(context, model, transform, 2 * part->half_size_m.x, depth_scale(part, model), now);
}

// Its halves jump off their latch, hang there a moment, and swing away from the player. Each is
// hinged at its near outer edge, so its thickness goes into the wall and leaves the way clear.
static void draw_swinging(const PartActors *parts, const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    const NodeModel *model = parts->models[index];
    PartSnapshot now = part_between(context, index);
    float open = 0.06f * smoothstep(0, 0.06f, now.progress) +
                 0.9f * smoothstep(0.15f, 1, now.progress) -
                 (now.on ? 0.04f : 0) * rebound(parts, context, index);
    Vec2 half_m = part->half_size_m;
    float near = parts->swing[index];
    for (int half = 0; half < 2; half++) {
        float side = half ? 1 : -1;
        mat4s leaf = glms_translate(transform_placed(part->place),
                                    (vec3s){{side * half_m.x, 0, near * half_m.y}});
        leaf = glms_rotate_y(leaf, -side * near * open * PI / 2);
        leaf = glms_translate(leaf, (vec3s){{-side * half_m.x / 2, 0, -near * half_m.y}});
        draw_run(context, model, leaf, half_m.x, depth_scale(part, model), now);
    }
}

// A deep one is several rows back to back, of about a metre each.
static void draw_rows(const PartActors *parts, const DrawContext *context, uint32_t index,
                      mat4s transform) {
    const Part *part = &context->level->parts.items[index];
    const NodeModel *model = parts->models[index];
    PartSnapshot now = part_between(context, index);
    Vec2 half_m = part->half_size_m;
    bool is_stack = strcmp(part->model, "rolling_stack") == 0;
    int rows = is_stack ? max_int(floor_to_int(2 * half_m.y + 0.5f), 1) : 1;
    float row_m = 2 * half_m.y / (float)rows;
    for (int i = 0; i < rows; i++) {
        mat4s row = glms_translate_z(transform, row_m * ((float)i + 0.5f) - half_m.y);
        draw_run(context, model, row, 2 * half_m.x, depth_scale(part, model) / (float)rows, now);
        for (int end = 0; is_stack && end < 2; end++) {
            mat4s facing = glms_rotate_y(row, end ? PI / 2 : -PI / 2);
            draw_posed(context, parts->handwheel, glms_translate_z(facing, half_m.x), now);
        }
    }
}

// It leans back as it gathers speed, and rocks when it stops.
static void draw_mover(const PartActors *parts, const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    PartSnapshot now = part_between(context, index);
    Vec2 way_m = vec2_sub(part->to_m, part->place.at_m), half_m = part->half_size_m;
    Vec2 way = vec2_normalize(way_m), front = yaw_to_direction(part->place.yaw_rad);
    float length_m = vec2_length(way_m), base_m = part->place.base_m;
    if (length_m > 0.1f) {
        Vec2 middle_m = vec2_add_scaled(part->place.at_m, way_m, 0.5f);
        float across_m =
            fabsf(vec2_cross(way, front)) * half_m.y + fabsf(vec2_dot(way, front)) * half_m.x;
        float along_m =
            fabsf(vec2_dot(way, front)) * half_m.y + fabsf(vec2_cross(way, front)) * half_m.x;
        draw_run(
            context, parts->rails,
            transform_standing(vec3_from_map(middle_m, base_m), direction_to_yaw(way) + PI / 2, 1),
            length_m + 2 * along_m, 2.4f * across_m, now);
    }

    mat4s upright = transform_standing(vec3_from_map(now.at_m, base_m), part->place.yaw_rad, 1);
    float lean_rad = 0.02f * rebound(parts, context, index) * (now.on ? 1 : -1) -
                     0.012f * sinf(TAU * now.progress);
    Vec3 axis = {vec2_dot(way, front), 0, vec2_dot(way, vec2_right(front))};
    mat4s leaning =
        length_m > 0.1f ? transform_turned(upright, (Vec3){0}, axis, lean_rad) : upright;
    draw_rows(parts, context, index, leaning);
    float turn_rad = vec2_distance(now.at_m, part->place.at_m) / WHEEL_RADIUS_M;
    for (int corner = 0; corner < 4; corner++) {
        vec3s hub_m = {{(corner & 1 ? 1 : -1) * (half_m.x - 0.25f), WHEEL_RADIUS_M,
                        (corner & 2 ? 1 : -1) * (half_m.y + 0.01f)}};
        draw_posed(context, parts->wheel,
                   glms_rotate_z(glms_translate(upright, hub_m), turn_rad * axis.z), now);
    }
}

static void draw_plate(const PartActors *parts, const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    PartSnapshot now = part_between(context, index);
    mat4s transform =
        glms_scale(transform_standing(vec3_from_map(now.at_m, part->place.base_m), now.yaw_rad, 1),
                   (vec3s){{2 * part->half_size_m.x, 1, 2 * part->half_size_m.y}});
    draw_posed(context, parts->rim, transform, now);
    draw_posed(context, parts->models[index],
               glms_translate_y(transform, -PLATE_TRAVEL_M * now.progress), now);
}

static void draw_door(const PartActors *parts, const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    PartSnapshot now = part_between(context, index);
    float open = now.on ? smoothstep(0.1f, 0.9f, now.progress) : now.progress * (2 - now.progress);
    float drive = 0.88f * open + 0.02f * fabsf(rebound(parts, context, index));
    door_leaves_draw(context, parts->models[index], part->place, 2 * part->half_size_m.x,
                     (NodeModelPose){.look.glow = {now.on}, .drive = drive * parts->swing[index]});
}

// Only its joints open it, or show that it rolls.
static void draw_whole(const PartActors *parts, const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    PartSnapshot now = part_between(context, index);
    float length_m = max_float(vec2_distance(part->to_m, part->place.at_m), 0.1f);
    now.progress = part->kind == PART_MOVER ? vec2_distance(now.at_m, part->place.at_m) / length_m
                                            : smoothstep(0, 1, now.progress);
    Vec3 at_m = vec3_from_map(now.at_m, part->place.base_m);
    draw_posed(context, parts->models[index], transform_standing(at_m, part->place.yaw_rad, 1),
               now);
}

void part_actors_draw(const PartActors *parts, const DrawContext *context) {
    for (uint32_t i = 0; i < context->level->parts.count; i++) {
        const Part *part = &context->level->parts.items[i];
        if (!parts->models[i]) continue;
        if (barrier_build(part) == BUILD_HEAVY &&
            box3_size(parts->models[i]->bounds_m).x >= WHOLE_MODEL_M)
            draw_whole(parts, context, i);
        else if (part->kind == PART_MOVER)
            draw_mover(parts, context, i);
        else if (part->kind == PART_PLATE)
            draw_plate(parts, context, i);
        else if (part->kind == PART_SOCKET)
            draw_posed(context, parts->models[i], transform_placed(part->place),
                       part_between(context, i));
        else if (barrier_build(part) == BUILD_DOOR)
            draw_door(parts, context, i);
        else if (barrier_build(part) == BUILD_BARS)
            draw_bars(parts, context, i);
        else if (barrier_is_hinged(context->level, part))
            draw_swinging(parts, context, i);
        else
            draw_sinking(parts, context, i);
    }
    gate_pips_draw(&parts->pips, context);
    signal_sparks_draw(&parts->sparks, context);
}
