#include "scene/effects/particles.h"

#include "base/trig.h"
#include "scene/effects/sprites.h"

typedef struct {
    Sprite sprite;
    const char *model;
    float life_s, radius_m, mass_kg;
    float gravity_m_s2; // upward
    float drag_kg_s;
    float growth;  // its size at the end, as a share of that at the start
    float opacity; // 0 for one that is light and not matter
    bool lands;
} KindInfo;

static const KindInfo KINDS[PARTICLE_KIND_COUNT] = {
    [PARTICLE_FRAGMENT] = {SPRITE_SHARD, NULL, 1.3f, 0.075f, 0.02f, 4.5f, 0.075f, 0.2f},
    [PARTICLE_WISP] = {SPRITE_GLOW, NULL, 1.1f, 0.075f, 0.01f, 0.7f, 0.02f, 0.3f},
    [PARTICLE_SPARK] = {SPRITE_STAR, NULL, 0.4f, 0.06f, 0.005f, -3, 0.01f, 0.2f},
    [PARTICLE_GLITTER] = {SPRITE_STAR, NULL, 1, 0.04f, 0.005f, 0.4f, 0.016f, 0.2f},
    [PARTICLE_FLASH] = {SPRITE_GLOW, NULL, 0.35f, 1.3f, 1, 0, 0, 1.6f},
    [PARTICLE_RING] = {SPRITE_RING, NULL, 0.4f, 0.3f, 1, 0, 0, 6},
    [PARTICLE_SAND] = {SPRITE_CLOD, NULL, 0.95f, 0.019f, 0.02f, -9.8f, 0.006f, 0.8f, 1, true},
    [PARTICLE_PUFF] = {SPRITE_PUFF, NULL, 0.8f, 0.17f, 0.01f, -0.3f, 0.04f, 2.6f, 0.3f},
    [PARTICLE_SHOCK] = {SPRITE_RING, NULL, 0.55f, 0.3f, 1, 0, 0, 4.5f},
    [PARTICLE_PAPER] = {SPRITE_SQUARE, NULL, 2.6f, 0.085f, 0.005f, -3.2f, 0.014f, 1, 1, true},
    [PARTICLE_SPLINTER] = {SPRITE_SHARD, NULL, 1.3f, 0.07f, 0.05f, -9.8f, 0.02f, 1, 1, true},
    [PARTICLE_BOOK] = {.model = "book", 7, 0.75f, 0.6f, -6, 0.25f, .lands = true},
    [PARTICLE_CRAB] = {.model = "crab", 5, 1, 0.3f, -9.8f, 0.02f, .lands = true},
    [PARTICLE_BOOT] = {.model = "boot", 25, 1, 0.8f, -9.8f, 0.1f, .lands = true},
    [PARTICLE_SHELL] = {.model = "shell", 25, 1, 0.2f, -9.8f, 0.03f, .lands = true},
    [PARTICLE_CARD] = {.model = "spilt_card", 4, 1, 0.01f, -3.5f, 0.022f, .lands = true},
    [PARTICLE_LEAF] = {.model = "spilt_leaf", 3, 1, 0.01f, -3, 0.025f, .lands = true},
    [PARTICLE_COIN] = {.model = "spilt_coin", 0.9f, 1, 0.02f, -9.8f, 0.004f, .lands = true},
    [PARTICLE_COCONUT] = {.model = "coconut", 25, 1, 1, -9.8f, 0.1f, .lands = true},
    [PARTICLE_NOTE] = {.model = "music_note", 1.6f, 1, 0.02f, 0.8f, 0.03f},
    [PARTICLE_BAT] = {.model = "bat", 1.5f, 1, 0.05f, 1.5f, 0.02f},
    [PARTICLE_DOUBLOON] = {.model = "spilt_coin", 6, 1, 0.03f, -9.8f, 0.004f, .lands = true},
};

void particles_start(Particles *particles, const LevelGeometry *geometry) {
    particles->rng = (Rng){71};
    particles->count = 0;
    particles->held = false;
    for (int kind = 0; kind < PARTICLE_KIND_COUNT; kind++)
        if (KINDS[kind].model)
            particles->models[kind] = assets_node_model(geometry->assets, KINDS[kind].model);
}

