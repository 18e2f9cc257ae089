#include "scene/light/spectral.h"

#include "sim/lamp_queries.h"

#define FAINTEST 0.13f
#define FAINTEST_DECK 0.34f // it must be seen by lightness alone, on black water
enum { MAX_BAYS = 16 };

static const Vec3 SHEEN = {0.45f, 0.85f, 1};

void spectral_actors_start(SpectralActors *actors, const LevelGeometry *geometry) {
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        bool shown = part_is_spectral(part) && !part->spans && part->model[0];
        actors->models[i] = shown ? assets_node_model(geometry->assets, part->model) : NULL;
    }
}

static Vec3 somewhere_on(const Part *part, Rng *rng) {
    Vec2 front = yaw_to_direction(part->place.yaw_rad);
    Vec2 at_m = vec2_add_scaled(part->place.at_m, vec2_right(front),
                                rng_between(rng, -1, 1) * part->half_size_m.x);
    float depth = rng_between(rng, -1, 1), height_m = rng_between(rng, 0.1f, LEVEL_DOOR_HEIGHT_M);
    if (!part->spans) depth = depth < 0 ? -1.2f : 1.2f;
    return vec3_from_map(vec2_add_scaled(at_m, front, depth * part->half_size_m.y),
                         part->place.base_m + (part->spans ? 0.1f : height_m));
}

// Wisps leak from it all the time, and pour off as it changes.
void spectral_actors_tick(Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->now->part_count; i++) {
        const Part *part = &tick->level->parts.items[i];
        if (!part_is_spectral(part) ||
            vec2_distance(part->place.at_m, snapshot_player(tick->now)->at_m) > 16)
            continue;
        bool changing = tick->now->parts[i].progress != tick->before->parts[i].progress;
        for (int count = changing ? 4 : (tick->count + i) % 8 == 0; count > 0; count--) {
            Vec3 at_m = somewhere_on(part, &particles->rng);
            particles_emit(particles, (Emission){count % 2 ? PARTICLE_WISP : PARTICLE_GLITTER,
                                                 1,
                                                 at_m,
                                                 0,
                                                 {0, changing ? 0.9f : 0.1f, 0},
                                                 changing ? 1.2f : 0.2f,
                                                 SHEEN,
                                                 1.2f});
        }
    }
}

// Two beats and a half a second at its fastest.
static float blink(const DrawContext *context, float warning) {
    if (context->comfort.no_flashes || warning <= 0 || warning >= 1) return warning;
    return 0.5f - 0.5f * cosf(TAU * SPECTRAL_WARNING_S * warning * (1 + 0.75f * warning));
}

static void make_sheer(DrawList *list, uint32_t first, float opacity, float sheen) {
    for (uint32_t i = first; i < list->count; i++) {
        Draw *draw = &list->items[i];
        draw->material = (Material){SHADING_SHEER, draw->material.albedo, .opacity = opacity};
        uint8_t *night = &draw->light.amount[CHANNEL_NIGHT];
        *night = (uint8_t)max_int(*night, pack_light(sheen));
    }
}

void spectral_draw(const DrawContext *context, const NodeModel *model, mat4s transform,
                   float solidity, float warning, bool is_deck) {
    Scene *scene = context->scene;
    Vec3 at_m = transform_point(&transform, (Vec3){0, 0, 0});
    float wave = sinf(1.9f * context->time_s + 1.3f * (at_m.x + at_m.z));
    float ripple = smoothstep(0.5f, 1, wave);
    solidity = lerp(solidity, 0.5f, 0.85f * blink(context, warning));
    uint32_t first_solid = scene->solids.count, first_caster = scene->casters.count;
    float between = 4 * solidity * (1 - solidity);
    NodeModelPose pose = {.look = {transform, .glow = {0.25f + 0.5f * ripple + between}},
                          .time_s = context->time_s};
    context_add_lit(context, model, pose);
    scene->casters.count = first_caster;
    make_sheer(
        &scene->solids, first_solid,
        lerp((is_deck ? FAINTEST_DECK : FAINTEST) + 0.05f * wave, 1.01f - 0.1f * ripple, solidity),
        lerp(2.5f, 0.5f + 0.7f * ripple, solidity) + between);
}

// Its model is one metre wide and one deep, and stands in bays along its front.
static void draw_barrier(const DrawContext *context, const NodeModel *model, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    const PartSnapshot *now = &context->now->parts[index];
    float melted = lerp(context->before->parts[index].progress, now->progress, context->blend);
    int bays = clamp_int((int)(2 * part->half_size_m.x + 0.5f), 1, MAX_BAYS);
    Vec3 front = vec3_from_map(yaw_to_direction(part->place.yaw_rad), 0);
    Vec3 across = vec3_scale((Vec3){front.z, 0, -front.x}, 2 * part->half_size_m.x / (float)bays);
    // It slumps and sways as it goes, like wax.
    float soft = sinf(PI * melted),
          sway = (0.008f + 0.07f * soft) * sinf(context->time_s * (soft > 0.01f ? 9 : 2.3f));
    Vec3 up = vec3_add_scaled((Vec3){0, 1 - 0.22f * soft, 0}, vec3_normalize(across), sway);
    for (int bay = 0; bay < bays; bay++) {
        Vec3 at_m = vec3_add_scaled(vec3_from_map(part->place.at_m, part->place.base_m), across,
                                    (float)bay - (float)(bays - 1) / 2);
        spectral_draw(
            context, model,
            transform_from_axes(at_m, across, up,
                                vec3_scale(front, 2 * max_float(part->half_size_m.y, 0.2f))),
            1 - melted, spectral_warning(now), false);
    }
}

void spectral_actors_draw(const SpectralActors *actors, const DrawContext *context) {
    for (uint32_t i = 0; i < context->now->part_count; i++)
        if (actors->models[i]) draw_barrier(context, actors->models[i], i);
}
