#include "scene/parts/machine_actors.h"

#include "level/machines.h"
#include "scene/effects/sprites.h"
#include "scene/parts/part_actors.h"

#define LIP_ABOVE_FLOOD_M 1.5f
#define FALL_HALF_WIDTH_M 0.9f
#define FALL_OUT_M_S 1.5f
#define LEAK 0.06f // of the full flow, while the way is still stopped
#define CABLE_M 4.0f
#define SHOT_RISE 0.06f // at the top of its arc, for each metre of range
#define GLEAM_M 14.0f
#define SEEN_M 30.0f
enum { STREAKS = 150 };

static const Vec3 GLEAM = {0.3f, 0.8f, 1}, FOAM = {0.86f, 0.96f, 1}, WATER = {0.35f, 0.68f, 0.78f},
                  SAND = {0.95f, 0.82f, 0.68f}, GOLD = {1, 0.8f, 0.35f}, FIRE = {1, 0.5f, 0.12f},
                  SMOKE = {0.5f, 0.48f, 0.52f};

void machine_actors_start(MachineActors *machines, const LevelGeometry *geometry) {
    *machines = (MachineActors){0};
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        if ((part->kind == PART_DIG || part->kind == PART_MACHINE) && !part->spans &&
            part->model[0])
            machines->models[i] = assets_node_model(geometry->assets, part->model);
        if (part_is_machine(part, MACHINE_HOIST))
            machines->cable = assets_node_model(geometry->assets, "hoist_cable");
    }
}

// Floods

// Where the water comes over, and in its yaw the way that it falls.
static Placement lip_of(const Part *flood) {
    return (Placement){flood->to_m, flood->height_m + LIP_ABOVE_FLOOD_M,
                       direction_to_yaw(vec2_sub(flood->place.at_m, flood->to_m))};
}

// From 0 to 1. It leaks the more as whatever will let it loose is worked.
static float flow_of(const Level *level, const Snapshot *now, uint32_t index) {
    float progress = now->parts[index].progress, worked = 0;
    if (progress > 0)
        return smoothstep(-0.01f, 0.03f, progress) * smoothstep(1.02f, 0.8f, progress);
    for (uint32_t i = 0; i < level->parts.count; i++)
        if (level->parts.items[i].sends == level->parts.items[index].when)
            worked = max_float(worked, now->parts[i].progress);
    return LEAK * (1 + 3 * worked);
}

static Vec3 fallen_m(Placement lip, float aside_m, float out_m_s, float age_s) {
    Vec2 out = yaw_to_direction(lip.yaw_rad);
    Vec2 at_m = vec2_add_scaled(lip.at_m, vec2_right(out), aside_m);
    return vec3_from_map(vec2_add_scaled(at_m, out, out_m_s * age_s),
                         lip.base_m - 4.9f * age_s * age_s);
}

static float fall_s(Placement lip, float sea_level_m) {
    return sqrtf(max_float(lip.base_m - sea_level_m, 0.1f) / 4.9f);
}

static void churn(Particles *particles, const TickContext *tick, uint32_t index) {
    Placement lip = lip_of(&tick->level->parts.items[index]);
    float flow = flow_of(tick->level, tick->now, index);
    if (rng_unit(&particles->rng) > flow) return;
    float aside_m = FALL_HALF_WIDTH_M * rng_between(&particles->rng, -1, 1);
    Vec3 at_m = fallen_m(lip, aside_m, FALL_OUT_M_S * flow, fall_s(lip, tick->now->sea_level_m));
    Vec3 up_m_s = {0, 1 + 2.5f * flow, 0};
    particles_emit(particles, (Emission){PARTICLE_SAND, 4, at_m, 0.2f, up_m_s, 2, FOAM, 0.9f});
    if (flow > 0.5f && tick->count % 3 == 0)
        particles_emit(particles, (Emission){PARTICLE_PUFF, 1, at_m, 0.3f, up_m_s, 2, FOAM, 1.7f});
}

// The lake boils as it rises, and its stirred water gleams from then on.
static void stir(Particles *particles, const TickContext *tick, uint32_t index) {
    const PartSnapshot *flood = &tick->now->parts[index];
    if (flood->progress == 0 || (!flood->step && tick->count % 4)) return;
    float out_m = rng_between(&particles->rng, 2.5f, GLEAM_M);
    Vec2 way = yaw_to_direction(TAU * rng_unit(&particles->rng));
    Vec3 at_m = vec3_from_map(vec2_add_scaled(snapshot_player(tick->now)->at_m, way, out_m),
                              tick->now->sea_level_m + 0.15f);
    const Cell *cell = level_cell_at(tick->level, vec3_to_map(at_m));
    if (cell_blocks_sight(cell) || cell->floats || cell->floor_m > tick->now->sea_level_m) return;
    particles_emit(particles, (Emission){PARTICLE_SHOCK, 1, at_m, .colour = GLEAM,
                                         .scale = flood->step ? 1.6f : 0.7f});
    if (!flood->step) return;
    particles_emit(particles,
                   (Emission){PARTICLE_SAND, 10, at_m, 0.3f, {0, 3, 0}, 1.5f, FOAM, 1.8f});
    particles_emit(particles, (Emission){PARTICLE_WISP, 4, at_m, 0.5f, {0}, 1, GLEAM, 2});
}

