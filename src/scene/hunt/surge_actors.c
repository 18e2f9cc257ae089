#include "scene/hunt/surge_actors.h"

#include "base/trig.h"
#include "scene/parts/part_actors.h"

#define RUN_UP_M 22.0f
#define RUN_OUT_M 7.0f
// Of the model.
#define WIDTH_M 20.0f
#define CREST_M 4.6f
#define LIP_M 2.4f

static const Vec3 FOAM = {0.9f, 0.97f, 1};

typedef struct {
    Vec2 at_m;
    float height, length; // as shares of the model's
    float spent;          // 0 until it breaks
} Wave;

static Wave wave_at(const Part *part, float progress) {
    float come = saturate(progress / SURGE_BREAKS_AT);
    float spent = saturate((progress - SURGE_BREAKS_AT) / (1 - SURGE_BREAKS_AT));
    float ahead_m = RUN_UP_M * (come - 1) + RUN_OUT_M * spent * (2 - spent) - LIP_M;
    float fallen = smoothstep(0, 0.45f, spent);
    return (Wave){vec2_add_scaled(part->place.at_m, yaw_to_direction(part->place.yaw_rad), ahead_m),
                  part->place.scale * smoothstep(-0.1f, 0.7f, come) * lerp(1, 0.15f, fallen) *
                      smoothstep(0.85f, 0.4f, spent),
                  part->place.scale * (1 + 0.7f * fallen), spent};
}

static bool is_under_way(const Part *part, PartSnapshot now) {
    return part->kind == PART_SURGE && now.progress > 0 && now.progress < 1;
}

void surge_actors_start(SurgeActors *actors, const LevelGeometry *geometry) {
    actors->model = level_find_part(geometry->level, PART_SURGE, 0) >= 0
                        ? assets_node_model(geometry->assets, "great_wave")
                        : NULL;
}

// Spray streams off the crest, and leaps from the foot as the crest comes down.
static void throw_spray(Particles *particles, const Part *part, Wave wave, float sea_m) {
    Vec2 way = yaw_to_direction(part->place.yaw_rad);
    float crash = wave.spent > 0 ? smoothstep(0.6f, 0.1f, wave.spent) : 0;
    for (int i = 0; i < (crash > 0 ? 3 : 1); i++) {
        float along = rng_between(&particles->rng, -0.85f, 0.85f);
        Vec2 at_m = vec2_add_scaled(wave.at_m, vec2_right(way), along * part->half_size_m.x);
        at_m = vec2_add_scaled(at_m, way, LIP_M * wave.length * (i > 0 ? 1.2f : 0.6f));
        float crest_m = CREST_M * wave.height * (1 - 0.6f * along * along);
        Vec3 from_m = vec3_from_map(at_m, sea_m + (i > 0 ? 0.3f : crest_m));
        Vec3 velocity_m_s = vec3_from_map(vec2_scale(way, 5), 1.5f + 6 * crash);
        particles_emit(particles,
                       (Emission){PARTICLE_SAND, 4, from_m, 0.5f, velocity_m_s, 2, FOAM, 3.5f});
        if (i != 1)
            particles_emit(particles, (Emission){PARTICLE_PUFF, 1, from_m, 0.4f, velocity_m_s, 1.5f,
                                                 FOAM, 2.5f + 2 * crash});
    }
}

void surge_actors_tick(Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->now->part_count && tick->now->tick != tick->before->tick; i++) {
        const Part *part = &tick->level->parts.items[i];
        if (is_under_way(part, tick->now->parts[i]))
            throw_spray(particles, part, wave_at(part, tick->now->parts[i].progress),
                        tick->now->sea_level_m);
    }
}

void surge_actors_draw(const SurgeActors *actors, const DrawContext *context) {
    for (uint32_t i = 0; actors->model && i < context->now->part_count; i++) {
        const Part *part = &context->level->parts.items[i];
        if (!is_under_way(part, context->now->parts[i])) continue;
        Wave wave = wave_at(part, part_between(context, i).progress);
        float sea_m = context->now->sea_level_m - 0.5f * smoothstep(0.3f, 0.8f, wave.spent);
        mat4s transform =
            transform_standing(vec3_from_map(wave.at_m, sea_m), part->place.yaw_rad, 1);
        vec3s size = {
            {2 * part->half_size_m.x / WIDTH_M, max_float(wave.height, 0.01f), wave.length}};
        context_add_lit(context, actors->model,
                        (NodeModelPose){.look = {glms_scale(transform, size), .glow = {1, 1, 1}},
                                        .time_s = context->time_s});
    }
}
