#include "ghosts/kit/animation.h"

#include <string.h>

#include "ghosts/kit/keys.h"
#include "ghosts/kit/md2_writer.h"
#include "surfaces/kit/pattern.h"

static const HandPose GRASPING = {
    {0.44f, 1.16f, 0.36f}, {0.35f, 1, 0.1f}, {-0.35f, -0.1f, 0.9f}, 0.34f};
static const HandPose RAISED = {{0.78f, 1.54f, 0.16f}, {0.4f, 1, 0.15f}, {-0.6f, -0.1f, 1}, 0.42f};

Pose pose_between(const Pose *keys, size_t count, float time) {
    Pose pose;
    keys_sample(keys, count, sizeof *keys, time, &pose);
    return pose;
}

Pose pose_at(float time, Pose pose) {
    pose.time = time;
    return pose;
}

static HandPose pawing(float phase_rad) {
    HandPose hand = GRASPING;
    hand.wrist_m =
        vec3_add(hand.wrist_m, (Vec3){0.05f, 0.06f * cosf(phase_rad), 0.1f * sinf(phase_rad)});
    hand.fingers.z -= 0.2f * cosf(phase_rad - 0.6f);
    hand.curl += 0.16f * sinf(phase_rad - 0.9f);
    return hand;
}

// Swims after its prey, clawing the air with each hand in turn.
static Pose move(float time) {
    float phase_rad = TAU * time, sway = sinf(phase_rad);
    return (Pose){
        .shift_m = {0.035f * cosf(phase_rad), 0.02f + 0.025f * sinf(2 * phase_rad), -0.08f},
        .belly_deg = {17, 0, 3 * sway},
        .chest_deg = {-3, -7 * sway, 0},
        .head_deg = {-14, 6 * sway, -5 * cosf(phase_rad)},
        .trail = 0.7f,
        .mood = {.gape = 0.2f + 0.15f * sinf(2 * phase_rad - 1), .frown = 0.5f},
        .left = pawing(phase_rad),
        .right = pawing(phase_rad + PI)};
}

static Pose reared(float time) {
    return (Pose){time,
                  .shift_m = {0, 0.2f, -0.16f},
                  .belly_deg = {-13},
                  .chest_deg = {-4},
                  .head_deg = {20},
                  .stretch = 0.1f,
                  .mood = {.gape = 1, .frown = 1, .squint = -0.1f},
                  .left = RAISED,
                  .right = RAISED};
}