static void draw_waterfall(const DrawContext *context, uint32_t index) {
    Placement lip = lip_of(&context->level->parts.items[index]);
    float flow = flow_of(context->level, context->now, index);
    float whole_s = fall_s(lip, context->now->sea_level_m);
    for (int i = 0; i < (int)(STREAKS * flow); i++) {
        Rng rng = rng_at(i, (int32_t)index, 0);
        float aside_m = FALL_HALF_WIDTH_M * rng_between(&rng, -1, 1);
        float out_m_s = FALL_OUT_M_S * lerp(0.3f, 1, flow) * rng_between(&rng, 0.6f, 1.2f);
        float age_s = whole_s * fmodf(1.2f * context->time_s + rng_unit(&rng), 1);
        Vec3 from_m = fallen_m(lip, aside_m, out_m_s, max_float(age_s - 0.22f, 0));
        Vec3 to_m = fallen_m(lip, aside_m, out_m_s, age_s + 0.06f);
        Vec3 middle_m = vec3_lerp(from_m, to_m, 0.5f), along_m = vec3_sub(to_m, middle_m);
        Vec3 across =
            vec3_normalize(vec3_cross(along_m, vec3_sub(context->scene->camera.at_m, middle_m)));
        // It thins before the eye, so that whoever let it loose can still see.
        float far = smoothstep(0.2f, 1.3f, vec3_distance(middle_m, context->scene->camera.at_m));
        bool foam = i % 3 != 2;
        float half_width_m = foam ? 0.02f + 0.05f * flow : 0.03f + 0.24f * flow;
        sprite_quad(context->scene, SPRITE_PUFF, middle_m, vec3_scale(across, half_width_m),
                    along_m, sprite_paint(foam ? FOAM : WATER, 0.65f * far));
    }
}

// Shots

static Vec3 shot_at_m(const Level *level, const Part *shot, float progress) {
    float range_m = vec2_distance(shot->place.at_m, shot->to_m);
    float end_m = level_afloat_m(level, shot->to_m, 0) + 1;
    return vec3_from_map(vec2_lerp(shot->place.at_m, shot->to_m, progress),
                         lerp(shot->place.base_m, end_m, progress) +
                             4 * SHOT_RISE * range_m * progress * (1 - progress));
}

static void trail(Particles *particles, const TickContext *tick, uint32_t index) {
    Vec3 at_m =
        shot_at_m(tick->level, &tick->level->parts.items[index], tick->now->parts[index].progress);
    if (!tick->before->parts[index].step)
        particles_emit(particles, (Emission){PARTICLE_FLASH, 1, at_m, .colour = FIRE});
    particles_emit(particles, (Emission){PARTICLE_WISP, 2, at_m, 0.1f, {0}, 0.5f, FIRE, 3});
    particles_emit(particles, (Emission){PARTICLE_PUFF, 1, at_m, 0.1f, {0}, 0.4f, SMOKE, 1.3f});
}

// Hoists

static float hoist_foot_m(const Part *hoist, float progress) {
    return hoist->place.base_m - hoist->height_m * (1 - saturate(progress / HOIST_UP));
}

// Water streams off it as it rises, and gold spills as it opens.
static void shed(Particles *particles, const TickContext *tick, uint32_t index) {
    const Part *hoist = &tick->level->parts.items[index];
    float progress = tick->now->parts[index].progress, size_m = hoist->place.scale;
    float surface_m = level_afloat_m(tick->level, hoist->place.at_m, tick->now->sea_level_m);
    Vec3 at_m = vec3_from_map(hoist->place.at_m,
                              max_float(hoist_foot_m(hoist, progress), surface_m) + 0.2f);
    if (progress <= HOIST_UP) {
        bool wet = level_cell_at(tick->level, hoist->place.at_m)->kind == CELL_WATER;
        particles_emit(
            particles,
            (Emission){
                PARTICLE_SAND, 5, at_m, 1.3f * size_m, {0, 1, 0}, 1.5f, wet ? FOAM : SAND, 1.2f});
        return;
    }
    at_m.y += 1.2f * size_m;
    particles_emit(particles, (Emission){PARTICLE_GLITTER, 3, at_m, size_m, {0, 2, 0}, 3, GOLD, 3});
    particles_emit(
        particles,
        (Emission){PARTICLE_DOUBLOON, 1, at_m, 0.6f * size_m, {0, 5, 0}, 3.5f, .scale = 2});
}