static Vec3 random_in_ball(Rng *rng) {
    Vec3 point;
    do {
        point.x = rng_between(rng, -1, 1);
        point.y = rng_between(rng, -1, 1);
        point.z = rng_between(rng, -1, 1);
    } while (vec3_dot(point, point) > 1);
    return point;
}

void particles_emit(Particles *particles, Emission emission) {
    const KindInfo *kind = &KINDS[emission.kind];
    Rng *rng = &particles->rng;
    for (int i = 0; i < emission.count && particles->count < MAX_PARTICLES; i++) {
        Particle *particle = &particles->items[particles->count++];
        float size = emission.count > 1 && !kind->model ? rng_between(rng, 0.5f, 1.5f) : 1;
        *particle = (Particle){.kind = emission.kind,
                               .colour = emission.colour,
                               .mass_kg = kind->mass_kg * size,
                               .radius_m = kind->radius_m * size *
                                           (emission.scale > 0 ? emission.scale : 1)};
        particle->at_m = vec3_add_scaled(emission.at_m, random_in_ball(rng), emission.spread_m);
        particle->velocity_m_s =
            vec3_add_scaled(emission.velocity_m_s, random_in_ball(rng), emission.burst_m_s);
        particle->turn_rad = rng_between(rng, 0, TAU);
        particle->turn_rad_s = rng_between(rng, -7, 7);
        float life_s = kind->life_s * rng_between(rng, 0.75f, 1.25f);
        particle->life = timer_started(SECONDS_TO_TICKS(life_s));
    }
}

static Vec3 total_force_n(const Particle *particle) {
    const KindInfo *kind = &KINDS[particle->kind];
    Vec3 weight = {0, particle->mass_kg * kind->gravity_m_s2, 0};
    Vec3 drag = vec3_scale(particle->velocity_m_s, -kind->drag_kg_s);
    Vec3 swirl = vec3_scale(vec3_cross((Vec3){0, 1, 0}, particle->velocity_m_s),
                            kind->gravity_m_s2 > 0 ? 0.03f : 0);
    return vec3_add(vec3_add(weight, drag), swirl);
}

static void land(Particle *particle, const LevelGeometry *geometry, Vec3 from_m) {
    if (cell_blocks_sight(level_cell_at(geometry->level, vec3_to_map(particle->at_m))) &&
        !cell_blocks_sight(level_cell_at(geometry->level, vec3_to_map(from_m)))) {
        particle->at_m = from_m;
        particle->velocity_m_s = vec3_mul(particle->velocity_m_s, (Vec3){-0.3f, 1, -0.3f});
    }
    float ground_m = dug_ground_m(geometry, vec3_to_map(particle->at_m)) + 0.02f;
    if (particle->at_m.y > ground_m) return;
    particle->at_m.y = ground_m;
    // A crab keeps its speed, and runs for it.
    float slide = particle->kind == PARTICLE_CRAB ? 1 : 0.55f;
    particle->velocity_m_s = vec3_mul(particle->velocity_m_s, (Vec3){slide, -0.25f, slide});
    particle->turn_rad_s *= 0.5f;
}

void particles_tick(Particles *particles, const LevelGeometry *geometry) {
    if (particles->held) return;
    for (uint32_t i = particles->count; i-- > 0;) {
        Particle *particle = &particles->items[i];
        if (timer_tick(&particle->life)) {
            *particle = particles->items[--particles->count];
            continue;
        }
        Vec3 from_m = particle->at_m;
        particle->velocity_m_s = vec3_add_scaled(particle->velocity_m_s, total_force_n(particle),
                                                 TICK_S / particle->mass_kg);
        particle->at_m = vec3_add_scaled(particle->at_m, particle->velocity_m_s, TICK_S);
        particle->turn_rad += particle->turn_rad_s * TICK_S;
        if (KINDS[particle->kind].lands) land(particle, geometry, from_m);
    }
}

