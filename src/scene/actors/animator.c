#include "scene/actors/animator.h"

#include "base/timer.h"
#include "scene/transform.h"

#define CHANGE_OF_CLIP_S 0.12f

static uint32_t nearest_frame(const GhostDraw *draw) {
    return draw->blend < 0.5f ? draw->from_frame : draw->to_frame;
}

void animator_seek(Animator *animator, const MorphModel *morph_model, Clip clip, float phase) {
    if (animator->started && clip == animator->clip) {
        animator->clip_s += TICK_S;
        animator->phase_before = animator->phase;
        animator->phase = phase;
        return;
    }
    GhostDraw last;
    morph_model_pose(morph_model, animator->clip, animator->phase, &last);
    *animator = (Animator){clip, 0, phase, phase, true, animator->started, nearest_frame(&last)};
}

void animator_run(Animator *animator, const MorphModel *morph_model, Clip clip, float frames) {
    float from = clip == animator->clip ? animator->phase : 0;
    animator_seek(animator, morph_model, clip,
                  from + frames / morph_model->clips[clip].frame_count);
}

void animator_pose(const Animator *animator, const MorphModel *morph_model, float blend,
                   GhostDraw *draw) {
    morph_model_pose(morph_model, animator->clip,
                     lerp(animator->phase_before, animator->phase, blend), draw);
    float since_change_s = animator->clip_s + blend * TICK_S;
    if (!animator->blending || since_change_s >= CHANGE_OF_CLIP_S) return;
    draw->to_frame = nearest_frame(draw);
    draw->from_frame = animator->left_frame;
    draw->blend = since_change_s / CHANGE_OF_CLIP_S;
}

static float distance_from_eye_m(const Scene *scene, const GhostDraw *draw) {
    return vec2_distance(vec3_to_map(transform_point(&draw->transform, (Vec3){0})),
                         vec3_to_map(scene->camera.at_m));
}

void scene_add_morph_model(Scene *scene, const GhostDraw *draw) {
    if (scene->ghost_count == SCENE_MAX_GHOSTS) return;
    uint32_t at = scene->ghost_count++;
    for (; at > 0 &&
           distance_from_eye_m(scene, &scene->ghosts[at - 1]) < distance_from_eye_m(scene, draw);
         at--)
        scene->ghosts[at] = scene->ghosts[at - 1];
    scene->ghosts[at] = *draw;
}
