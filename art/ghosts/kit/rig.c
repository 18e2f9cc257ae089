#include "ghosts/kit/rig.h"

_Static_assert((int)BONE_COUNT <= (int)MAX_BONES, "the rig must fit in a skeleton");

static const Vec3 TAIL_M[TAIL_LINKS] = {{0, 0.74f, 0},
                                        {-0.03f, 0.54f, -0.04f},
                                        {-0.01f, 0.35f, -0.16f},
                                        {0.14f, 0.24f, -0.34f},
                                        {0.34f, 0.3f, -0.5f}};

void rig_build(const Rig *rig, Skeleton *skeleton) {
    skeleton_add(skeleton, BONE_BELLY, NO_BONE, (Vec3){0, 0.9f, 0});
    skeleton_add(skeleton, BONE_CHEST, BONE_BELLY, (Vec3){0, 0.9f, 0});
    skeleton_add(skeleton, BONE_HEAD, BONE_CHEST, (Vec3){0, 1.27f, 0});
    skeleton_add(skeleton, BONE_JAW, BONE_HEAD, (Vec3){0, 1.36f, -0.1f});
    for (int i = 0; i < TAIL_LINKS; i++)
        skeleton_add(skeleton, BONE_TAIL + i, i ? BONE_TAIL + i - 1 : BONE_BELLY, TAIL_M[i]);
    for (int i = 0; i < MAX_FLAPS; i++)
        skeleton_add(skeleton, BONE_FLAP + i, rig->flaps[i].parent, rig->flaps[i].pivot_m);
    skeleton_add_pair(skeleton, BONE_CHEEK, BONE_HEAD, (Vec3){0, 1.36f, 0.25f});
    skeleton_add_pair(skeleton, BONE_EYE, BONE_HEAD, rig->eye_m);
    skeleton_add_pair(skeleton, BONE_BROW, BONE_HEAD, rig->brow_m);
    skeleton_add_pair(skeleton, BONE_UPPER_ARM, BONE_CHEST, (Vec3){SHOULDER_X_M, ARM_Y_M, 0});
    skeleton_add_pair(skeleton, BONE_FOREARM, BONE_CHEST, (Vec3){ELBOW_X_M, ARM_Y_M, 0});
    skeleton_add_pair(skeleton, BONE_HAND, BONE_CHEST, (Vec3){WRIST_X_M, ARM_Y_M, 0});
    skeleton_add_pair(skeleton, BONE_THUMB, BONE_HAND, (Vec3){WRIST_X_M + 0.07f, ARM_Y_M, 0.06f});
    for (int knuckle = BONE_INDEX; knuckle <= BONE_FINGERS; knuckle += BONE_FINGERS - BONE_INDEX) {
        skeleton_add_pair(skeleton, knuckle, BONE_HAND, (Vec3){KNUCKLE_X_M, ARM_Y_M, 0});
        skeleton_add_pair(skeleton, knuckle + 2, knuckle, (Vec3){FINGER_JOINT_X_M, ARM_Y_M, 0});
    }
}

// `side` is 0 for the left and 1 for the right; `motion` is written for the left.
static void move_side(Skeleton *skeleton, int left, int side, Motion motion) {
    if (side) {
        motion.shift_m = mirror_x(motion.shift_m);
        motion.turn_deg = vec3_scale(mirror_x(motion.turn_deg), -1);
    }
    skeleton_move(skeleton, left + side, motion);
}

static void pose_face(Skeleton *skeleton, int side, Mood mood) {
    float cocked = side ? -mood.quizzical : mood.quizzical;
    float squint = min_float(mood.squint - 0.14f * cocked, 0.88f);
    float raise_m = 0.04f * mood.surprise + 0.02f * cocked - 0.012f * mood.frown - 0.025f * squint;
    move_side(skeleton, BONE_CHEEK, side,
              (Motion){.shift_m = {-0.02f * mood.wail,
                                   0.012f * cocked - 0.1f * mood.wail - 0.015f * mood.gape,
                                   0.015f * mood.pucker},
                       .swell = {-0.5f * mood.pucker}});
    move_side(skeleton, BONE_EYE, side,
              (Motion){.turn_deg = {0, 0, 9 * mood.frown},
                       .swell = {max_float(-squint, 0) * 0.3f, -squint}});
    move_side(skeleton, BONE_BROW, side,
              (Motion){.shift_m = {0, raise_m, -0.25f * raise_m},
                       .turn_deg = {0, 0, 17 * mood.frown - 6 * cocked}});
}

