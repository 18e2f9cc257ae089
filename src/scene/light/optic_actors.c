#include "scene/light/optic_actors.h"

#include "base/noise.h"
#include "level/lamps.h"
#include "scene/effects/sprites.h"

#define SWING_S 0.3f // about as long as the rules take over a turn
enum { SENSOR_PIPS = 10 };

static const Vec3 MOONBEAM = {0.5f, 0.75f, 1}, FLASHLIGHT = {1, 0.88f, 0.55f},
                  GOLD = {1, 0.8f, 0.35f};

void optic_actors_start(OpticActors *actors, const LevelGeometry *geometry) {
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        bool shown = part_is_optic(part) && part->model[0];
        actors->models[i] = shown ? assets_node_model(geometry->assets, part->model) : NULL;
        actors->turned_s[i] = -100;
    }
}

static Vec3 leg_colour(const BeamLeg *leg) { return leg->player ? FLASHLIGHT : MOONBEAM; }

static void answer(OpticActors *actors, Particles *particles, const TickContext *tick,
                   const Event *event) {
    const Part *part = &tick->level->parts.items[event->id];
    Vec3 at_m = optic_at_m(part);
    if (event->kind == EVENT_MIRROR_TURNED) {
        actors->turned_s[event->id] = tick->count * TICK_S;
        at_m.y -= 0.55f;
        particles_emit(
            particles,
            (Emission){PARTICLE_PUFF, 4, at_m, 0.1f, .burst_m_s = 1.6f, {0.6f, 0.58f, 0.6f}, 0.5f});
    } else if (part->kind == PART_SENSOR) {
        particles_emit(particles,
                       (Emission){PARTICLE_GLITTER, 50, at_m, 0.2f, {0, 1, 0}, 4, GOLD, 1.3f});
        particles_emit(particles,
                       (Emission){PARTICLE_RING, 1, at_m, .colour = GOLD, .scale = 0.8f});
    }
}

void optic_actors_tick(OpticActors *actors, Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->events->count; i++) {
        const Event *event = &tick->events->items[i];
        if (event->kind == EVENT_MIRROR_TURNED || event->kind == EVENT_PART_ON)
            answer(actors, particles, tick, event);
    }
    for (uint32_t i = 0; i < tick->now->beam_count && tick->count % 5 == 0; i++) {
        const BeamLeg *leg = &tick->now->beams[i];
        if (!leg->part &&
            vec2_distance(vec3_to_map(leg->to_m), snapshot_player(tick->now)->at_m) < 16)
            particles_emit(particles, (Emission){PARTICLE_SPARK, 1, leg->to_m, 0.05f,
                                                 .burst_m_s = 2, leg_colour(leg), 0.8f});
    }
}

// A ring of pips fills as it charges, and empties as its time runs out.
static void draw_charge(const DrawContext *context, const Part *sensor, const PartSnapshot *shown) {
    Scene *scene = context->scene;
    const Camera *camera = &scene->camera;
    Vec3 at_m = optic_at_m(sensor);
    Vec3 colour = shown->on ? GOLD : sensor->mode == SENSOR_MOON ? MOONBEAM : FLASHLIGHT;
    float breath = 0.12f + 0.05f * sinf(2 * context->time_s);
    sprite_halo(scene, at_m, 0.55f + 0.5f * shown->progress,
                sprite_light(colour, breath + 0.4f * shown->progress));
    if (shown->progress <= 0 || (shown->on && sensor->duration_s <= 0)) return;
    for (int pip = 0; pip < SENSOR_PIPS; pip++) {
        float turn_rad = TAU * (float)pip / SENSOR_PIPS, out_m = 0.48f * sensor->place.scale;
        Vec3 pip_m = vec3_add_scaled(at_m, camera->up, out_m * cosf(turn_rad));
        pip_m = vec3_add_scaled(pip_m, camera->right, out_m * sinf(turn_rad));
        float full = saturate(shown->progress * SENSOR_PIPS - (float)pip);
        sprite_facing_eye(scene, SPRITE_STAR, pip_m, 0.035f + 0.075f * full, 0,
                          sprite_light(colour, 0.4f + 0.6f * full));
    }
}

static void draw_optic(const OpticActors *actors, const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    const PartSnapshot *shown = &context->now->parts[index];
    NodeModelPose pose = {.look.transform = transform_placed(part->place),
                          .time_s = context->time_s};
    pose.look.glow[GLOW_LAMP] = part->kind == PART_SENSOR ? 0.06f + shown->progress : shown->on;
    if (part->kind == PART_MIRROR) {
        // It rattles in its detent as it gets there.
        float since_s = context->time_s - actors->turned_s[index] - SWING_S;
        float rattle_rad = since_s > 0 ? 0.12f * expf(-7 * since_s) * sinf(30 * since_s) : 0;
        float yaw_rad =
            angle_lerp(context->before->parts[index].yaw_rad, shown->yaw_rad, context->blend);
        pose.drive = -(yaw_rad + rattle_rad - part->place.yaw_rad) / TAU;
    }
    context_add_lit(context, actors->models[index], pose);
    if (part->kind == PART_SENSOR) draw_charge(context, part, shown);
}

