#include "ghosts/kit/hands.h"

#include "ghosts/kit/rig.h"
#include "ghosts/kit/sculpt.h"

static Paint hand_paint(Spot spot) {
    const Hands *hands = spot.detail;
    float reach_m = vec3_distance(spot.at_m, (Vec3){WRIST_X_M + 0.04f, ARM_Y_M, -0.03f});
    // Darker between the fingers and in the hollow of the palm, or a glowing hand is only a blob.
    float flank = smoothstep(0.35f, 1, fabsf(spot.normal.z)) * smoothstep(0.1f, 0.16f, reach_m);
    float hollow = smoothstep(
        0.085f, 0.02f, vec3_distance(spot.at_m, (Vec3){WRIST_X_M + 0.11f, ARM_Y_M - 0.06f, 0}));
    Vec3 color = tint(rgb(hands->flesh), hands->tips, smoothstep(0.16f, 0.34f, reach_m));
    return (Paint){tint(color, hands->creases, 0.7f * flank + 0.6f * hollow), 0.94f, 0.4f};
}

static void add_finger(Figure *figure, const Hands *hands, float fan, int bone) {
    float r = hands->finger_radius_m, tip_m = hands->fingertip_x_m - 0.025f * fabsf(fan);
    const Knot knots[] = {
        {{KNUCKLE_X_M - 0.055f, ARM_Y_M, 0.05f * fan}, r, r, BONE_HAND},
        {{KNUCKLE_X_M + 0.025f, ARM_Y_M, 0.072f * fan}, r, r, bone},
        {{FINGER_JOINT_X_M, ARM_Y_M + 0.004f, 0.098f * fan}, r * 1.08f, r * 1.08f, bone + 2},
        {{tip_m - 0.03f, ARM_Y_M, 0.122f * fan}, r * 0.86f, r * 0.86f, bone + 2},
        {{tip_m, ARM_Y_M - 0.006f, 0.13f * fan}, 0, 0, bone + 2},
    };
    sculpt_tube(figure, (PartDesc){0, hands->finger_sides, hand_paint, hands, 32, 48, true},
                (Vec3){0, 1, 0}, knots, COUNT_OF(knots));
}

void hands_sculpt(Figure *figure, const Hands *hands) {
    float r = hands->finger_radius_m;
    // The wrist is a ball, so the hand can turn any way on the end of the arm.
    const Knot palm[] = {
        {{WRIST_X_M - 0.05f, ARM_Y_M, 0}, 0, 0, BONE_HAND},
        {{WRIST_X_M - 0.005f, ARM_Y_M, 0}, 0.06f, 0.052f, BONE_HAND},
        {{WRIST_X_M + 0.08f, ARM_Y_M, 0}, 0.108f, 0.06f, BONE_HAND},
        {{KNUCKLE_X_M - 0.005f, ARM_Y_M, 0}, 0.114f, 0.05f, BONE_HAND},
        {{KNUCKLE_X_M + 0.035f, ARM_Y_M, 0}, 0, 0, BONE_HAND},
    };
    const Knot thumb[] = {
        {{WRIST_X_M + 0.05f, ARM_Y_M, 0.04f}, r * 1.3f, r * 1.3f, BONE_HAND},
        {{WRIST_X_M + 0.09f, ARM_Y_M - 0.015f, 0.145f}, r * 1.1f, r * 1.1f, BONE_THUMB},
        {{WRIST_X_M + 0.135f, ARM_Y_M - 0.025f, 0.205f}, r * 0.95f, r * 0.95f, BONE_THUMB},
        {{WRIST_X_M + 0.155f, ARM_Y_M - 0.03f, 0.232f}, 0, 0, BONE_THUMB},
    };
    sculpt_tube(figure, (PartDesc){0, 8, hand_paint, hands, 64, 48, true}, (Vec3){0, 0, 1}, palm,
                COUNT_OF(palm));
    sculpt_tube(figure, (PartDesc){0, hands->finger_sides, hand_paint, hands, 32, 48, true},
                (Vec3){0, 1, 0}, thumb, COUNT_OF(thumb));
    add_finger(figure, hands, 1, BONE_INDEX);
    add_finger(figure, hands, 0, BONE_FINGERS);
    add_finger(figure, hands, -1, BONE_FINGERS);
}

void hands_sculpt_arms(Figure *figure, PartDesc desc, float upper_radius_m,
                       float forearm_radius_m) {
    float upper = upper_radius_m, fore = forearm_radius_m;
    SCULPT_TUBE(
        figure, desc, vec3_scale(UPWARD, -1),
        {{SHOULDER_X_M - upper, ARM_Y_M, 0}, 0, 0, BONE_UPPER_ARM},
        {{SHOULDER_X_M - 0.5f * upper, ARM_Y_M, 0}, 0.85f * upper, 0.85f * upper, BONE_UPPER_ARM},
        {{0.29f, ARM_Y_M, 0}, 1.05f * upper, 1.05f * upper, BONE_UPPER_ARM},
        {{0.43f, ARM_Y_M, 0}, 0.8f * upper, 0.8f * upper, BONE_UPPER_ARM},
        {{0.52f, ARM_Y_M, 0}, 0.85f * fore, 0.85f * fore, BONE_FOREARM},
        {{0.63f, ARM_Y_M, 0}, fore, fore, BONE_FOREARM},
        {{WRIST_X_M + 0.01f, ARM_Y_M, 0}, 0.55f * fore, 0.55f * fore, BONE_FOREARM});
}
