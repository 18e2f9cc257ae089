#include "view/show/playhead.h"

#include "base/timer.h"
#include "view/transform.h"

#define CHANGE_OF_CLIP_S 0.12f

static uint32_t nearest_frame(const GhostDraw *draw) {
    return draw->blend < 0.5f ? draw->from_frame : draw->to_frame;
}

void playhead_seek(Playhead *playhead, const Puppet *puppet, Clip clip, float phase) {
    if (playhead->started && clip == playhead->clip) {
        playhead->clip_s += TICK_S;
        playhead->phase_before = playhead->phase;
        playhead->phase = phase;
        return;
    }
    GhostDraw last;
    puppet_pose(puppet, playhead->clip, playhead->phase, &last);
    *playhead = (Playhead){clip, 0, phase, phase, true, playhead->started, nearest_frame(&last)};
}

void playhead_run(Playhead *playhead, const Puppet *puppet, Clip clip, float frames) {
    float from = clip == playhead->clip ? playhead->phase : 0;
    playhead_seek(playhead, puppet, clip, from + frames / puppet->clips[clip].frame_count);
}

void playhead_pose(const Playhead *playhead, const Puppet *puppet, float blend, GhostDraw *draw) {
    puppet_pose(puppet, playhead->clip, lerp(playhead->phase_before, playhead->phase, blend), draw);
    float since_change_s = playhead->clip_s + blend * TICK_S;
    if (!playhead->blending || since_change_s >= CHANGE_OF_CLIP_S) return;
    draw->to_frame = nearest_frame(draw);
    draw->from_frame = playhead->left_frame;
    draw->blend = since_change_s / CHANGE_OF_CLIP_S;
}

static float distance_from_eye_m(const Scene *scene, const GhostDraw *draw) {
    return vec2_distance(vec3_to_map(transform_point(&draw->transform, (Vec3){0})),
                         vec3_to_map(scene->camera.at_m));
}

void scene_add_puppet(Scene *scene, const GhostDraw *draw) {
    if (scene->ghost_count == SCENE_MAX_GHOSTS) return;
    uint32_t at = scene->ghost_count++;
    for (; at > 0 &&
           distance_from_eye_m(scene, &scene->ghosts[at - 1]) < distance_from_eye_m(scene, draw);
         at--)
        scene->ghosts[at] = scene->ghosts[at - 1];
    scene->ghosts[at] = *draw;
}
