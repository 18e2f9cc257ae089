// Turns the actions of rigid nodes into joints, each of which turns about one axis or slides along
// it.
#include "assets/imports/gltf/document.h"
#include "base/ascii.h"

#define LEAST_TURN_RAD 0.01f

static bool mentions(const char *name, const char *word) {
    for (; *name; name++)
        if (text_starts_with(name, word)) return true;
    return false;
}

// A node has one joint of each kind, so of "Open" and "Close" the first must win.
static int preference(const char *name) {
    return mentions(name, "open") ? 3 : mentions(name, "clos") || mentions(name, "shut") ? 1 : 2;
}

// In the space of the node's parent.
typedef struct {
    Joint joint;
    int preference;
    NodePose rest; // only what the joint moves
} Motion;

static versors rotation_at(const GltfTrack *track, size_t key) {
    const float *q = track->values + 4 * key;
    return glms_quat_init(q[0], q[1], q[2], q[3]);
}

// The axis of the turn from the key before, times its angle.
static Vec3 turn_to(const GltfTrack *track, uint32_t key) {
    versors step =
        glms_quat_mul(rotation_at(track, key), glms_quat_conjugate(rotation_at(track, key - 1)));
    Vec3 along = vec3_scale((Vec3){step.x, step.y, step.z}, step.w < 0 ? -1 : 1);
    return vec3_scale(vec3_normalize(along), 2 * atan2f(vec3_length(along), fabsf(step.w)));
}

static Motion read_turn(const GltfTrack *track, const char *name) {
    Vec3 sum = {0, 0, 0}, farthest = sum;
    for (uint32_t key = 1; key < track->key_count; key++) {
        sum = vec3_add(sum, turn_to(track, key));
        if (vec3_length(sum) > vec3_length(farthest)) farthest = sum;
    }
    if (vec3_length(farthest) < LEAST_TURN_RAD) return (Motion){0};
    // One that comes back again, as a lid that opens and shuts, is taken to its farthest.
    Vec3 turn = vec3_length(sum) < vec3_length(farthest) / 4 ? farthest : sum;
    Motion motion = {{JOINT_DRIVE, .axis = vec3_normalize(turn), vec3_length(turn)},
                     .rest.rotation = rotation_at(track, 0)};
    Joint *joint = &motion.joint;
    float length_s = track->times_s[track->key_count - 1] - track->times_s[0];
    if (mentions(name, "spin")) {
        joint->kind = JOINT_SPIN;
        joint->period_s = clamp(length_s * TAU / joint->angle_rad, 0.01f, MODEL_MAX_NUMBER);
    } else if (mentions(name, "swing")) {
        float angle_rad = 0, least_rad = 0, most_rad = 0, travel_rad = 0;
        for (uint32_t key = 1; key < track->key_count; key++) {
            float step_rad = vec3_dot(turn_to(track, key), joint->axis);
            angle_rad += step_rad;
            travel_rad += fabsf(step_rad);
            least_rad = min_float(least_rad, angle_rad);
            most_rad = max_float(most_rad, angle_rad);
        }
        joint->kind = JOINT_SWING;
        joint->angle_rad = (most_rad - least_rad) / 2;
        joint->period_s =
            clamp(length_s * 4 * joint->angle_rad / travel_rad, 0.01f, MODEL_MAX_NUMBER);
        versors to_middle =
            glms_quat((least_rad + most_rad) / 2, joint->axis.x, joint->axis.y, joint->axis.z);
        motion.rest.rotation = glms_quat_mul(to_middle, motion.rest.rotation);
    }
    return motion;
}

static Motion read_slide(const GltfTrack *track) {
    const float *first = track->values;
    Vec3 way = {0, 0, 0}, farthest = way;
    for (size_t key = 1; key < track->key_count; key++) {
        const float *at = first + 3 * key;
        way = (Vec3){at[0] - first[0], at[1] - first[1], at[2] - first[2]};
        if (vec3_length(way) > vec3_length(farthest)) farthest = way;
    }
    if (vec3_length(farthest) < 1e-5f) return (Motion){0};
    if (vec3_length(way) < vec3_length(farthest) / 4) way = farthest;
    return (Motion){{JOINT_SLIDE, .axis = vec3_normalize(way), .travel_m = vec3_length(way)},
                    .rest.translation = {{first[0], first[1], first[2]}}};
}

typedef struct {
    Motion of[TRACK_ROTATION + 1];
    bool carries_mesh; // a rigid one, its own or below it
} NodeMotions;