static void draw_hoist(const MachineActors *machines, const DrawContext *context, uint32_t index) {
    const Part *hoist = &context->level->parts.items[index];
    const NodeModel *model = machines->models[index];
    PartSnapshot now = part_between(context, index);
    Placement place = hoist->place;
    place.base_m = hoist_foot_m(hoist, now.progress);
    place.yaw_rad += (now.step ? 0.09f : 0.04f) * sinf(1.7f * context->time_s);
    float open = smoothstep(HOIST_UP, 0.95f, now.progress);
    context_add_lit(context, model,
                    (NodeModelPose){.look = {transform_placed(place), .glow = {open},
                                             .shine = 0.15f + 0.25f * open},
                                    .time_s = context->time_s,
                                    .drive = open});
    if (open > 0)
        context_glow(context, (Glow){vec3_from_map(place.at_m, place.base_m + 2 * place.scale),
                                     vec3_scale(GOLD, 2.5f * open), 9});
    place.base_m += model->bounds_m.max.y * place.scale;
    float length_m = hoist->place.base_m + CABLE_M * place.scale - place.base_m;
    mat4s cable = glms_scale(transform_placed(place), (vec3s){{1, length_m / place.scale, 1}});
    context_add_lit(context, machines->cable, (NodeModelPose){.look = {cable}});
}

static void spray_digs(Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        bool done = event->kind == EVENT_PART_ON;
        if (!done && event->kind != EVENT_PART_MOVED) continue;
        const Part *part = &tick->level->parts.items[event->id];
        if (part->kind != PART_DIG) continue;
        Vec3 at_m = vec3_from_map(event->at_m, max_float(part->place.base_m, 0) + 0.7f);
        particles_emit(particles, (Emission){PARTICLE_SAND, 40, at_m, 0.4f, {0, 2, 0}, 2.5f, SAND});
        particles_emit(
            particles,
            (Emission){PARTICLE_PUFF, done ? 8 : 2, at_m, 0.4f, {0, 1, 0}, 2, SAND, 1.5f});
    }
}

static bool is_near(const Snapshot *now, const Part *part) {
    return vec2_distance(snapshot_player(now)->at_m, part->place.at_m) < SEEN_M;
}

void machine_actors_tick(Particles *particles, const TickContext *tick) {
    spray_digs(particles, tick);
    if (tick->now->tick == tick->before->tick) return;
    for (uint32_t i = 0; i < tick->level->parts.count; i++) {
        const Part *part = &tick->level->parts.items[i];
        if (part->kind != PART_MACHINE || !is_near(tick->now, part)) continue;
        if (part->mode == MACHINE_FLOOD) churn(particles, tick, i);
        if (part->mode == MACHINE_FLOOD) stir(particles, tick, i);
        if (part->mode == MACHINE_SHOT && tick->now->parts[i].step) trail(particles, tick, i);
        if (part->mode == MACHINE_HOIST && tick->now->parts[i].step) shed(particles, tick, i);
    }
}

void machine_actors_draw(const MachineActors *machines, const DrawContext *context) {
    for (uint32_t i = 0; i < context->level->parts.count; i++) {
        const Part *part = &context->level->parts.items[i];
        if (!machines->models[i]) continue;
        PartSnapshot now = part_between(context, i);
        if (part->kind == PART_DIG) {
            context_add_lit(
                context, machines->models[i],
                (NodeModelPose){.look = {transform_placed(part->place), .shine = now.on ? 0 : 0.2f},
                                .time_s = context->time_s,
                                .drive = now.progress});
        } else if (part->mode == MACHINE_HOIST) {
            draw_hoist(machines, context, i);
        } else if (now.step) {
            Vec3 at_m = shot_at_m(context->level, part, now.progress);
            context_add_lit(context, machines->models[i],
                            (NodeModelPose){.look = {transform_standing(at_m, 0, 1.5f)}});
            context_glow(context, (Glow){at_m, vec3_scale(FIRE, 3), 8});
        }
    }
}

void machine_actors_draw_water(const DrawContext *context) {
    for (uint32_t i = 0; i < context->level->parts.count; i++) {
        const Part *part = &context->level->parts.items[i];
        if (part_is_machine(part, MACHINE_FLOOD) && is_near(context->now, part))
            draw_waterfall(context, i);
    }
}
