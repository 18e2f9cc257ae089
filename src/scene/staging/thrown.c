#include "scene/staging/flights.h"

#include "base/trig.h"
#include "scene/effects/sprites.h"

#define SCATTER_M 0.9f // of those that follow the first, at the end

static const Vec3 MIST = {0.45f, 1, 0.8f}, DUST = {0.66f, 0.62f, 0.58f},
                  PAPER = {0.95f, 0.9f, 0.75f};

static Vec3 place_m(Flyer flyer) {
    float way = saturate(flyer_progress(flyer));
    Vec2 aside_m =
        vec2_scale(yaw_to_direction(2.4f * (float)flyer.copy), flyer.copy ? SCATTER_M * way : 0);
    return vec3_add(flight_place_m(flyer.event, way), vec3_from_map(aside_m, 0));
}

float thrown_tick(Flyer flyer, Particles *particles, const TickContext *tick) {
    Vec3 at_m = place_m(flyer);
    bool leaves = flyer_reaches(flyer, 0), lands = flyer_reaches(flyer, 1);
    particles_emit(particles, (Emission){PARTICLE_WISP, flyer.copy ? 1 : 2, at_m, 0.12f,
                                         .burst_m_s = 0.3f, MIST});
    if (!leaves && !lands) return 0;
    particles_emit(particles, (Emission){PARTICLE_PUFF, 7, at_m, 0.2f, .burst_m_s = 3, DUST});
    if (flyer.copy) return 0;
    particles_emit(particles, (Emission){PARTICLE_RING, 1, at_m, .colour = vec3_scale(MIST, 0.7f),
                                         .scale = 0.7f});
    particles_emit(particles, (Emission){PARTICLE_SPARK, 22, at_m, 0.1f, {0, 1.5f, 0}, 4, PAPER});
    return 0.7f *
           smoothstep(10, 2, vec2_distance(vec3_to_map(at_m), snapshot_player(tick->now)->at_m));
}

// It tumbles a whole number of times, and so lands the right way up.
void thrown_draw(Flyer flyer, const NodeModel *model, const DrawContext *context) {
    const LevelEvent *event = flyer.event;
    Vec3 at_m = place_m(flyer);
    float way = flyer_progress(flyer), scale = event->flight.scale;
    float yaw_rad = direction_to_yaw(vec2_sub(event->flight.to_m, event->at_m)) + (float)flyer.copy;
    float turns = event->flight.rise_m > 0 ? ceilf(event->duration_s / 1.5f) : 0;
    mat4s transform = transform_turned(
        transform_standing(at_m, yaw_rad, scale * lerp(0.4f, 1, saturate(8 * flyer.age_s))),
        box3_centre(model->bounds_m), (Vec3){1, 0, 0}, TAU * turns * way);
    context_add_lit(context, model,
                    (NodeModelPose){.look = {transform, .glow = {1, 1, 1}, .shine = 0.35f},
                                    .time_s = context->time_s});
    if (flyer.copy) return;
    Vec3 middle_m = transform_point(&transform, box3_centre(model->bounds_m));
    sprite_facing_eye(context->scene, SPRITE_GLOW, middle_m, 0.55f * scale, 0,
                      sprite_light(MIST, 0.3f));
    context_glow(context,
                 (Glow){vec3_add(middle_m, (Vec3){0, 0.4f, 0}), vec3_scale(MIST, 0.6f), 3.5f});
}
