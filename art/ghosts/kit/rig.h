// rig.h: the bones that all ghosts share, and the handful of controls that pose them. Every ghost
// is sculpted at one size round these joints, arms straight out and palms down, so that all can
// play the same acts; a larger one is scaled when it is saved.
#pragma once

#include "ghosts/kit/skeleton.h"

enum { TAIL_LINKS = 5, MAX_FLAPS = 6 };

// From BONE_CHEEK on, a name means the left bone, and the right one follows it.
enum {
    BONE_BELLY,
    BONE_CHEST,
    BONE_HEAD,
    BONE_JAW,
    BONE_TAIL,
    BONE_FLAP = BONE_TAIL + TAIL_LINKS,
    BONE_CHEEK = BONE_FLAP + MAX_FLAPS, // the corner of the mouth
    BONE_EYE = BONE_CHEEK + 2,
    BONE_BROW = BONE_EYE + 2,
    BONE_UPPER_ARM = BONE_BROW + 2,
    BONE_FOREARM = BONE_UPPER_ARM + 2,
    BONE_HAND = BONE_FOREARM + 2,
    BONE_THUMB = BONE_HAND + 2,
    BONE_INDEX = BONE_THUMB + 2,
    BONE_INDEX_TIP = BONE_INDEX + 2,
    BONE_FINGERS = BONE_INDEX_TIP + 2,
    BONE_FINGER_TIPS = BONE_FINGERS + 2,
    BONE_COUNT = BONE_FINGER_TIPS + 2,
};

#define ARM_Y_M 1.1f
#define SHOULDER_X_M 0.22f
#define ELBOW_X_M 0.48f
#define WRIST_X_M 0.74f
#define KNUCKLE_X_M 0.92f
#define FINGER_JOINT_X_M 1.02f

// Something loose that waves by itself: the end of a scarf, a beard, a coat's skirts. A pose may
// move it too, which is how things are held and put away.
typedef struct {
    int parent;
    Vec3 pivot_m, wave_deg;
    float lag;   // behind the other flaps, as a fraction of one wave
    bool stowed; // it has no size until a pose swells it
} Flap;

// The joints that differ from ghost to ghost.
typedef struct {
    Vec3 eye_m, brow_m;
    float head_swell; // 0.1 shows the head a tenth larger than it was sculpted
    float hand_swell;
    Vec3 head_shift_m, shoulder_shift_m; // from where they were sculpted; the left shoulder's
    Flap flaps[MAX_FLAPS];
} Rig;

// Written for the left hand, as the chest sees it; the right hand does the mirror image.
typedef struct {
    Vec3 wrist_m, fingers, palm; // the last two are the directions they face
    float curl;                  // 1 is a fist
    float point;                 // 1 keeps the first finger straight
} HandPose;

// Zero is the face as it was sculpted, and 1 is a strong expression.
typedef struct {
    float gape, wail, pucker; // mouth: open, turned down, narrow
    float frown, surprise;    // brows: inner ends down, both up
    float quizzical;          // the left brow up and the right one down
    float squint;             // 1 shuts the eyes, and less than 0 widens them
} Mood;

// Only floats, the time first, so that a list of poses is a list of keys.
typedef struct {
    float time;
    Vec3 shift_m, belly_deg, chest_deg, head_deg;
    float stretch; // taller and thinner
    float shrink;  // 1 is gone
    float trail;   // 1 streams the tail out behind
    float coil;    // 1 wrings the whole ghost into a corkscrew
    Mood mood;
    HandPose left, right;
    float flatten; // 1 is as thin as paper, from front to back
    Motion flaps[MAX_FLAPS];
} Pose;

void rig_build(const Rig *rig, Skeleton *skeleton);

// `wave` goes from 0 to 1 in one beat of the tail and flaps. `drag_m` is where the ghost was a
// moment ago, as seen from where it is; the tail is left behind by that much.
void rig_pose(const Rig *rig, const Pose *pose, float wave, Vec3 drag_m, Skeleton *skeleton);