static NodeMotions *find_motions(Gltf *gltf) {
    NodeMotions *nodes = ARENA_NEW(gltf->scratch, NodeMotions, gltf->node_list.count);
    for (uint32_t i = 0; i < gltf->primitives.count; i++) {
        if (gltf->primitives.items[i].bone_count > 0) continue;
        int32_t at = (int32_t)gltf->primitives.items[i].node;
        for (; at >= 0 && !nodes[at].carries_mesh; at = gltf->nodes[at].parent)
            nodes[at].carries_mesh = true;
    }
    // A skinned mesh stands still as a prop, so what hangs from its bones must as well.
    for (uint32_t i = 0; i < gltf->primitives.count; i++)
        for (uint32_t bone = 0; bone < gltf->primitives.items[i].bone_count; bone++)
            nodes[gltf->primitives.items[i].bones[bone]].carries_mesh = false;
    for (uint32_t a = 0; a < gltf->actions.count; a++) {
        const GltfAction *action = &gltf->actions.items[a];
        int liking = preference(action->name);
        for (uint32_t t = 0; t < action->tracks.count; t++) {
            const GltfTrack *track = &action->tracks.items[t];
            if (track->kind > TRACK_ROTATION || !nodes[track->node].carries_mesh) continue;
            Motion motion =
                track->kind == TRACK_ROTATION ? read_turn(track, action->name) : read_slide(track);
            motion.preference = liking;
            Motion *best = &nodes[track->node].of[track->kind];
            if (motion.joint.kind != JOINT_FIXED && liking > best->preference) *best = motion;
        }
    }
    return nodes;
}

// From the parent's space to the model's. It is fixed if the node is flattened or absurdly far.
static Joint placed_joint(Joint joint, mat4s parent, mat4s own) {
    vec3s axis = glms_mat4_mulv3(parent, (vec3s){{joint.axis.x, joint.axis.y, joint.axis.z}}, 0);
    // In a mirror, a turn goes the other way.
    bool reversed = joint.kind != JOINT_SLIDE && glms_mat3_det(glms_mat4_pick3(parent)) < 0;
    joint.axis = vec3_scale(vec3_normalize((Vec3){axis.x, axis.y, axis.z}), reversed ? -1 : 1);
    joint.travel_m *= glms_vec3_norm(axis);
    joint.pivot_m = (Vec3){own.col[3].x, own.col[3].y, own.col[3].z};
    bool sound = vec3_length(joint.axis) > 0.5f &&
                 joint.travel_m + vec3_length(joint.pivot_m) <= MODEL_MAX_NUMBER;
    return sound ? joint : (Joint){JOINT_FIXED};
}

static uint32_t add_part(Gltf *gltf, uint32_t parent, const char *name, Joint joint) {
    Model *model = gltf->model;
    int depth = 0;
    for (int32_t at = (int32_t)parent; at >= 0; at = model->parts.items[at].parent) depth++;
    if (joint.kind == JOINT_FIXED || depth == MODEL_MAX_DEPTH ||
        model->parts.count == MODEL_MAX_PARTS)
        return parent;
    *ARRAY_PUSH(gltf->arena, &model->parts) =
        (ModelPart){arena_format(gltf->arena, "%.64s", name), (int32_t)parent, joint};
    return model->parts.count - 1;
}

uint32_t *gltf_make_parts(Gltf *gltf, NodePose *poses) {
    uint32_t count = gltf->node_list.count;
    const NodeMotions *motions = find_motions(gltf);
    for (uint32_t i = 0; i < count; i++) {
        const Motion *slide = &motions[i].of[TRACK_TRANSLATION],
                     *turn = &motions[i].of[TRACK_ROTATION];
        if (slide->joint.kind != JOINT_FIXED) poses[i].translation = slide->rest.translation;
        if (turn->joint.kind != JOINT_FIXED) poses[i].rotation = turn->rest.rotation;
    }
    mat4s *places = ARENA_NEW(gltf->scratch, mat4s, count);
    gltf_place_nodes(gltf, poses, places);
    *ARRAY_PUSH(gltf->arena, &gltf->model->parts) = (ModelPart){"", -1};
    uint32_t *parts = ARENA_NEW(gltf->scratch, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t at = gltf->node_order[i];
        const GltfNode *node = &gltf->nodes[at];
        mat4s parent = node->parent < 0 ? glms_mat4_identity() : places[node->parent];
        parts[at] = node->parent < 0 ? 0 : parts[node->parent];
        for (TrackKind kind = TRACK_TRANSLATION; kind <= TRACK_ROTATION; kind++)
            parts[at] = add_part(gltf, parts[at], node->name,
                                 placed_joint(motions[at].of[kind].joint, parent, places[at]));
    }
    return parts;
}