// Crouches, springs up past the mark, and hangs there. The arms are up by half way, which leaves
// the player time to answer.
static Pose windup(float time) {
    const HandPose tucked = {{0.3f, 0.98f, 0.3f}, {-0.2f, 0.3f, 1}, {-0.6f, -0.8f, 0.2f}, 0.85f};
    const HandPose flung = {{0.86f, 1.64f, -0.02f}, {0.6f, 1, -0.1f}, {0, 0, 1}, -0.1f};
    const Pose keys[] = {
        move(0),
        {0.18f, .shift_m = {0, -0.1f, -0.04f}, .belly_deg = {14}, .chest_deg = {8},
         .head_deg = {-10}, .stretch = -0.14f, .trail = 0.4f,
         .mood = {.gape = -0.25f, .frown = 1, .squint = 0.45f}, .left = tucked, .right = tucked},
        {0.5f, .shift_m = {0, 0.26f, -0.14f}, .belly_deg = {-16}, .chest_deg = {-6},
         .head_deg = {8}, .stretch = 0.17f, .trail = -0.3f,
         .mood = {.gape = 1.15f, .surprise = 0.8f, .squint = -0.2f}, .left = flung, .right = flung},
        {0.76f, .shift_m = {0, 0.17f, -0.12f}, .belly_deg = {-9}, .head_deg = {14},
         .stretch = 0.05f, .mood = {.gape = 0.85f, .frown = 0.7f}, .left = RAISED, .right = RAISED},
        reared(1),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// Both arms come over and down, the right a little ahead, and carry on across the body.
static Pose attack(float time) {
    const HandPose over = {{0.62f, 1.64f, 0.36f}, {0.25f, 1, 0}, {-0.4f, -0.5f, 0.8f}, 0.15f};
    const HandPose raking = {{0.46f, 1.52f, 0.58f}, {-0.15f, 1, 0.15f}, {-0.6f, -0.1f, 0.8f}, 0.3f};
    const HandPose across = {
        {0.16f, 1.26f, 0.7f}, {-0.8f, 0.2f, 0.6f}, {-0.6f, -0.6f, -0.3f}, 0.55f};
    const HandPose under = {{0.02f, 1.02f, 0.52f}, {-0.9f, -0.1f, 0.3f}, {0, -0.5f, -0.8f}, 0.75f};
    const Pose keys[] = {
        reared(0),
        {0.2f, .shift_m = {0, 0.14f, 0}, .belly_deg = {12}, .chest_deg = {0, 10},
         .head_deg = {-8, -8}, .stretch = 0.16f, .trail = 0.6f,
         .mood = {.gape = 1.3f, .frown = 1.1f, .squint = -0.15f}, .left = over, .right = raking},
        {0.38f, .shift_m = {0, 0.16f, 0.02f}, .belly_deg = {22}, .chest_deg = {2, 6},
         .head_deg = {-20, -5}, .stretch = 0.1f, .trail = 1, .mood = {.gape = 1.1f, .frown = 1.2f},
         .left = raking, .right = across},
        {0.6f, .shift_m = {0, 0.08f, 0.02f}, .belly_deg = {22}, .chest_deg = {6, -14},
         .head_deg = {-24, 10, 7}, .stretch = -0.08f, .trail = 1,
         .mood = {.gape = -0.25f, .frown = 1, .squint = 0.45f}, .left = across, .right = under},
        pose_at(1, move(0)),
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

// Cringes from the light: one hand over the eyes, one pushing it away, and the wail left in view.
static Pose hurt(float time) {
    float phase_rad = TAU * time, sway = sinf(phase_rad), shiver = sinf(3 * phase_rad);
    return (Pose){
        .shift_m = {0.015f * shiver, 0.06f, -0.14f},
        .belly_deg = {-14, 0, 3 * sway},
        .chest_deg = {-3, 8, 0},
        .head_deg = {10, 4 + 7 * sway, -8 + 2 * shiver},
        .stretch = 0.06f + 0.04f * cosf(2 * phase_rad),
        .trail = -0.5f,
        .mood = {.gape = 0.65f + 0.2f * cosf(2 * phase_rad),
                 .wail = 1,
                 .pucker = 0.3f,
                 .frown = -2,
                 .surprise = 0.5f,
                 .quizzical = 1,
                 .squint = 0.3f + 0.1f * shiver},
        .left = {{0.44f, 1.16f + 0.04f * sway, 0.4f},
                 {0.35f + 0.3f * cosf(phase_rad), 1, 0},
                 {0, 0, 1},
                 0.02f},
        .right = {{0.33f, 1.46f + 0.012f * shiver, 0.5f},
                  {-1, 0.15f, 0.15f},
                  {0, 0, -1},
                  0.14f + 0.08f * sway},
    };
}

// A gulp, and then it is drawn up into a thread, spinning faster as it goes.
static Pose die(float time) {
    const HandPose clutching = {{0.36f, 1.2f, 0.24f}, {0.1f, 1, 0}, {-0.8f, 0, 0.6f}, 0.35f};
    const HandPose flailing = {{0.72f, 1.46f, 0.1f}, {0.8f, 0.8f, 0}, {0, 0, 1}, -0.15f};
    const HandPose overhead = {{0.3f, 1.86f, 0}, {-0.1f, 1, 0}, {-0.5f, 0, 1}, 0};
    const Mood aghast = {.gape = 1.5f,
                         .wail = 0.8f,
                         .pucker = 0.6f,
                         .frown = -1.8f,
                         .surprise = 1.1f,
                         .squint = -0.3f};
    const Pose keys[] = {
        hurt(0),
        {0.14f, .shift_m = {0, -0.08f, -0.1f}, .belly_deg = {0, -16}, .stretch = -0.24f,
         .shrink = -0.06f,
         .mood = {.wail = 0.7f, .pucker = 0.8f, .frown = -1.6f, .surprise = 1, .squint = -0.3f},
         .left = clutching, .right = clutching},
        {0.34f, .shift_m = {0, 0.14f, -0.05f}, .belly_deg = {-6, 15}, .head_deg = {-6},
         .stretch = 0.32f, .coil = 0.08f, .mood = aghast, .left = flailing, .right = flailing},
        {0.68f, .shift_m = {0.08f, 0.42f, 0}, .belly_deg = {0, 300, 6}, .chest_deg = {0, 40},
         .head_deg = {-14, 25}, .stretch = 0.8f, .shrink = 0.33f, .coil = 0.9f, .mood = aghast,
         .left = overhead, .right = overhead},
        {1, .shift_m = {0, 0.8f, 0}, .belly_deg = {0, 640}, .chest_deg = {0, 60},
         .head_deg = {-20, 40}, .stretch = 2.6f, .shrink = 0.88f, .coil = 1.3f, .mood = aghast,
         .left = overhead, .right = overhead},
    };
    return pose_between(keys, COUNT_OF(keys), time);
}

static void record(Md2Writer *recording, const Rig *rig, Clip clip, const Motion *flaps) {
    const float drag_frames = 1.5f;
    for (int frame = 0; frame < clip.frames; frame++) {
        float time = (float)frame / (float)(clip.loops ? clip.frames : clip.frames - 1);
        // An act that plays once has no drag at its ends, where it must meet another.
        float delay = drag_frames / (float)clip.frames * (clip.loops ? 1 : 4 * time * (1 - time));
        Pose pose = clip.act(time),
             before = clip.act(clip.loops ? fract(time - delay) : time - delay);
        if (flaps) memcpy(pose.flaps, flaps, sizeof pose.flaps);
        rig_pose(rig, &pose, fract(time * (float)clip.waves),
                 vec3_sub(before.shift_m, pose.shift_m), &recording->figure->skeleton);
        md2_writer_add_frame(recording, clip.name, frame);
    }
}

static bool has_own(AnimationSet animations, const char *name) {
    for (size_t i = 0; i < animations.clip_count; i++)
        if (strcmp(animations.clips[i].name, name) == 0) return true;
    return false;
}

void animations_save(Figure *figure, AnimationSet animations) {
    static const Clip shared[] = {
        {"move", move, 14, 2, true},      {"windup", windup, 13, 1, false},
        {"attack", attack, 11, 1, false}, {"hurt", hurt, 10, 2, true},
        {"die", die, 14, 2, false},
    };
    Md2Writer recording = {.figure = figure, .scale = animations.scale};
    for (size_t i = 0; i < animations.clip_count; i++) {
        Clip clip = animations.clips[i];
        const Motion *flaps = clip.act ? NULL : animations.flaps;
        for (size_t k = 0; k < COUNT_OF(shared) && !clip.act; k++)
            if (strcmp(shared[k].name, clip.name) == 0) clip.act = shared[k].act;
        if (clip.act) record(&recording, animations.rig, clip, flaps);
    }
    for (size_t i = 0; i < COUNT_OF(shared); i++)
        if (!has_own(animations, shared[i].name))
            record(&recording, animations.rig, shared[i], NULL);
    md2_writer_save(&recording, animations.name);
}
