#include "scene/hunt/chest_actors.h"

#include "base/trig.h"
#include "scene/effects/sprites.h"

enum { FLIGHT_TICKS = 27, HOP_TICKS = FLIGHT_TICKS + 20 };
#define SUNK_M 0.8f   // of its foot below the undug sand
#define HEAVED_M 0.3f // and just before it comes free
#define RIM_M 0.42f   // above its foot

static const Vec3 GOLD = {1, 0.76f, 0.3f}, SAND = {0.95f, 0.82f, 0.68f};

void chest_actors_start(ChestActors *chests, const LevelGeometry *geometry) {
    *chests = (ChestActors){0};
    if (level_find_thing(geometry->level, THING_TREASURE))
        chests->model = assets_node_model(geometry->assets, "treasure_chest");
}

// A ring of it, thrown outward.
static void shed_sand(Particles *particles, Vec3 at_m, int count, float speed_m_s) {
    for (int i = 0; i < 8; i++) {
        Vec3 out = vec3_from_map(yaw_to_direction(TAU * (float)i / 8), 0);
        Vec3 from_m = vec3_add_scaled(at_m, out, 0.45f);
        Vec3 velocity_m_s = vec3_scale(vec3_add(out, (Vec3){0, 1.4f, 0}), speed_m_s);
        particles_emit(particles, (Emission){PARTICLE_SAND, count, from_m, 0.15f, velocity_m_s,
                                             speed_m_s, SAND});
        particles_emit(particles, (Emission){PARTICLE_PUFF, count / 10, from_m, 0.1f,
                                             vec3_scale(out, speed_m_s), 0.5f, SAND});
    }
}

static void answer(ChestActors *chests, Particles *particles, const TickContext *tick,
                   const Event *event) {
    Vec3 at_m = vec3_from_map(event->at_m, level_ground_m(tick->level, event->at_m));
    Vec3 rim_m = {at_m.x, at_m.y + RIM_M, at_m.z};
    switch (event->kind) {
    case EVENT_CHEST_STRUCK:
        particles_emit(particles,
                       (Emission){PARTICLE_SPARK, 26, at_m, 0.1f, {0, 2, 0}, 3.5f, GOLD});
        break;
    case EVENT_CHEST_TUGGED:
        at_m.y -= 0.3f;
        shed_sand(particles, at_m, 7 + 3 * event->value, 1.1f);
        break;
    case EVENT_CHEST_HEAVED:
        chests->hops[event->id] = timer_started(HOP_TICKS);
        chests->hopped_from[event->id] = tick->before->things[event->id];
        shed_sand(particles, vec3_from_map(chests->hopped_from[event->id].at_m, at_m.y - 0.2f), 16,
                  1.9f);
        break;
    case EVENT_CHEST_OPENED:
        particles_emit(particles, (Emission){PARTICLE_FLASH, 1, rim_m,
                                             .colour = vec3_scale(GOLD, 0.4f), .scale = 0.7f});
        particles_emit(particles,
                       (Emission){PARTICLE_RING, 1, rim_m, .colour = GOLD, .scale = 0.7f});
        break;
    default: break;
    }
}

void chest_actors_tick(ChestActors *chests, Particles *particles, const TickContext *tick) {
    if (!chests->model) return;
    for (uint32_t i = 0; i < tick->now->thing_count; i++) {
        const ThingSnapshot *now = &tick->now->things[i];
        if (!now->chest) continue;
        Vec3 at_m = vec3_from_map(now->at_m, level_ground_m(tick->level, now->at_m));
        timer_tick(&chests->hops[i]);
        if (chests->hops[i].left_ticks == HOP_TICKS - FLIGHT_TICKS)
            shed_sand(particles, at_m, 12, 1.3f);
        if (now->state != THING_RISING || now->progress == tick->before->things[i].progress)
            continue;
        at_m.y += RIM_M;
        particles_emit(particles,
                       (Emission){PARTICLE_GLITTER, 1, at_m, 0.35f, {0, 2.2f, 0}, 1, GOLD});
        if (now->progress < 0.45f)
            particles_emit(particles,
                           (Emission){PARTICLE_DOUBLOON, 1, at_m, 0.15f, {0, 3.9f, 0}, 1.7f});
    }
    for (uint32_t i = 0; i < tick->events->count; i++)
        answer(chests, particles, tick, &tick->events->items[i]);
}

typedef struct {
    Vec3 at_m;
    float yaw_rad, pitch_rad, roll_rad;
    float squash; // 0 at rest
    float lid;    // 0 shut to 1 thrown back
    float light;  // that comes from inside
} ChestPose;

// Each tug jerks it up on one side, and it slips a little back.
static void pose_sunk(ChestPose *pose, float progress) {
    float tugs = progress * CHEST_TUGS, done = floorf(tugs), within = tugs - done;
    float jerk = smoothstep(0.05f, 0.35f, within), strain = jerk * smoothstep(1, 0.5f, within);
    pose->at_m.y += lerp(-SUNK_M, -HEAVED_M, (done + jerk) / CHEST_TUGS) + 0.09f * strain;
    pose->pitch_rad = -0.15f - 0.16f * strain;
    pose->roll_rad = 0.14f + ((int)done % 2 ? 0.2f : -0.3f) * strain;
}

