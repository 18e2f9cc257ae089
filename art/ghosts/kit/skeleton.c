#include "ghosts/kit/skeleton.h"

static const Transform REST = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static Vec3 apply_to_direction(Transform t, Vec3 v) {
    return vec3_add_scaled(vec3_add_scaled(vec3_scale(t.x, v.x), t.y, v.y), t.z, v.z);
}

static Vec3 apply(Transform t, Vec3 point) {
    return vec3_add(apply_to_direction(t, point), t.origin);
}

static Vec3 turned_about(Vec3 v, Vec3 axis, float angle_rad) {
    Vec3 swung =
        vec3_add_scaled(vec3_scale(v, cosf(angle_rad)), vec3_cross(axis, v), sinf(angle_rad));
    return vec3_add_scaled(swung, axis, vec3_dot(axis, v) * (1 - cosf(angle_rad)));
}

Vec3 turned(Vec3 v, Vec3 turn_deg) {
    v = turned_about(v, REST.z, turn_deg.z * RAD_PER_DEG);
    v = turned_about(v, REST.x, turn_deg.x * RAD_PER_DEG);
    return turned_about(v, REST.y, turn_deg.y * RAD_PER_DEG);
}

// `v` after the shortest turn that takes the direction `from` to `to`.
static Vec3 swung(Vec3 v, Vec3 from, Vec3 to) {
    Vec3 axis = vec3_cross(from, to);
    return turned_about(v, vec3_normalize(axis), atan2f(vec3_length(axis), vec3_dot(from, to)));
}

void skeleton_add(Skeleton *skeleton, int bone, int parent, Vec3 pivot_m) {
    skeleton->bones[bone] = (Bone){parent, bone, pivot_m};
}

void skeleton_add_pair(Skeleton *skeleton, int left, int parent, Vec3 pivot_m) {
    int other_parent = parent == NO_BONE ? NO_BONE : skeleton->bones[parent].twin;
    skeleton->bones[left] = (Bone){parent, left + 1, pivot_m};
    skeleton->bones[left + 1] = (Bone){other_parent, left, mirror_x(pivot_m)};
}

Weights weights_on(int bone) {
    Weights weights = {0};
    weights.of[bone] = 1;
    return weights;
}

Weights weights_mix(Weights from, Weights to, float t) {
    for (int i = 0; i < MAX_BONES; i++) from.of[i] = lerp(from.of[i], to.of[i], t);
    return from;
}

static Transform parent_pose(const Skeleton *skeleton, int bone) {
    int parent = skeleton->bones[bone].parent;
    return parent == NO_BONE ? REST : skeleton->posed[parent];
}

static void pin(Skeleton *skeleton, int bone, Transform axes, Vec3 pivot_at_m) {
    axes.origin = vec3_sub(pivot_at_m, apply_to_direction(axes, skeleton->bones[bone].pivot_m));
    skeleton->posed[bone] = axes;
}

static void pin_to_parent(Skeleton *skeleton, int bone, Vec3 x, Vec3 y, Vec3 z, Vec3 at_m) {
    Transform parent = parent_pose(skeleton, bone);
    Transform axes = {apply_to_direction(parent, x), apply_to_direction(parent, y),
                      apply_to_direction(parent, z)};
    pin(skeleton, bone, axes, apply(parent, at_m));
}

void skeleton_move(Skeleton *skeleton, int bone, Motion motion) {
    pin_to_parent(skeleton, bone, turned((Vec3){1 + motion.swell.x, 0, 0}, motion.turn_deg),
                  turned((Vec3){0, 1 + motion.swell.y, 0}, motion.turn_deg),
                  turned((Vec3){0, 0, 1 + motion.swell.z}, motion.turn_deg),
                  vec3_add(skeleton->bones[bone].pivot_m, motion.shift_m));
}

void skeleton_place(Skeleton *skeleton, int bone, Vec3 at_m, Vec3 along, Vec3 up, float size) {
    Vec3 x = vec3_normalize(along), y = square_to(up, x);
    pin_to_parent(skeleton, bone, vec3_scale(x, size), vec3_scale(y, size),
                  vec3_scale(vec3_cross(x, y), size), at_m);
}

static Vec3 undo(Transform t, Vec3 point) {
    Vec3 v = vec3_sub(point, t.origin), yz = vec3_cross(t.y, t.z);
    Vec3 scaled = {vec3_dot(v, yz), vec3_dot(v, vec3_cross(t.z, t.x)),
                   vec3_dot(v, vec3_cross(t.x, t.y))};
    return vec3_scale(scaled, 1 / vec3_dot(t.x, yz));
}

// Lays the stretch of a limb that is `rest` long from `from_m` to `to_m`, by way of `via`, so that
// it takes no more twist than the stretch before it.
static void lay(Skeleton *skeleton, int bone, Vec3 rest, Vec3 via, Vec3 from_m, Vec3 to_m) {
    Vec3 span = vec3_sub(to_m, from_m), along = vec3_normalize(rest);
    Vec3 axes[] = {REST.x, REST.y, REST.z};
    float stretch = vec3_length(span) / vec3_length(rest) - 1;
    for (int i = 0; i < 3; i++) {
        Vec3 stretched = vec3_add_scaled(axes[i], along, vec3_dot(axes[i], along) * stretch);
        axes[i] = swung(swung(stretched, rest, via), via, span);
    }
    pin_to_parent(skeleton, bone, axes[0], axes[1], axes[2], from_m);
}

void skeleton_reach(Skeleton *skeleton, int upper, int lower, int end, Vec3 bend, Vec3 shift_m) {
    Vec3 root = skeleton->bones[upper].pivot_m, rest_end = skeleton->bones[end].pivot_m;
    Vec3 rest_upper = vec3_sub(skeleton->bones[lower].pivot_m, root);
    Vec3 rest_lower = vec3_sub(rest_end, skeleton->bones[lower].pivot_m);
    Vec3 goal = undo(parent_pose(skeleton, upper), apply(skeleton->posed[end], rest_end));
    root = vec3_add(root, shift_m);
    float length_m = vec3_length(rest_upper) + vec3_length(rest_lower);
    float gap_m = vec3_distance(root, goal);
    // Never quite straight: a slight crook looks alive.
    float bow_m = sqrtf(max_float(length_m * length_m - gap_m * gap_m, 0) / 4 + 0.003f);
    Vec3 joint = vec3_add_scaled(vec3_lerp(root, goal, 0.5f),
                                 square_to(bend, vec3_normalize(vec3_sub(goal, root))), bow_m);
    lay(skeleton, upper, rest_upper, rest_upper, root, joint);
    lay(skeleton, lower, rest_lower, vec3_sub(joint, root), joint, goal);
}

Vec3 skeleton_carry(const Skeleton *skeleton, Vec3 rest_m, const Weights *weights) {
    Vec3 sum = {0};
    for (int i = 0; i < MAX_BONES; i++)
        if (weights->of[i] != 0)
            sum = vec3_add_scaled(sum, apply(skeleton->posed[i], rest_m), weights->of[i]);
    const float pitch_m = 1.1f;
    float turn_rad = TAU * sum.y / pitch_m;
    return vec3_add_scaled(sum, (Vec3){cosf(turn_rad), 0, sinf(turn_rad)}, skeleton->corkscrew_m);
}