static void pose_arm(const Rig *rig, Skeleton *skeleton, int side, HandPose hand) {
    Vec3 flip = {side ? -1.0f : 1.0f, 1, 1};
    // The right hand lies along -x at rest.
    Vec3 along = vec3_scale(vec3_mul(hand.fingers, flip), flip.x);
    skeleton_place(skeleton, BONE_HAND + side, vec3_mul(hand.wrist_m, flip), along,
                   vec3_scale(vec3_mul(hand.palm, flip), -1), 1 + rig->hand_swell);
    skeleton_reach(skeleton, BONE_UPPER_ARM + side, BONE_FOREARM + side, BONE_HAND + side,
                   (Vec3){0.8f * flip.x, -0.8f, -0.15f}, vec3_mul(rig->shoulder_shift_m, flip));
    // The fingers are sculpted spread, and are squeezed together to make a fist.
    Motion fingers = {.turn_deg = {0, 0, -75 * hand.curl},
                      .swell = {0, 0, -0.2f * hand.curl * hand.curl}};
    Motion tips = {.turn_deg = {0, 0, -95 * hand.curl}};
    move_side(skeleton, BONE_FINGERS, side, fingers);
    move_side(skeleton, BONE_FINGER_TIPS, side, tips);
    fingers.turn_deg.z *= 0.85f * (1 - hand.point);
    tips.turn_deg.z *= 1 - hand.point;
    move_side(skeleton, BONE_INDEX, side, fingers);
    move_side(skeleton, BONE_INDEX_TIP, side, tips);
    move_side(skeleton, BONE_THUMB, side,
              (Motion){.turn_deg = {85 * hand.curl * hand.curl, 25 * hand.curl, 0}});
}

static void pose_tail(Skeleton *skeleton, const Pose *pose, float wave, Vec3 drag_m) {
    // The upper links hang against the lean of the body, and the lower ones uncurl.
    static const float trail_deg[TAIL_LINKS] = {-6, -4, 2, -14, -24};
    for (int i = 0; i < TAIL_LINKS; i++) {
        float phase_rad = TAU * (wave - 0.16f * (float)i), swing_deg = 5 + 2.5f * (float)i;
        Vec3 turn_deg = {trail_deg[i] * pose->trail + 0.6f * swing_deg * cosf(phase_rad),
                         swing_deg * sinf(phase_rad) - 40 * pose->coil,
                         swing_deg * sinf(phase_rad)};
        skeleton_move(
            skeleton, BONE_TAIL + i,
            (Motion){.shift_m = vec3_scale(drag_m, 1.0f / TAIL_LINKS), .turn_deg = turn_deg});
    }
}

static void pose_flap(const Flap *flap, Skeleton *skeleton, int index, Motion motion, float wave) {
    motion.turn_deg =
        vec3_add_scaled(motion.turn_deg, flap->wave_deg, sinf(TAU * (wave - flap->lag)));
    // A curve through keys overshoots, and a size below nothing would be inside out.
    float less = flap->stowed;
    motion.swell =
        (Vec3){max_float(motion.swell.x - less, -1), max_float(motion.swell.y - less, -1),
               max_float(motion.swell.z - less, -1)};
    skeleton_move(skeleton, BONE_FLAP + index, motion);
}

void rig_pose(const Rig *rig, const Pose *pose, float wave, Vec3 drag_m, Skeleton *skeleton) {
    float size = 1 - pose->shrink, girth = size / sqrtf(1 + pose->stretch) - 1;
    Vec3 swell = {girth + 0.3f * pose->flatten, size * (1 + pose->stretch) - 1,
                  girth - 0.93f * pose->flatten * (1 + girth)};
    skeleton_move(skeleton, BONE_BELLY, (Motion){pose->shift_m, pose->belly_deg, swell});
    skeleton_move(skeleton, BONE_CHEST, (Motion){.turn_deg = pose->chest_deg});
    skeleton_move(skeleton, BONE_HEAD,
                  (Motion){.shift_m = rig->head_shift_m,
                           .turn_deg = pose->head_deg,
                           .swell = vec3_scale((Vec3){1, 1, 1}, rig->head_swell)});
    skeleton_move(skeleton, BONE_JAW,
                  (Motion){.shift_m = {0, -0.11f * pose->mood.gape, 0.035f * pose->mood.gape}});
    pose_tail(skeleton, pose, wave, drag_m);
    skeleton->corkscrew_m = 0.17f * pose->coil;
    for (int side = 0; side < 2; side++) {
        pose_face(skeleton, side, pose->mood);
        pose_arm(rig, skeleton, side, side ? pose->right : pose->left);
    }
    for (int i = 0; i < MAX_FLAPS; i++)
        pose_flap(&rig->flaps[i], skeleton, i, pose->flaps[i], wave);
}
