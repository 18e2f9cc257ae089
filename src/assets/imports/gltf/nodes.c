// The tree of nodes, and where it is at a moment of an action.
#include <string.h>

#include "assets/imports/gltf/document.h"

static GltfNode read_node(const cJSON *json) {
    GltfNode node = {json_text(json, "name", ""), -1, .matrix = glms_mat4_identity(),
                     .pose = {.scale = {{1, 1, 1}}, .rotation = glms_quat_identity()}};
    float matrix[16];
    memcpy(matrix, node.matrix.raw, sizeof matrix);
    node.has_matrix = json_numbers(json, "matrix", matrix, 16);
    memcpy(node.matrix.raw, matrix, sizeof matrix);
    json_numbers(json, "translation", node.pose.translation.raw, 3);
    json_numbers(json, "rotation", node.pose.rotation.raw, 4);
    json_numbers(json, "scale", node.pose.scale.raw, 3);
    return node;
}

static void order_nodes(Gltf *gltf, const JsonList *children) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < gltf->node_list.count; i++)
        if (gltf->nodes[i].parent < 0) gltf->node_order[count++] = i;
    for (uint32_t next = 0; next < count; next++) {
        uint32_t parent = gltf->node_order[next];
        for (uint32_t i = 0; i < children[parent].count; i++) {
            uint32_t child = (uint32_t)children[parent].items[i]->valuedouble;
            gltf->nodes[child].shown |= gltf->nodes[parent].shown;
            gltf->node_order[count++] = child;
        }
    }
    if (count < gltf->node_list.count) gltf_fail(gltf, "some of its nodes are their own ancestors");
}

void gltf_read_nodes(Gltf *gltf) {
    JsonList *list = &gltf->node_list,
             scenes = json_list(gltf, gltf->root, "scenes", GLTF_MAX_NODES);
    *list = json_list(gltf, gltf->root, "nodes", GLTF_MAX_NODES);
    gltf->nodes = ARENA_NEW(gltf->scratch, GltfNode, list->count);
    gltf->node_order = ARENA_NEW(gltf->scratch, uint32_t, list->count);
    for (uint32_t i = 0; i < list->count; i++) {
        gltf->nodes[i] = read_node(list->items[i]);
        gltf->nodes[i].shown = scenes.count == 0;
    }
    JsonList *children = ARENA_NEW(gltf->scratch, JsonList, list->count);
    for (uint32_t i = 0; i < list->count; i++) {
        children[i] = json_list(gltf, list->items[i], "children", GLTF_MAX_NODES);
        for (uint32_t c = 0; c < children[i].count; c++) {
            int32_t child = json_index(gltf, children[i].items[c], list);
            if (child < 0) return;
            if (gltf->nodes[child].parent >= 0) gltf_fail(gltf, "nodes[%d] has two parents", child);
            gltf->nodes[child].parent = (int32_t)i;
        }
    }
    const cJSON *scene = json_follow(gltf, gltf->root, "scene", &scenes);
    if (!scene && scenes.count > 0) scene = scenes.items[0];
    JsonList roots = json_list(gltf, scene, "nodes", GLTF_MAX_NODES);
    for (uint32_t i = 0; i < roots.count; i++) {
        int32_t root = json_index(gltf, roots.items[i], list);
        if (root >= 0) gltf->nodes[root].shown = true;
    }
    if (gltf_ok(gltf)) order_nodes(gltf, children);
}

void gltf_sample(const GltfTrack *track, float time_s, float *out) {
    uint32_t key = 0;
    for (uint32_t end = track->key_count; end - key > 1;) {
        uint32_t middle = (key + end) / 2;
        *(track->times_s[middle] <= time_s ? &key : &end) = middle;
    }
    uint32_t next = track->stepped || key + 1 == track->key_count ? key : key + 1;
    float gap_s = track->times_s[next] - track->times_s[key];
    float share = gap_s > 0 ? saturate((time_s - track->times_s[key]) / gap_s) : 0;
    const float *from = track->values + (size_t)key * track->width;
    const float *to = track->values + (size_t)next * track->width;
    if (track->kind != TRACK_ROTATION) {
        for (uint32_t i = 0; i < track->width; i++) out[i] = lerp(from[i], to[i], share);
        return;
    }
    versors a = glms_quat_init(from[0], from[1], from[2], from[3]);
    versors b = glms_quat_init(to[0], to[1], to[2], to[3]);
    // The short way round, which cglm does not take between rotations that are nearly alike.
    if (glms_quat_dot(a, b) < 0) glm_vec4_negate(b.raw);
    versors turned = glms_quat_slerp(a, b, share);
    memcpy(out, turned.raw, sizeof turned.raw);
}

void gltf_pose_node(const GltfTrack *track, float time_s, NodePose *pose) {
    gltf_sample(track, time_s,
                track->kind == TRACK_ROTATION ? pose->rotation.raw
                : track->kind == TRACK_SCALE  ? pose->scale.raw
                                              : pose->translation.raw);
}

NodePose *gltf_poses(Gltf *gltf) {
    NodePose *poses = ARENA_NEW(gltf->scratch, NodePose, gltf->node_list.count);
    for (uint32_t i = 0; i < gltf->node_list.count; i++) poses[i] = gltf->nodes[i].pose;
    return poses;
}

void gltf_place_nodes(const Gltf *gltf, const NodePose *poses, mat4s *places) {
    for (uint32_t i = 0; i < gltf->node_list.count; i++) {
        uint32_t at = gltf->node_order[i];
        const GltfNode *node = &gltf->nodes[at];
        mat4s own = node->matrix;
        if (!node->has_matrix) {
            own = glms_scale(glms_quat_mat4(glms_quat_normalize(poses[at].rotation)),
                             poses[at].scale);
            own.col[3] = glms_vec4(poses[at].translation, 1);
        }
        places[at] = node->parent < 0 ? own : glms_mat4_mul(places[node->parent], own);
    }
}
