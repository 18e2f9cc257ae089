#include "view/show/cat_actor.h"

#include "base/trig.h"
#include "view/show/sprites.h"

#define STILL_M_S 0.25f
#define TROT_M_S 1.4f
#define JUMP_M 1.0f // further than this in a tick is not blended
#define PRINT_EVERY_M 0.42f
#define PRINT_LASTS_S 14.0f

static const Vec3 GOLD = {1, 0.82f, 0.4f};

void cat_actor_start(CatActor *actor, const Stage *stage) {
    *actor = (CatActor){.puppet = stage->level->cat ? assets_puppet(stage->assets, "cat") : NULL};
}

static bool is_guiding(const CatSnapshot *cat) {
    return cat->state == CAT_LEADING || cat->state == CAT_WAITING;
}

static Clip clip_for(const CatActor *actor, const Snapshot *now) {
    const CatSnapshot *cat = &now->cat;
    if (cat->state == CAT_HISSING) return CLIP_HISS;
    if (actor->speed_m_s > STILL_M_S) return actor->speed_m_s > TROT_M_S ? CLIP_TROT : CLIP_MOVE;
    bool player_behind =
        vec2_dot(vec2_sub(now->player.at_m, cat->at_m), yaw_to_direction(cat->yaw_rad)) < 0;
    return is_guiding(cat) && player_behind ? CLIP_LOOK : CLIP_IDLE;
}

void cat_actor_tick(CatActor *actor, const Tick *tick) {
    const CatSnapshot *cat = &tick->now->cat;
    if (!actor->puppet || cat->state == CAT_ABSENT) return;
    // Once the run is over the snapshot stands still, and so must the cat.
    ease(&actor->speed_m_s, tick->now->outcome == OUTCOME_PLAYING ? cat->speed_m_s : 0, 0.25f);
    Clip clip = clip_for(actor, tick->now);
    float frames_per_s = clip == CLIP_TROT   ? 12 + 4 * actor->speed_m_s
                         : clip == CLIP_MOVE ? 6 + 14 * actor->speed_m_s
                                             : LOOP_FRAMES_PER_S;
    playhead_run(&actor->playhead, actor->puppet, clip, frames_per_s * TICK_S);

    if (cat->state != CAT_LEADING || vec2_distance(cat->at_m, actor->last_print_m) < PRINT_EVERY_M)
        return;
    actor->last_print_m = cat->at_m;
    Vec2 heading = yaw_to_direction(cat->yaw_rad);
    uint32_t index = actor->print_count++ % MAX_PAW_PRINTS;
    actor->prints[index] =
        (PawPrint){vec2_add_scaled(cat->at_m, vec2_right(heading), index % 2 ? 0.09f : -0.09f),
                   heading, tick->count * TICK_S};
}

static void show_prints(const CatActor *actor, const Moment *moment) {
    for (uint32_t i = 0; i < actor->print_count && i < MAX_PAW_PRINTS; i++) {
        const PawPrint *print = &actor->prints[i];
        float strength =
            smoothstep(PRINT_LASTS_S, PRINT_LASTS_S / 2, moment->time_s - print->made_s);
        Vec3 at_m = vec3_from_map(print->at_m, stage_ground_m(moment->stage, print->at_m) + 0.04f);
        // The glow lifts it off a patterned carpet.
        sprite_lying(moment->scene, SPRITE_GLOW, at_m, 0.4f, sprite_light(GOLD, 0.5f * strength));
        sprite_quad(moment->scene, SPRITE_PAW, at_m,
                    vec3_from_map(vec2_scale(vec2_right(print->heading), 0.13f), 0),
                    vec3_from_map(vec2_scale(print->heading, 0.17f), 0),
                    sprite_paint((Vec3){1, 0.95f, 0.7f}, strength));
    }
}

void cat_actor_show(const CatActor *actor, const Moment *moment) {
    const CatSnapshot *cat = &moment->now->cat, *was = &moment->before->cat;
    if (!actor->puppet || cat->state == CAT_ABSENT) return;
    show_prints(actor, moment);
    if (vec2_distance(was->at_m, cat->at_m) > JUMP_M) was = cat;
    Vec2 place_m = vec2_lerp(was->at_m, cat->at_m, moment->blend);
    Vec3 foot_m = vec3_from_map(place_m, stage_ground_m(moment->stage, place_m)),
         reach_m = {0.7f, 0.7f, 0.7f};
    if (!moment_sees(moment, (Box3){vec3_sub(foot_m, reach_m), vec3_add(foot_m, reach_m)})) return;

    // It is never quite in the dark.
    Vec3 light = vec3_add(
        (Vec3){0.45f, 0.48f, 0.6f},
        vec3_scale(moment_light_colour(moment, lighting_fill(&moment->stage->lighting, place_m)),
                   2));
    light = vec3_add_scaled(light, (Vec3){1, 0.9f, 0.7f},
                            1.6f * min_float(moment_spotlit(moment, foot_m), 1));
    GhostDraw draw = {
        transform_standing(foot_m, angle_lerp(was->yaw_rad, cat->yaw_rad, moment->blend), 1),
        .hue = light, .opacity = 1, .alive = true};
    playhead_pose(&actor->playhead, actor->puppet, moment->blend, &draw);
    scene_add_puppet(moment->scene, &draw);

    foot_m.y += 0.03f;
    sprite_lying(moment->scene, SPRITE_GLOW, foot_m, 0.5f,
                 sprite_paint((Vec3){0, 0, 0.02f}, 0.85f));
    // A guide stands out against a little light of its own.
    if (is_guiding(cat))
        sprite_halo(moment->scene, vec3_add(foot_m, (Vec3){0, 0.3f, 0}), 0.9f,
                    sprite_light(GOLD, 0.45f));
}
