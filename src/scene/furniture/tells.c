#include "scene/furniture/tells.h"

#include "scene/effects/sprites.h"

#define FRIGHT_S 0.9f
#define HAUNTING_S 0.75f // less than a tune's beat, so that a note played twice shows twice
enum { RAYS = 5 };

static const Vec3 GOLD = {1, 0.85f, 0.45f}, GREEN = {0.45f, 1, 0.7f};

// A little toward the eye, to clear the prop itself.
static Vec3 before_mouth_m(const DrawContext *context, uint32_t prop, float nearer_m) {
    Vec3 mouth_m = furniture_mouth_m(&context->level->props.items[prop]);
    return vec3_add_scaled(mouth_m, vec3_normalize(vec3_sub(context->scene->camera.at_m, mouth_m)),
                           nearer_m);
}

static void draw_leaking_light(const DrawContext *context, uint32_t index) {
    const Prop *prop = &context->level->props.items[index];
    Scene *scene = context->scene;
    const Camera *camera = &scene->camera;
    Vec3 at_m = before_mouth_m(context, index, 0.12f), reach_m = {1.5f, 1.5f, 1.5f};
    if (!sight_sees(context->eye, (Box3){vec3_sub(at_m, reach_m), vec3_add(at_m, reach_m)})) return;
    float strength =
        max_float(furniture_fit(context, index), furniture_progress(context->now, index));
    float swell = context->comfort.no_flashes ? 0.4f : strength;
    sprite_halo(scene, at_m, 0.42f + 0.15f * swell, sprite_light(GOLD, 0.3f + 0.25f * swell));
    sprite_quad(scene, SPRITE_GLOW, at_m, vec3_scale(camera->right, 0.45f),
                vec3_scale(camera->up, 0.035f), sprite_light(GOLD, 0.9f));
    for (int ray = 0; ray < RAYS; ray++) {
        float angle_rad = 0.42f * ((float)ray - (RAYS - 1) / 2.0f) +
                          0.1f * sinf(1.3f * context->time_s + 2.0f * (float)ray);
        Vec3 along = vec3_add_scaled(vec3_scale(camera->up, cosf(angle_rad)), camera->right,
                                     sinf(angle_rad));
        float half_m = (ray % 2 ? 0.22f : 0.32f) * (1 + 0.8f * strength);
        sprite_quad(scene, SPRITE_SHAFT, vec3_add_scaled(at_m, along, half_m),
                    vec3_scale(vec3_cross(along, camera->forward), 0.05f),
                    vec3_scale(along, -half_m), sprite_light(GOLD, 0.3f + 0.3f * swell));
    }
    // This one stands over the whole piece, for whoever comes at it from behind or from afar.
    Vec3 top_m = vec3_from_map(prop->place.at_m,
                               prop->place.base_m + prop->height_m + 0.22f + 0.1f * strength);
    sprite_facing_eye(scene, SPRITE_STAR, top_m,
                      (0.08f + 0.014f * vec3_distance(top_m, camera->at_m)) * (1 + 0.6f * strength),
                      0.8f * context->time_s, sprite_light((Vec3){1, 0.95f, 0.75f}, 1));
}

static void draw_face(const DrawContext *context, Vec3 at_m, float size_m, float grin,
                      float opacity) {
    Scene *scene = context->scene;
    Vec3 right = vec3_scale(scene->camera.right, size_m), up = vec3_scale(scene->camera.up, size_m);
    sprite_facing_eye(scene, SPRITE_GLOW, at_m, 3 * size_m, 0,
                      sprite_paint((Vec3){0, 0.05f, 0.03f}, 0.9f * opacity));
    for (int side = -1; side <= 1; side += 2)
        sprite_quad(scene, SPRITE_EYE, vec3_add_scaled(at_m, right, 0.55f * (float)side),
                    vec3_scale(right, 0.5f * (float)side), vec3_scale(up, 0.5f),
                    sprite_paint((Vec3){1, 0.93f, 0.45f}, opacity));
    sprite_quad(scene, SPRITE_GRIN, vec3_add_scaled(at_m, up, -0.9f), right,
                vec3_scale(up, 0.5f * grin), sprite_paint(GREEN, opacity));
}

// Eyes open in the gap for as long as it growls. Then the whole face leaps out, and thins away.
static void draw_frights(const Furniture *furniture, const DrawContext *context) {
    if (furniture->growling) {
        float progress = furniture_progress(context->now, furniture->growling - 1);
        draw_face(context, before_mouth_m(context, furniture->growling - 1, 0.25f),
                  lerp(0.07f, 0.12f, progress), smoothstep(0.5f, 1, progress),
                  saturate(6 * progress));
    }
    for (const Movement *movement = furniture->movements;
         movement < furniture->movements + MAX_MOVEMENTS; movement++) {
        float age = (context->time_s - movement->began_s) / FRIGHT_S;
        if (!movement->prop || movement->yield != YIELD_FRIGHT || age >= 1) continue;
        float out = 1 - expf(-12 * age * lerp(0.3f, 1, context->comfort.shake));
        Vec3 at_m = before_mouth_m(context, movement->prop - 1, 0.25f + 0.2f * out);
        at_m.y += 0.3f * out + 0.4f * age * age;
        draw_face(context, at_m, lerp(0.12f, 0.28f, out), 1 + 0.5f * out, 1 - age * age);
    }
}

// What works by itself lights up, under a shaft that shows from across the room.
static void draw_haunting(const DrawContext *context, const Movement *movement) {
    float age_s = context->time_s - movement->began_s;
    float rise_s = context->comfort.no_flashes ? 0.3f : 0.06f;
    float strength = smoothstep(0, rise_s, age_s) * smoothstep(HAUNTING_S, HAUNTING_S / 2, age_s);
    if (strength <= 0) return;
    Scene *scene = context->scene;
    const Prop *prop = &context->level->props.items[movement->prop - 1];
    float radius_m = clamp(1.6f * prop->half_size_m.x, 0.25f, 0.8f);
    Vec3 at_m = before_mouth_m(context, movement->prop - 1, 0.1f), up_m = {0, 0.55f, 0};
    sprite_halo(scene, at_m, radius_m, sprite_light(GREEN, 0.75f * strength));
    sprite_quad(scene, SPRITE_SHAFT, vec3_add(at_m, up_m),
                vec3_scale(scene->camera.right, radius_m / 2), vec3_scale(up_m, -1),
                sprite_light(GREEN, 0.8f * strength));
    context_glow(context, (Glow){vec3_add(at_m, (Vec3){0, 0.2f, 0}),
                                 vec3_scale(GREEN, 0.7f * strength), 3 * radius_m});
}

void tells_draw(const Furniture *furniture, const DrawContext *context) {
    for (uint32_t i = 0; i < context->now->prop_count; i++)
        if (context->now->props[i] & PROP_TELL) draw_leaking_light(context, i);
    draw_frights(furniture, context);
    for (int i = 0; i < MAX_MOVEMENTS; i++)
        if (furniture->movements[i].prop && furniture->movements[i].by_itself)
            draw_haunting(context, &furniture->movements[i]);
}
