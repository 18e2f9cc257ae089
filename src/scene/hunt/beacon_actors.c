#include "scene/hunt/beacon_actors.h"

#include "base/noise.h"
#include "scene/effects/sprites.h"
#include "sim/hunt/bearings.h"

#define CROSSES_AT_M 3.0f // above the sand, where two shafts meet
#define FREE_REACH_M 70.0f
#define STRIPE_PIECE_M 1.0f
enum { SHAFT_PIECES = 10 };

static const Vec3 WARM = {1, 0.86f, 0.5f}, WHITE_HOT = {1, 0.97f, 0.85f};

typedef struct {
    Vec3 lens_m, end_m;
    float width_m; // half of it, at the far end
    float strength, settled;
} Shaft;

static Vec3 lens_m(const Part *part) { return vec3_from_map(part->place.at_m, part->place.base_m); }

static float surface_m(const DrawContext *context, Vec2 at_m) {
    return max_float(level_ground_m(context->level, at_m), context->now->sea_level_m);
}

// It dips by the middle of the thing's area, so that one beam alone tells only a bearing.
static Shaft shaft_of(const DrawContext *context, uint32_t index) {
    const Part *part = &context->level->parts.items[index];
    const PartSnapshot *now = &context->now->parts[index], *before = &context->before->parts[index];
    float yaw_rad =
        before->on ? angle_lerp(before->yaw_rad, now->yaw_rad, context->blend) : now->yaw_rad;
    Shaft shaft = {lens_m(part), .width_m = part->place.scale, .strength = 0.7f};
    float reach_m = FREE_REACH_M, end_height_m = 0.7f * shaft.lens_m.y;
    if (part->subject && context->now->things[part->subject - 1].state != THING_TAKEN) {
        Box2 area_m = context->level->things.items[part->subject - 1].area_m;
        Vec2 middle_m = box2_centre(area_m);
        float away_m = max_float(vec2_distance(part->place.at_m, middle_m), 1);
        float ground_m = surface_m(context, middle_m);
        float over_m = min_float(CROSSES_AT_M, 0.6f * (shaft.lens_m.y - ground_m));
        reach_m = away_m + vec2_distance(middle_m, area_m.max) + 5 * part->place.scale + 2;
        shaft.strength = smoothstep(0, 0.06f, now->progress);
        shaft.settled = smoothstep(0.7f, 1, now->progress);
        end_height_m = lerp(end_height_m, lerp(shaft.lens_m.y, ground_m + over_m, reach_m / away_m),
                            smoothstep(0.45f, 1, now->progress));
    }
    shaft.end_m = vec3_from_map(
        vec2_add_scaled(part->place.at_m, yaw_to_direction(yaw_rad), reach_m), end_height_m);
    return shaft;
}

// It thins where the eye is in it, which would otherwise white out the view.
static void draw_shaft(const DrawContext *context, const Shaft *shaft, float width, float glow) {
    Scene *scene = context->scene;
    Vec3 along = vec3_normalize(vec3_sub(shaft->end_m, shaft->lens_m));
    Vec3 aside = vec3_cross(along, vec3_sub(scene->camera.at_m, shaft->lens_m));
    Vec3 across = vec3_normalize(aside);
    RibbonEnd last = {0};
    for (int i = 0; i <= SHAFT_PIECES; i++) {
        float share = (float)i / SHAFT_PIECES;
        Vec3 at_m = vec3_lerp(shaft->lens_m, shaft->end_m, share);
        float half_m = width * shaft->width_m * lerp(1.1f, 0.9f, share);
        float clear =
            smoothstep(0.3f * half_m, 3.5f * half_m, vec3_distance(at_m, scene->camera.at_m));
        float haze = 0.85f + 0.3f * noise2((Vec2){5 * share - context->time_s, width}, 71);
        float strength = glow * shaft->strength * clear * haze * smoothstep(1, 0.75f, share);
        RibbonEnd end = {at_m, vec3_scale(across, half_m), sprite_light(WARM, strength)};
        if (i > 0) sprite_ribbon(scene, last, end);
        last = end;
    }
}

