#include "scene/parts/part_actors.h"

#include "base/trig.h"

// Loads, crew, spans and all that works by light have actors of their own.
static bool is_drawn_here(const Part *part) {
    if (part->kind == PART_BARRIER) return !part->spans && part->mode != BARRIER_SPECTRAL;
    return part->kind == PART_MOVER || part->kind == PART_PLATE || part->kind == PART_SOCKET;
}

void part_actors_start(PartActors *parts, const LevelGeometry *geometry) {
    *parts = (PartActors){0};
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        if (part->model[0] && is_drawn_here(part))
            parts->models[i] = assets_node_model(geometry->assets, part->model);
    }
}

PartSnapshot part_between(const DrawContext *context, uint32_t index) {
    PartSnapshot was = context->before->parts[index], now = context->now->parts[index];
    now.progress = lerp(was.progress, now.progress, context->blend);
    now.yaw_rad = was.yaw_rad + angle_wrap(now.yaw_rad - was.yaw_rad) * context->blend;
    if (vec2_distance(was.at_m, now.at_m) < 0.5f)
        now.at_m = vec2_lerp(was.at_m, now.at_m, context->blend);
    return now;
}

void part_actors_draw(const PartActors *parts, const DrawContext *context) {
    for (uint32_t i = 0; i < context->level->parts.count; i++) {
        const Part *part = &context->level->parts.items[i];
        PartSnapshot now = part_between(context, i);
        Placement place = {now.at_m, part->place.base_m, now.yaw_rad, part->place.scale};
        context_add_lit(context, parts->models[i],
                        (NodeModelPose){.look = {transform_placed(place), .glow = {now.on}},
                                        .time_s = context->time_s,
                                        .drive = now.progress});
    }
}