static void draw_band(Scene *scene, Vec3 from_m, Vec3 to_m, float half_width_m, Rgba8 colour) {
    Vec3 aside = vec3_cross(vec3_sub(to_m, from_m), vec3_sub(scene->camera.at_m, from_m));
    Vec3 across_m = vec3_scale(vec3_normalize(aside), half_width_m);
    sprite_ribbon(scene, (RibbonEnd){from_m, across_m, colour},
                  (RibbonEnd){to_m, across_m, colour});
}

// Motes run along it, which shows the way that it goes.
static void draw_motes(const DrawContext *context, const BeamLeg *leg, Vec3 from_m, Vec3 to_m) {
    const float gap_m = 0.55f;
    float length_m = vec3_distance(from_m, to_m), run = context->time_s * 3;
    int count = min_int((int)(length_m / gap_m), 48), passed = floor_to_int(run);
    for (int i = 0; i < count; i++) {
        Rng rng = rng_at(i - passed, leg->bounces, 62);
        Vec3 at_m = vec3_lerp(from_m, to_m, ((float)(i - passed) + run) * gap_m / length_m);
        at_m.x += rng_between(&rng, -0.1f, 0.1f);
        at_m.y += rng_between(&rng, -0.12f, 0.12f);
        at_m.z += rng_between(&rng, -0.1f, 0.1f);
        sprite_facing_eye(context->scene, SPRITE_STAR, at_m, rng_between(&rng, 0.02f, 0.05f), 0,
                          sprite_light(leg_colour(leg), 0.8f));
    }
}

static void draw_glint(const DrawContext *context, Vec3 at_m, Vec3 colour) {
    Scene *scene = context->scene;
    float near = smoothstep(-0.5f, 4, vec3_distance(at_m, scene->camera.at_m));
    sprite_halo(scene, at_m, 0.55f, sprite_light(colour, 0.5f * near));
    sprite_facing_eye(scene, SPRITE_STAR, vec3_lerp(at_m, scene->camera.at_m, 0.08f),
                      0.1f + 0.2f * near, 0.4f * context->time_s,
                      sprite_light(colour, 0.8f * near));
}

static void draw_leg(const DrawContext *context, uint32_t index) {
    const BeamLeg *leg = &context->now->beams[index], *before = &context->before->beams[index];
    bool same = index < context->before->beam_count &&
                vec3_distance(before->from_m, leg->from_m) < 0.01f &&
                vec3_distance(before->to_m, leg->to_m) < 1.5f;
    Vec3 from_m = leg->from_m,
         to_m = same ? vec3_lerp(before->to_m, leg->to_m, context->blend) : leg->to_m;
    Vec3 colour = leg_colour(leg), margin_m = {2, 2, 2};
    Box3 box_m = box3_with((Box3){from_m, from_m}, to_m);
    // The light where it lands shows round corners, so that is not culled.
    if (!leg->part)
        context_glow(context,
                     (Glow){vec3_add_scaled(to_m, vec3_normalize(vec3_sub(from_m, to_m)), 0.6f),
                            vec3_scale(colour, 1.2f), 2.4f});
    if (!sight_sees(context->eye,
                    (Box3){vec3_sub(box_m.min, margin_m), vec3_add(box_m.max, margin_m)}))
        return;
    float waver = 0.9f + 0.2f * noise2((Vec2){context->time_s * 3, 0}, 63);
    draw_band(context->scene, from_m, to_m, 0.3f, sprite_light(colour, 0.3f * waver));
    draw_band(context->scene, from_m, to_m, 0.07f,
              sprite_light(vec3_lerp(colour, (Vec3){1, 1, 1}, 0.4f), 0.75f));
    draw_motes(context, leg, from_m, to_m);
    draw_glint(context, to_m, colour);
    if (leg->bounces == (leg->player ? 1 : 0)) draw_glint(context, from_m, colour);
}

void optic_actors_draw(const OpticActors *actors, const DrawContext *context) {
    for (uint32_t i = 0; i < context->now->part_count; i++)
        if (part_is_optic(&context->level->parts.items[i])) draw_optic(actors, context, i);
    for (uint32_t i = 0; i < context->now->beam_count; i++) draw_leg(context, i);
}