static void pose_hop(ChestPose *pose, const ThingSnapshot *from, float ticks) {
    float flown = saturate(ticks / FLIGHT_TICKS);
    pose->at_m = vec3_lerp(vec3_from_map(from->at_m, pose->at_m.y - HEAVED_M), pose->at_m, flown);
    pose->at_m.y += 3 * flown * (1 - flown);
    pose->yaw_rad = angle_lerp(from->yaw_rad, pose->yaw_rad, flown);
    pose->pitch_rad = -0.15f * (1 - flown) + 0.35f * sinf(PI * flown);
    pose->roll_rad = 0.14f * (1 - flown);
    float landed = saturate((ticks - FLIGHT_TICKS) / (HOP_TICKS - FLIGHT_TICKS));
    float wobble = (1 - landed) * (1 - landed) * sinf(3 * PI * landed);
    pose->squash = 0.3f * wobble - 0.12f * sinf(PI * flown);
    pose->lid = 0.25f * fabsf(wobble);
    pose->light = 2 * pose->lid;
}

static ChestPose pose_of(const ChestActors *chests, const DrawContext *context, uint32_t index) {
    const ThingSnapshot *was = &context->before->things[index], *now = &context->now->things[index];
    float progress = was->state == now->state ? lerp(was->progress, now->progress, context->blend)
                                              : now->progress;
    ChestPose pose = {vec3_from_map(now->at_m, level_ground_m(context->level, now->at_m) - 0.02f),
                      now->yaw_rad};
    Timer hop = chests->hops[index];
    if (now->state == THING_CHEST_SUNK) {
        pose_sunk(&pose, progress);
    } else if (now->state == THING_CHEST_SHUT) {
        if (!timer_done(hop))
            pose_hop(&pose, &chests->hopped_from[index],
                     (float)(hop.total_ticks - hop.left_ticks) + context->blend);
        // Left alone, it lifts its lid a crack now and then.
        float peek = timer_done(hop) ? smoothstep(0.7f, 1, sinf(3 * context->time_s)) : 0;
        pose.lid += max_float(0.04f * peek, progress * (0.1f + 0.02f * sinf(40 * progress)));
        pose.light += max_float(0.15f * peek, 0.5f * progress);
        pose.squash += 0.1f * progress * progress;
    } else if (now->state == THING_RISING) {
        float thrown = saturate(progress / 0.4f), left = 1 - thrown;
        pose.lid = 1 - 0.9f * left * left * left * cosf(9 * thrown);
        pose.squash = -0.2f * left * left * sinf(2 * TAU * thrown);
        pose.light = lerp(1, 0.25f, smoothstep(0.35f, 0.9f, progress));
    } else {
        pose.lid = 1;
        pose.light = 0.25f;
    }
    return pose;
}

static void draw_light(const DrawContext *context, Vec3 rim_m, float light) {
    Scene *scene = context->scene;
    Vec3 above_m = {rim_m.x, rim_m.y + 0.45f, rim_m.z};
    context_glow(context, (Glow){above_m, vec3_scale(vec3_mul(GOLD, GOLD), 1.3f * light),
                                 1.5f + 3.5f * light});
    sprite_halo(scene, rim_m, 0.4f + 0.5f * light, sprite_light(GOLD, 0.45f * light));
    float rays = smoothstep(0.3f, 1, light);
    for (int i = -2; rays > 0 && i <= 2; i++) {
        float lean = 0.3f * (float)i + 0.06f * sinf(2 * context->time_s + 2 * (float)i);
        Vec3 up = vec3_normalize(vec3_add_scaled((Vec3){0, 1, 0}, scene->camera.right, lean));
        Vec3 half_m = vec3_scale(up, rays * (i % 2 ? 0.75f : 1.05f));
        sprite_quad(scene, SPRITE_SHAFT, vec3_add(rim_m, half_m),
                    vec3_scale(scene->camera.right, 0.17f), vec3_scale(half_m, -1),
                    sprite_light(GOLD, 0.4f * rays));
    }
}

void chest_actors_draw(const ChestActors *chests, const DrawContext *context) {
    for (uint32_t i = 0; chests->model && i < context->now->thing_count; i++) {
        if (!context->now->things[i].chest) continue;
        ChestPose pose = pose_of(chests, context, i);
        mat4s transform = transform_standing(pose.at_m, pose.yaw_rad, 1);
        transform = glms_rotate_z(glms_rotate_x(transform, pose.pitch_rad), pose.roll_rad);
        float wide = 1 + pose.squash / 2;
        context_add_lit(
            context, chests->model,
            (NodeModelPose){.look = {glms_scale(transform, (vec3s){{wide, 1 - pose.squash, wide}}),
                                     .shine = 0.06f},
                            .drive = pose.lid});
        if (pose.light > 0)
            draw_light(context, transform_point(&transform, (Vec3){0, RIM_M, 0}), pose.light);
    }
}
