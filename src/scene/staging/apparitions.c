// An apparition is paler than a ghost, and has no glow on the floor: it must not be taken for
// something to fight.
#include "scene/staging/flights.h"

#include "base/trig.h"
#include "level/staging.h"
#include "scene/actors/animator.h"
#include "scene/actors/ghost_looks.h"
#include "scene/effects/sprites.h"

#define FADE_S 0.3f
#define NEAREST_M 1.1f // it melts before it can fill the screen

typedef struct {
    float way;    // along its flight
    float facing; // 0 along its flight, to 1 at the player
    bool going_back;
    float hop_m, stretch, swell;
    Clip clip;
    float phase;
} Acting;

static float share(float from, float to, float value) {
    return saturate((value - from) / (to - from));
}

static Acting glide(float progress, float age_s) {
    return (Acting){progress, 0.6f * sinf(PI * share(0.3f, 0.8f, progress)), .clip = CLIP_MOVE,
                    .phase = 1.2f * age_s};
}

// It tiptoes out, turns its head, leaps out of its skin, and is gone.
static Acting peek(float progress, float age_s) {
    if (progress < PEEK_STARTS)
        return (Acting){smoothstep(0, PEEK_ARRIVES, progress),
                        smoothstep(PEEK_ARRIVES, PEEK_STARTS - 0.1f, progress),
                        .hop_m = progress < PEEK_ARRIVES ? 0.08f * fabsf(sinf(9 * age_s)) : 0,
                        .clip = CLIP_IDLE, .phase = 0.6f * age_s};
    float leap = sinf(PI * sqrtf(share(PEEK_STARTS, PEEK_BOLTS, progress)));
    if (progress < PEEK_BOLTS)
        return (Acting){1,
                        1,
                        .hop_m = 0.45f * leap,
                        .stretch = 0.3f * leap,
                        .clip = CLIP_HURT,
                        .phase = 2.5f * age_s};
    float fled = share(PEEK_BOLTS, 1, progress);
    return (Acting){1 - fled * fled,          1 - saturate(4 * fled), true,
                    .stretch = -0.15f * fled, .clip = CLIP_MOVE,      .phase = 4 * age_s};
}

static Acting boo(float progress) {
    float reared = share(0, BOO_RUSHES, progress), rushed = share(BOO_RUSHES, 1, progress);
    if (progress < BOO_RUSHES)
        return (Acting){0, 1, .hop_m = -0.9f * (1 - reared) * (1 - reared), .clip = CLIP_WINDUP,
                        .phase = reared};
    return (Acting){1 - (1 - rushed) * (1 - rushed), 1, .swell = 0.3f * rushed, .clip = CLIP_ATTACK,
                    .phase = 0.5f * rushed};
}

static Acting acting_of(Flyer flyer) {
    float progress = saturate(flyer_progress(flyer));
    switch (flyer.event->flight.mode) {
    case APPARITION_PEEK: return peek(progress, flyer.age_s);
    case APPARITION_BOO: return boo(progress);
    default: return glide(progress, flyer.age_s);
    }
}

static Vec3 paled(Vec3 hue) { return vec3_lerp(hue, (Vec3){0.8f, 0.9f, 1}, 0.6f); }

static Vec3 heart_m(const LevelEvent *event, Acting acting) {
    Vec3 at_m = flight_place_m(event, acting.way);
    at_m.y += acting.hop_m + ghost_heart_m(event->ghost_kind) * event->flight.scale;
    return at_m;
}

float apparition_tick(Flyer flyer, Particles *particles, const TickContext *tick) {
    const LevelEvent *event = flyer.event;
    Vec3 at_m = heart_m(event, acting_of(flyer)), hue = paled(ghost_screen_hue(event->ghost_kind));
    ApparitionMode mode = event->flight.mode;
    int wisps = flyer_reaches(flyer, 1) ? 30 : tick->count % 3 == 0;
    particles_emit(particles, (Emission){PARTICLE_WISP, wisps, at_m, 0.45f,
                                         .burst_m_s = wisps > 1 ? 2.5f : 0.3f, hue});
    if (mode == APPARITION_PEEK && flyer_reaches(flyer, PEEK_STARTS))
        particles_emit(particles, (Emission){PARTICLE_SPARK,
                                             14,
                                             vec3_add(at_m, (Vec3){0, 0.7f, 0}),
                                             0.2f,
                                             {0, 2, 0},
                                             3,
                                             hue,
                                             1.5f});
    return mode == APPARITION_BOO && flyer_reaches(flyer, BOO_RUSHES) ? 0.9f : 0;
}

void apparition_draw(Flyer flyer, const GhostModel *figure, const DrawContext *context) {
    const LevelEvent *event = flyer.event;
    Scene *scene = context->scene;
    Acting acting = acting_of(flyer);
    // A player who has turned the shaking down is not rushed at either.
    if (event->flight.mode == APPARITION_BOO) acting.way *= lerp(0.3f, 1, context->comfort.shake);
    Vec3 at_m = flight_place_m(event, acting.way), middle_m = heart_m(event, acting);
    at_m.y += acting.hop_m;
    Vec2 to_eye_m = vec3_to_map(vec3_sub(scene->camera.at_m, at_m)),
         way_m = vec2_sub(event->flight.to_m, event->at_m);
    float yaw_rad = direction_to_yaw(vec2_length(way_m) > 0.01f ? way_m : to_eye_m) +
                    (acting.going_back ? PI : 0);
    float presence =
        smoothstep(0, FADE_S, min_float(flyer.age_s, event->duration_s - flyer.age_s)) *
        smoothstep(NEAREST_M / 2, NEAREST_M, vec2_length(to_eye_m));
    GhostDraw draw = {.hue = paled(ghost_hue(event->ghost_kind)),
                      .opacity = (event->flight.mode == APPARITION_BOO ? 0.9f : 0.6f) * presence};
    context_glow(context, (Glow){middle_m, vec3_scale(draw.hue, 0.5f * presence),
                                 3.5f * event->flight.scale});
    float scale = event->flight.scale * (1 + acting.swell), thin = 1 - acting.stretch / 2;
    Vec3 reach_m = {2 * scale, 3 * scale, 2 * scale};
    if (!context_sees(context, (Box3){vec3_sub(middle_m, reach_m), vec3_add(middle_m, reach_m)}))
        return;
    draw.transform =
        glms_scale(transform_standing(
                       at_m, angle_lerp(yaw_rad, direction_to_yaw(to_eye_m), acting.facing), scale),
                   (vec3s){{thin, 1 + acting.stretch, thin}});
    draw.transform = glms_mat4_mul(draw.transform, figure->fit);
    morph_model_pose(figure->model, acting.clip, acting.phase, &draw);
    scene_add_morph_model(scene, &draw);
    sprite_facing_eye(scene, SPRITE_GLOW, middle_m, 1.2f * scale, 0,
                      sprite_light(draw.hue, 0.18f * presence));
}