static void draw_stripe(const DrawContext *context, const Shaft *shaft) {
    Vec2 from_m = vec3_to_map(shaft->lens_m), to_m = vec3_to_map(shaft->end_m);
    Vec2 side = vec2_right(vec2_normalize(vec2_sub(to_m, from_m)));
    Vec2 across_m = vec2_scale(side, 0.55f + 0.55f * shaft->width_m);
    int pieces = 1 + (int)(vec2_distance(from_m, to_m) / STRIPE_PIECE_M);
    RibbonEnd last = {0};
    for (int i = 0; i <= pieces; i++) {
        float share = (float)i / (float)pieces;
        Vec2 at_m = vec2_lerp(from_m, to_m, share);
        float left_m = surface_m(context, vec2_sub(at_m, across_m));
        float right_m = surface_m(context, vec2_add(at_m, across_m));
        float height_m = max_float(surface_m(context, at_m), (left_m + right_m) / 2) + 0.09f;
        float strength = shaft->settled * smoothstep(0, 0.25f, share) * smoothstep(1, 0.9f, share);
        // Underfoot it is dim, so that the hole can be seen.
        float away_m = vec2_distance(at_m, vec3_to_map(context->scene->camera.at_m));
        strength *= lerp(0.25f, 1, smoothstep(1.5f, 6, away_m));
        RibbonEnd end = {vec3_from_map(at_m, height_m),
                         vec3_from_map(across_m, (right_m - left_m) / 2),
                         sprite_light(WARM, 0.62f * strength)};
        if (i > 0) sprite_ribbon(context->scene, last, end);
        last = end;
    }
}

// The lens flares when it looks at the eye.
static void draw_lens(const DrawContext *context, const Shaft *shaft) {
    Scene *scene = context->scene;
    Vec3 to_eye = vec3_sub(scene->camera.at_m, shaft->lens_m);
    float facing = vec2_dot(vec2_normalize(vec3_to_map(to_eye)),
                            vec2_normalize(vec3_to_map(vec3_sub(shaft->end_m, shaft->lens_m))));
    float flare = smoothstep(0.9f, 1, facing) * (context->comfort.no_flashes ? 0.2f : 1);
    float radius_m = shaft->width_m * (1.8f + 1.6f * flare);
    sprite_halo(scene, shaft->lens_m, radius_m,
                sprite_light(WARM, shaft->strength * (0.5f + 0.3f * flare)));
    sprite_facing_eye(scene, SPRITE_STAR,
                      vec3_add_scaled(shaft->lens_m, vec3_normalize(to_eye), 1.2f * shaft->width_m),
                      0.6f * radius_m, 0.2f * context->time_s,
                      sprite_light(WHITE_HOT, shaft->strength * (0.4f + 0.5f * flare)));
}

// True once for each thing, for the first of its beacons.
static bool marks_a_crossing(const Level *level, const Snapshot *now, uint32_t index, Vec2 *at_m) {
    const Part *part = &level->parts.items[index];
    return part->kind == PART_BEACON && part->subject && now->parts[index].step &&
           level_find_part(level, PART_BEACON, part->subject) == (int32_t)index &&
           now->things[part->subject - 1].state == THING_HIDDEN &&
           beacons_cross(level, now, part->subject - 1, at_m);
}

void beacons_tick(Particles *particles, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->now->part_count; i++) {
        Vec2 at_m, was_m;
        if (!marks_a_crossing(tick->level, tick->now, i, &at_m)) continue;
        Vec3 sand_m = vec3_from_map(at_m, level_afloat_m(tick->level, at_m, 0) + 0.2f);
        if (!marks_a_crossing(tick->level, tick->before, i, &was_m)) {
            particles_emit(particles,
                           (Emission){PARTICLE_SHOCK, 1, sand_m, .colour = WARM, .scale = 5});
            particles_emit(
                particles,
                (Emission){PARTICLE_GLITTER, 90, sand_m, 0.4f, {0, 5, 0}, 4, WARM, 2.5f});
        }
        if (tick->count % 4 == 0)
            particles_emit(particles,
                           (Emission){PARTICLE_GLITTER, 1, sand_m, 0.5f, {0, 3, 0}, 0.4f, WARM, 2});
    }
}

void beacons_draw(const DrawContext *context) {
    const Level *level = context->level;
    for (uint32_t i = 0; i < context->now->part_count; i++) {
        if (level->parts.items[i].kind != PART_BEACON || !context->now->parts[i].on) continue;
        Shaft shaft = shaft_of(context, i);
        draw_shaft(context, &shaft, 2.2f, 0.36f);
        draw_shaft(context, &shaft, 0.6f, 0.36f);
        if (shaft.settled > 0) draw_stripe(context, &shaft);
        draw_lens(context, &shaft);
        Vec2 at_m;
        if (!marks_a_crossing(level, context->now, i, &at_m)) continue;
        Vec3 over_m = vec3_from_map(at_m, surface_m(context, at_m) + 1.2f);
        context_glow(context, (Glow){over_m, vec3_scale(WARM, 0.6f), 2.5f + shaft.width_m});
    }
}
