#include "scene/actors/cat_actor.h"

#include "base/trig.h"
#include "scene/effects/sprites.h"

#define STILL_M_S 0.25f
#define TROT_M_S 1.4f
#define JUMP_M 1.0f // further than this in a tick is not blended
#define PRINT_EVERY_M 0.42f
#define PRINT_LASTS_S 14.0f
#define PAWS_M 0.2f // from its middle

static const Vec3 GOLD = {1, 0.82f, 0.4f};

void cat_actor_start(CatActor *actor, const LevelGeometry *geometry) {
    *actor = (CatActor){
        .morph_model = geometry->level->cat ? assets_morph_model(geometry->assets, "cat") : NULL};
}

static bool is_guiding(const CatSnapshot *cat) {
    return cat->state == CAT_LEADING || cat->state == CAT_WAITING;
}

static Clip clip_for(const CatActor *actor, const Snapshot *now) {
    const CatSnapshot *cat = &now->cat;
    if (cat->state == CAT_HISSING) return CLIP_HISS;
    if (actor->speed_m_s > STILL_M_S) return actor->speed_m_s > TROT_M_S ? CLIP_TROT : CLIP_MOVE;
    bool player_behind = vec2_dot(vec2_sub(snapshot_player(now)->at_m, cat->at_m),
                                  yaw_to_direction(cat->yaw_rad)) < 0;
    return is_guiding(cat) && player_behind ? CLIP_LOOK : CLIP_IDLE;
}

void cat_actor_tick(CatActor *actor, const TickContext *tick) {
    const CatSnapshot *cat = &tick->now->cat;
    if (!actor->morph_model || cat->state == CAT_ABSENT) return;
    // Once the run is over the snapshot stands still, and so must the cat.
    ease(&actor->speed_m_s, tick->now->outcome == OUTCOME_PLAYING ? cat->speed_m_s : 0, 0.25f);
    Clip clip = clip_for(actor, tick->now);
    float frames_per_s = clip == CLIP_TROT   ? 12 + 4 * actor->speed_m_s
                         : clip == CLIP_MOVE ? 6 + 14 * actor->speed_m_s
                                             : LOOP_FRAMES_PER_S;
    animator_run(&actor->animator, actor->morph_model, clip, frames_per_s * TICK_S);

    if (cat->state != CAT_LEADING || vec2_distance(cat->at_m, actor->last_print_m) < PRINT_EVERY_M)
        return;
    actor->last_print_m = cat->at_m;
    Vec2 heading = yaw_to_direction(cat->yaw_rad);
    uint32_t index = actor->print_count++ % MAX_PAW_PRINTS;
    actor->prints[index] =
        (PawPrint){vec2_add_scaled(cat->at_m, vec2_right(heading), index % 2 ? 0.09f : -0.09f),
                   heading, tick->count * TICK_S};
}

static void draw_prints(const CatActor *actor, const DrawContext *context) {
    for (uint32_t i = 0; i < actor->print_count && i < MAX_PAW_PRINTS; i++) {
        const PawPrint *print = &actor->prints[i];
        float strength =
            smoothstep(PRINT_LASTS_S, PRINT_LASTS_S / 2, context->time_s - print->made_s);
        Vec3 at_m =
            vec3_from_map(print->at_m, dug_ground_m(context->geometry, print->at_m) + 0.04f);
        // The glow lifts it off a patterned carpet.
        sprite_lying(context->scene, SPRITE_GLOW, at_m, 0.4f, sprite_light(GOLD, 0.5f * strength));
        sprite_quad(context->scene, SPRITE_PAW, at_m,
                    vec3_from_map(vec2_scale(vec2_right(print->heading), 0.13f), 0),
                    vec3_from_map(vec2_scale(print->heading, 0.17f), 0),
                    sprite_paint((Vec3){1, 0.95f, 0.7f}, strength));
    }
}

// It leans with the side of a hole or a heap, so that no paw hangs in the air.
static mat4s stand_on_paws(const LevelGeometry *geometry, Vec2 at_m, float yaw_rad,
                           float sea_level_m) {
    Vec2 ahead = yaw_to_direction(yaw_rad), right = vec2_right(ahead);
    const Terrain *sand = &geometry->terrain;
    float front_m = terrain_dug_m(sand, vec2_add_scaled(at_m, ahead, PAWS_M));
    float back_m = terrain_dug_m(sand, vec2_add_scaled(at_m, ahead, -PAWS_M));
    float right_m = terrain_dug_m(sand, vec2_add_scaled(at_m, right, PAWS_M));
    float left_m = terrain_dug_m(sand, vec2_add_scaled(at_m, right, -PAWS_M));
    float dug_m =
        min_float(terrain_dug_m(sand, at_m), min_float(front_m + back_m, right_m + left_m) / 2);
    mat4s stance = transform_standing(
        vec3_from_map(at_m, level_footing_m(geometry->level, at_m, sea_level_m) + dug_m), yaw_rad,
        1);
    stance = glms_rotate_x(stance, atan2f(back_m - front_m, 2 * PAWS_M));
    return glms_rotate_z(stance, 0.6f * atan2f(left_m - right_m, 2 * PAWS_M));
}

void cat_actor_draw(const CatActor *actor, const DrawContext *context) {
    const CatSnapshot *cat = &context->now->cat, *was = &context->before->cat;
    if (!actor->morph_model || cat->state == CAT_ABSENT) return;
    draw_prints(actor, context);
    if (vec2_distance(was->at_m, cat->at_m) > JUMP_M) was = cat;
    Vec2 place_m = vec2_lerp(was->at_m, cat->at_m, context->blend);
    mat4s stance = stand_on_paws(context->geometry, place_m,
                                 angle_lerp(was->yaw_rad, cat->yaw_rad, context->blend),
                                 context->now->sea_level_m);
    Vec3 foot_m = transform_point(&stance, (Vec3){0}), reach_m = {0.7f, 0.7f, 0.7f};
    if (!context_sees(context, (Box3){vec3_sub(foot_m, reach_m), vec3_add(foot_m, reach_m)}))
        return;

    // It is never quite in the dark.
    Vec3 light =
        vec3_add((Vec3){0.45f, 0.48f, 0.6f},
                 vec3_scale(context_light_colour(
                                context, lighting_fill(&context->geometry->lighting, place_m)),
                            2));
    light = vec3_add_scaled(light, (Vec3){1, 0.9f, 0.7f},
                            1.6f * min_float(context_spotlit(context, foot_m), 1));
    GhostDraw draw = {stance, .hue = light, .opacity = 1, .alive = true};
    animator_pose(&actor->animator, actor->morph_model, context->blend, &draw);
    scene_add_morph_model(context->scene, &draw);

    sprite_quad(context->scene, SPRITE_GLOW, transform_point(&stance, (Vec3){0, 0.03f, 0}),
                transform_direction(&stance, (Vec3){0.5f, 0, 0}),
                transform_direction(&stance, (Vec3){0, 0, -0.5f}),
                sprite_paint((Vec3){0, 0, 0.02f}, 0.85f));
    // A guide stands out against a little light of its own.
    if (is_guiding(cat))
        sprite_halo(context->scene, vec3_add(foot_m, (Vec3){0, 0.3f, 0}), 0.9f,
                    sprite_light(GOLD, 0.45f));
}
