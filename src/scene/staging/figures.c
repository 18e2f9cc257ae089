#include "scene/staging/figures.h"

#include <string.h>

#include "base/trig.h"
#include "content/ghosts/crew.h"
#include "scene/actors/animator.h"
#include "scene/actors/ghost_looks.h"

#define FADE_S 0.5f
#define TURN_S 0.7f
#define WATCHES_WITHIN_M 9.0f
#define NEAREST_M 0.9f // it can be walked through, and melts before it fills the screen
#define HOPS_PER_S 2.2f
#define HOP_M 0.35f

static const Md2Animation *animation_named(const MorphModel *model, const char *name) {
    for (uint32_t i = 0; i < model->animations.count; i++)
        if (md2_animation_is_called(&model->animations.items[i], name))
            return &model->animations.items[i];
    return &model->clips[CLIP_IDLE];
}

void figures_start(Figures *figures, const LevelGeometry *geometry) {
    *figures = (Figures){0};
    for (uint32_t i = 0; i < geometry->level->parts.count; i++) {
        const Part *part = &geometry->level->parts.items[i];
        if (part->kind != PART_FIGURE || !part->model[0]) continue;
        GhostModel look = ghost_model_named(geometry, part->model);
        const MorphModel *model = look.model;
        if (!model) continue;
        const Md2Animation *animation = animation_named(model, part->label);
        const CrewInfo *crew = crew_info(part->model);
        // A quiet act has only a few frames, to be gone through slowly.
        float loop_s = (float)animation->frame_count / LOOP_FRAMES_PER_S;
        figures->of_part[i] =
            (Figure){model, look.fit, animation,
                     crew ? crew->hue : ghost_hue(ghost_kind_of_model(part->model)),
                     part->mode == FIGURE_DANCES ? loop_s : max_float(loop_s, CREW_LOOP_S)};
    }
}

void figures_tick(Figures *figures, const TickContext *tick) {
    for (uint32_t i = 0; i < tick->level->parts.count; i++) {
        const Part *part = &tick->level->parts.items[i];
        if (figures->of_part[i].model && part_is_cued(tick->level, tick->before, part) !=
                                             part_is_cued(tick->level, tick->now, part))
            figures->of_part[i].changed_tick = tick->count;
    }
}

static float facing_rad(const Part *part, Vec2 at_m, float age_s, const DrawContext *context) {
    Vec2 to_eye_m = vec2_sub(vec3_to_map(context->scene->camera.at_m), at_m);
    float yaw_rad = part->place.yaw_rad;
    if (part->mode != FIGURE_STAYS)
        yaw_rad =
            angle_lerp(yaw_rad, direction_to_yaw(to_eye_m),
                       smoothstep(2 * WATCHES_WITHIN_M, WATCHES_WITHIN_M, vec2_length(to_eye_m)));
    if (part->duration_s == 0) return yaw_rad;
    float gliding = smoothstep(0, TURN_S, min_float(age_s, part->duration_s - age_s));
    return angle_lerp(yaw_rad, direction_to_yaw(vec2_sub(part->place.at_m, part->to_m)), gliding);
}

static void draw_figure(const Figure *figure, uint32_t index, const DrawContext *context) {
    const Part *part = &context->level->parts.items[index];
    float age_s =
        figure->changed_tick ? context->time_s - (float)figure->changed_tick * TICK_S : FLT_MAX;
    float presence = saturate(age_s / FADE_S);
    if (!part_is_cued(context->level, context->now, part)) {
        presence = 1 - presence;
        age_s = FLT_MAX;
    }
    Vec2 place_m = part->duration_s > age_s ? vec2_lerp(part->to_m, part->place.at_m,
                                                        smoothstep(0, part->duration_s, age_s))
                                            : part->place.at_m;
    presence *= smoothstep(NEAREST_M / 2, NEAREST_M,
                           vec2_distance(place_m, vec3_to_map(context->scene->camera.at_m)));
    float scale = part->place.scale;
    Vec3 foot_m = vec3_from_map(place_m, part->place.base_m),
         reach_m = {1.5f * scale, 3 * scale, 1.5f * scale};
    if (presence <= 0 ||
        !context_sees(context, (Box3){vec3_sub(foot_m, reach_m), vec3_add(foot_m, reach_m)}))
        return;

    // Each keeps its own time, so that a crowd is not in step.
    float time_s = context->time_s + 0.37f * (float)index;
    float beat = part->mode == FIGURE_DANCES ? sinf(PI * HOPS_PER_S * time_s) : 0;
    foot_m.y += HOP_M * fabsf(beat);
    GhostDraw draw = {
        glms_rotate_z(transform_standing(foot_m, facing_rad(part, place_m, age_s, context), scale),
                      0.2f * beat),
        .hue = figure->hue, .opacity = presence};
    morph_model_play(figure->model, figure->animation, true, time_s / figure->loop_s, &draw);
    draw.transform = glms_mat4_mul(draw.transform, figure->fit);
    scene_add_morph_model(context->scene, &draw);
}

void figures_draw(const Figures *figures, const DrawContext *context) {
    for (uint32_t i = 0; i < context->level->parts.count; i++)
        if (figures->of_part[i].model) draw_figure(&figures->of_part[i], i, context);
}