static void draw_model(const Particles *particles, const DrawContext *context,
                       const Particle *particle, Vec3 at_m) {
    float shrink = saturate(particle->life.left_ticks / 20.0f);
    float aloft =
        saturate(3 * (at_m.y - dug_ground_m(context->geometry, vec3_to_map(at_m)) - 0.03f));
    // A crab goes sideways.
    float yaw_rad = particle->kind == PARTICLE_CRAB
                        ? atan2f(particle->velocity_m_s.x, -particle->velocity_m_s.z)
                        : particle->turn_rad;
    // What flies by itself stays upright and faces the eye, or it would be lost edge-on.
    bool flies = KINDS[particle->kind].gravity_m_s2 > 0;
    if (flies) {
        yaw_rad = direction_to_yaw(vec3_to_map(vec3_sub(context->scene->camera.at_m, at_m)));
        aloft = 0.3f;
    }
    mat4s transform =
        transform_standing(at_m, yaw_rad, particle->radius_m * max_float(shrink, 0.01f));
    context_add_lit(
        context, particles->models[particle->kind],
        (NodeModelPose){
            .look = {glms_rotate_x(transform, aloft * 1.2f * sinf(particle->turn_rad * 1.7f)),
                     .glow = {1}, .shine = 0.15f},
            .time_s = flies ? context->time_s + particle->turn_rad_s
                            : 4 * context->time_s * (particle->kind == PARTICLE_CRAB)});
}

static void draw_sprite(Scene *scene, const Particle *particle, Vec3 at_m, float radius_m,
                        float turn_rad, Rgba8 colour) {
    Sprite sprite = KINDS[particle->kind].sprite;
    if (particle->kind == PARTICLE_SHOCK) {
        sprite_lying(scene, sprite, at_m, radius_m, colour);
    } else if (particle->kind == PARTICLE_PAPER) {
        // A leaf tumbles, and lies flat once it has stopped turning.
        radius_m *= smoothstep(0.6f, 2.2f, vec3_distance(at_m, scene->camera.at_m));
        Vec2 along = yaw_to_direction(turn_rad);
        float tilt_rad = saturate(fabsf(particle->turn_rad_s)) * 1.4f * sinf(1.7f * turn_rad);
        Vec3 across = vec3_from_map(vec2_scale(vec2_right(along), cosf(tilt_rad)), sinf(tilt_rad));
        sprite_quad(scene, sprite, at_m, vec3_scale(across, 0.75f * radius_m),
                    vec3_from_map(vec2_scale(along, radius_m), 0), colour);
    } else {
        sprite_facing_eye(scene, sprite, at_m, radius_m, turn_rad, colour);
    }
}

void particles_draw(const Particles *particles, const DrawContext *context) {
    float back_s = particles->held ? 0 : (context->blend - 1) * TICK_S;
    for (const Particle *particle = particles->items;
         particle < particles->items + particles->count; particle++) {
        const KindInfo *kind = &KINDS[particle->kind];
        Vec3 at_m = vec3_add_scaled(particle->at_m, particle->velocity_m_s, back_s);
        if (kind->model) {
            draw_model(particles, context, particle, at_m);
            continue;
        }
        float age = timer_progress(particle->life), fade = 1 - age * age;
        if (kind->growth > 1) fade = (1 - age) * (1 - age);
        // Whatever drifts into the eye would fill the screen.
        fade *= smoothstep(0.25f, 0.7f, vec3_distance(at_m, context->scene->camera.at_m));
        Rgba8 colour = sprite_light(particle->colour, fade);
        if (kind->opacity > 0) {
            Vec3 light = context_light_colour(
                context, lighting_fill(&context->geometry->lighting, vec3_to_map(at_m)));
            float lit =
                min_float(sqrtf(0.42f + 3 * light.y + 1.3f * context_spotlit(context, at_m)), 1);
            colour = sprite_paint(
                vec3_scale(particle->colour, lit * (0.8f + 0.2f * sinf(particle->mass_kg * 9000))),
                kind->opacity * fade);
        }
        draw_sprite(context->scene, particle, at_m,
                    particle->radius_m * lerp(1, kind->growth, age * (2 - age)),
                    particle->turn_rad + particle->turn_rad_s * back_s, colour);
        if (particle->kind == PARTICLE_FLASH)
            context_glow(context, (Glow){at_m, vec3_scale(particle->colour, 1.6f * fade),
                                         4 * particle->radius_m});
    }
}
