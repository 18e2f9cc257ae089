#include "scene/parts/gate_pips.h"

#include "scene/effects/sprites.h"

#define PIP_SPACING_M 0.28f
enum { REFUSAL_TICKS = 40 };

static const Vec3 GOLD = {1, 0.8f, 0.35f}, SMOKE = {0.25f, 0.22f, 0.25f};

Vec3 gate_pip_m(const Part *gate, int number) {
    mat4s transform = transform_placed(gate->place);
    float along = (float)number - (float)(gate_input_count(gate) - 1) / 2;
    return transform_point(&transform, (Vec3){along * PIP_SPACING_M, 0, 0});
}

void gate_pips_start(GatePips *pips, const LevelGeometry *geometry) {
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        if (part->kind == PART_GATE && part->model[0])
            pips->models[i] = assets_node_model(geometry->assets, part->model);
    }
}

void gate_pips_tick(GatePips *pips, Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->level->parts.count; i++) timer_tick(&pips->refusal[i]);
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        bool solved = event->kind == EVENT_PUZZLE_SOLVED;
        if ((!solved && event->kind != EVENT_PART_REFUSED) || event->id >= LEVEL_MAX_PARTS ||
            !pips->models[event->id])
            continue;
        const Part *gate = &tick->level->parts.items[event->id];
        if (!solved) pips->refusal[event->id] = timer_started(REFUSAL_TICKS);
        for (int pip = 0; pip < gate_input_count(gate); pip++) {
            Vec3 at_m = gate_pip_m(gate, pip);
            particles_emit(particles,
                           solved ? (Emission){PARTICLE_GLITTER, 14, at_m, 0.1f, {0}, 3, GOLD, 1.4f}
                                  : (Emission){PARTICLE_PUFF, 3, at_m, 0.05f, {0}, 0.8f, SMOKE});
        }
    }
}

static void draw_gate(const GatePips *pips, const DrawContext *context, uint32_t index) {
    const Part *gate = &context->level->parts.items[index];
    const PartSnapshot *now = &context->now->parts[index];
    int count = gate_input_count(gate), lit = clamp_int(now->step, 0, count);
    float refusal = 1 - timer_progress(pips->refusal[index]);
    for (int pip = 0; pip < count; pip++) {
        Vec3 at_m = gate_pip_m(gate, pip);
        at_m.y += 0.03f * refusal * sinf(30 * refusal + 2 * (float)pip);
        mat4s transform = transform_standing(at_m, gate->place.yaw_rad, gate->place.scale);
        context_add_lit(context, pips->models[index],
                        (NodeModelPose){.look = {transform, .glow = {pip < lit}, .shine = 0.3f}});
        if (pip >= lit) continue;
        Vec3 to_eye = vec3_normalize(vec3_sub(context->scene->camera.at_m, at_m));
        sprite_halo(context->scene, at_m, 0.35f, sprite_light(GOLD, 0.4f));
        sprite_facing_eye(context->scene, SPRITE_STAR, vec3_add_scaled(at_m, to_eye, 0.2f), 0.15f,
                          0.6f * context->time_s + (float)pip, sprite_light(GOLD, 0.9f));
    }
}

void gate_pips_draw(const GatePips *pips, const DrawContext *context) {
    for (uint32_t i = 0; i < context->level->parts.count; i++)
        if (pips->models[i]) draw_gate(pips, context, i);
}
