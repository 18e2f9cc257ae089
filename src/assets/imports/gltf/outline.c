// The outline has one node for each of the file's, named by its index and with no place or parent,
// and then one for each primitive, in order.
#include "assets/imports/gltf/outline.h"

#include <string.h>

enum { MODE_TRIANGLES = 4, MODE_STRIP, MODE_FAN };

static uint32_t put_attribute(Outline *outline, const cJSON *attributes, const char *name,
                              const char *new_name, AccessorUse use, uint32_t count) {
    const cJSON *value = json_member(attributes, name);
    if (!value) return 0;
    Accessor accessor = outline_accessor(outline, value, use, count);
    outline_put(&outline->meshes, "%s\"%s\":%u", count ? "," : "", new_name ? new_name : name,
                accessor.index);
    return accessor.count;
}

static void put_skin(Outline *outline, const cJSON *skin, GltfPrimitive *primitive) {
    Gltf *gltf = outline->gltf;
    JsonList joints = json_list(gltf, skin, "joints", GLTF_MAX_BONES);
    outline_count(outline, &outline->bones, joints.count, GLTF_MAX_BONES, "bones over all meshes");
    Accessor matrices =
        outline_accessor(outline, json_member(skin, "inverseBindMatrices"),
                         (AccessorUse){"inverse bind matrices", "MAT4", AS_FLOAT}, 0);
    if (joints.count == 0 || matrices.count < joints.count || matrices.count > 2 * joints.count)
        gltf_fail(gltf, "a skin has %u bones and %u matrices", joints.count, matrices.count);
    primitive->bone_count = joints.count;
    primitive->bones = ARENA_NEW(gltf->scratch, uint32_t, joints.count);
    outline_next(&outline->skins);
    outline_put(&outline->skins, "{\"inverseBindMatrices\":%u,\"joints\":[", matrices.index);
    for (uint32_t i = 0; i < joints.count; i++) {
        primitive->bones[i] = (uint32_t)json_index(gltf, joints.items[i], &gltf->node_list);
        outline_put(&outline->skins, i ? ",%u" : "%u", primitive->bones[i]);
    }
    outline_put(&outline->skins, "]}");
}

static void put_shape_keys(Outline *outline, const cJSON *json, uint32_t vertex_count) {
    Gltf *gltf = outline->gltf;
    JsonList targets = json_list(gltf, json, "targets", GLTF_MAX_SHAPE_KEYS);
    outline_count(outline, &outline->shape_points, (uint64_t)targets.count * vertex_count,
                  GLTF_MAX_SHAPE_POINTS, "vertices over all shape keys");
    outline_count(outline, &outline->shape_keys, targets.count, GLTF_MAX_ACCESSORS, "shape keys");
    outline_put(&outline->meshes, ",\"targets\":[");
    for (uint32_t i = 0; i < targets.count; i++) {
        const cJSON *value = json_member(targets.items[i], "POSITION");
        const cJSON *accessor = json_follow(gltf, targets.items[i], "POSITION", &gltf->accessors);
        outline_put(&outline->meshes, i ? ",{" : "{");
        // One with no data moves nothing.
        if (json_member(accessor, "bufferView") || json_member(accessor, "sparse"))
            outline_put(&outline->meshes, "\"POSITION\":%u",
                        outline_accessor(outline, value,
                                         (AccessorUse){"shape key's vertices", "VEC3", AS_FLOAT},
                                         vertex_count)
                            .index);
        outline_put(&outline->meshes, "}");
    }
    outline_put(&outline->meshes, "]");
}

// Gives the number of vertices.
static uint32_t put_attributes(Outline *outline, const cJSON *attributes, const cJSON *skin,
                               GltfPrimitive *primitive) {
    Gltf *gltf = outline->gltf;
    uint32_t count = put_attribute(outline, attributes, "POSITION", NULL,
                                   (AccessorUse){"vertices", "VEC3", AS_FLOAT}, 0);
    outline_count(outline, &outline->vertices, count, GLTF_MAX_VERTICES, "vertices");
    put_attribute(outline, attributes, "NORMAL", NULL, (AccessorUse){"normals", "VEC3", AS_FLOAT},
                  count);
    put_attribute(outline, attributes, "COLOR_0", NULL,
                  (AccessorUse){"colours", "VEC3 VEC4", AS_U8 | AS_U16 | AS_FLOAT}, count);
    put_attribute(
        outline, attributes,
        arena_format(gltf->scratch, "TEXCOORD_%u", gltf->mappings.items[primitive->material].set),
        "TEXCOORD_0", (AccessorUse){"texture coordinates", "VEC2", AS_FLOAT}, count);
    if (!skin || !json_member(attributes, "JOINTS_0") || !json_member(attributes, "WEIGHTS_0"))
        return count;
    put_attribute(outline, attributes, "JOINTS_0", NULL,
                  (AccessorUse){"bones", "VEC4", AS_U8 | AS_U16}, count);
    put_attribute(outline, attributes, "WEIGHTS_0", NULL,
                  (AccessorUse){"weights", "VEC4", AS_FLOAT}, count);
    put_skin(outline, skin, primitive);
    return count;
}

static void put_primitive(Outline *outline, const cJSON *json, const cJSON *skin,
                          GltfPrimitive primitive) {
    Gltf *gltf = outline->gltf;
    const cJSON *attributes = json_member(json, "attributes"),
                *indices = json_member(json, "indices");
    uint32_t mode = json_whole(gltf, json, "mode", MODE_TRIANGLES);
    outline_count(outline, &outline->primitives, 1, GLTF_MAX_PRIMITIVES, "primitives");
    if (mode < MODE_TRIANGLES || mode > MODE_FAN || !json_member(attributes, "POSITION")) return;
    primitive.material = gltf_use_material(gltf, json);
    outline_next(&outline->meshes);
    outline_put(&outline->meshes, "{\"primitives\":[{\"mode\":%u,\"attributes\":{", mode);
    uint32_t vertex_count = put_attributes(outline, attributes, skin, &primitive),
             corners = vertex_count;
    outline_put(&outline->meshes, "}");
    if (indices) {
        Accessor accessor = outline_accessor(
            outline, indices, (AccessorUse){"indices", "SCALAR", AS_U8 | AS_U16 | AS_U32}, 0);
        outline_put(&outline->meshes, ",\"indices\":%u", accessor.index);
        corners = accessor.count;
    }
    if (corners < 3)
        gltf_fail(gltf, "the mesh of nodes[%u] has only %u corners", primitive.node, corners);
    primitive.triangle_count = mode == MODE_TRIANGLES ? corners / 3 : corners - 2;
    outline_count(outline, &outline->triangles, primitive.triangle_count, MODEL_MAX_TRIANGLES,
                  "triangles");
    put_shape_keys(outline, json, vertex_count);
    outline_put(&outline->meshes, "}]}");
    *ARRAY_PUSH(gltf->scratch, &gltf->primitives) = primitive;
}

static void put_meshes(Outline *outline) {
    Gltf *gltf = outline->gltf;
    JsonList meshes = json_list(gltf, gltf->root, "meshes", GLTF_MAX_NODES);
    JsonList skins = json_list(gltf, gltf->root, "skins", GLTF_MAX_NODES);
    for (uint32_t node = 0; node < gltf->node_list.count && gltf_ok(gltf); node++) {
        const cJSON *json = gltf->node_list.items[node];
        const cJSON *mesh = json_follow(gltf, json, "mesh", &meshes);
        JsonList primitives = json_list(gltf, gltf->nodes[node].shown ? mesh : NULL, "primitives",
                                        GLTF_MAX_PRIMITIVES);
        if (primitives.count == 0) continue;
        float *weights = ARENA_NEW(gltf->scratch, float, GLTF_MAX_SHAPE_KEYS);
        json_numbers(json_member(json, "weights") ? json : mesh, "weights", weights,
                     GLTF_MAX_SHAPE_KEYS);
        for (uint32_t i = 0; i < primitives.count && gltf_ok(gltf); i++)
            put_primitive(outline, primitives.items[i], json_follow(gltf, json, "skin", &skins),
                          (GltfPrimitive){node, .shape_weights = weights});
    }
    if (gltf->primitives.count == 0) gltf_fail(gltf, "no faces, so nothing to draw");
}

// Exporters write "Armature|Walk" or "Walk_Armature", and a second "Walk" is "Walk.001".
static const char *action_name(Gltf *gltf, const char *full) {
    char *name = arena_copy_text(gltf->scratch, full, strnlen(full, MODEL_MAX_NAME_BYTES));
    size_t length = strlen(name), start = 0, end = length;
    for (uint32_t i = 0; i < gltf->node_list.count; i++) {
        const char *node = gltf->nodes[i].name;
        size_t size = strnlen(node, length);
        if (size == 0 || size + 1 >= length) continue;
        if (name[size] == '|' && memcmp(name, node, size) == 0) start = size + 1;
        size_t mark = length - size - 1;
        if (name[mark] == '_' && mark < end && memcmp(name + mark + 1, node, size) == 0) end = mark;
    }
    name[end] = '\0';
    if (start < end) name += start;
    char *dot = strrchr(name, '.');
    if (dot && dot > name && strlen(dot) == 4 && strspn(dot + 1, "0123456789") == 3) *dot = '\0';
    return name;
}

static void put_channel(Outline *outline, const cJSON *channel, const JsonList *samplers,
                        OutlineList *channels, GltfAction *action) {
    static const char *const PATHS[TRACK_KINDS] = {"translation", "rotation", "scale", "weights"};
    static const char *const TYPES[TRACK_KINDS] = {"VEC3", "VEC4", "VEC3", "SCALAR"};
    Gltf *gltf = outline->gltf;
    const cJSON *target = json_member(channel, "target");
    const cJSON *sampler = json_follow(gltf, channel, "sampler", samplers);
    int32_t node = json_index(gltf, json_member(target, "node"), &gltf->node_list);
    TrackKind kind = 0;
    while (kind < TRACK_KINDS && strcmp(json_text(target, "path", ""), PATHS[kind]) != 0) kind++;
    if (node < 0 || kind == TRACK_KINDS) return;

    const char *curve = json_text(sampler, "interpolation", "");
    GltfTrack track = {(uint32_t)node, kind, strcmp(curve, "STEP") == 0,
                       strcmp(curve, "CUBICSPLINE") == 0};
    Accessor times = outline_accessor(outline, json_member(sampler, "input"),
                                      (AccessorUse){"keys' times", "SCALAR", AS_FLOAT}, 0);
    uint32_t count = times.count * (track.cubic ? 3 : 1);
    Accessor values = outline_accessor(outline, json_member(sampler, "output"),
                                       (AccessorUse){"keys", TYPES[kind], AS_FLOAT},
                                       kind == TRACK_WEIGHTS ? 0 : count);
    if (count == 0 || values.count % count != 0 || values.count / count > GLTF_MAX_SHAPE_KEYS)
        gltf_fail(gltf, "the action '%.60s' has %u weights for %u keys", action->name, values.count,
                  times.count);
    // A key of weights takes Assimp several times the memory.
    outline_count(outline, &outline->keys, values.count + (kind == TRACK_WEIGHTS ? 3 * count : 0),
                  GLTF_MAX_KEYS, "keys");
    uint32_t index = outline_next(channels);
    outline_put(channels, "{\"sampler\":%u,\"target\":{\"node\":%d,\"path\":\"%s\"}}", index, node,
                PATHS[kind]);
    // Assimp misreads cubic weights, so assimp.c picks them out from among their tangents.
    outline_put(&outline->animations, "%s{\"input\":%u,\"output\":%u,\"interpolation\":\"%s\"}",
                index ? "," : "", times.index, values.index,
                track.cubic && kind != TRACK_WEIGHTS ? "CUBICSPLINE" : "LINEAR");
    *ARRAY_PUSH(gltf->scratch, &action->tracks) = track;
}

static void put_actions(Outline *outline) {
    Gltf *gltf = outline->gltf;
    JsonList animations = json_list(gltf, gltf->root, "animations", MODEL_MAX_ANIMATIONS);
    for (uint32_t i = 0; i < animations.count && gltf_ok(gltf); i++) {
        JsonList channels = json_list(gltf, animations.items[i], "channels", GLTF_MAX_NODES);
        JsonList samplers = json_list(gltf, animations.items[i], "samplers", GLTF_MAX_NODES);
        GltfAction *action = ARRAY_PUSH(gltf->scratch, &gltf->actions);
        action->name = action_name(gltf, json_text(animations.items[i], "name", "Action"));
        OutlineList own = {{gltf->scratch}};
        outline_next(&outline->animations);
        outline_put(&outline->animations, "{\"samplers\":[");
        for (uint32_t c = 0; c < channels.count && gltf_ok(gltf); c++)
            put_channel(outline, channels.items[c], &samplers, &own, action);
        outline_put(&outline->animations, "],\"channels\":[");
        writer_put(&outline->animations.text, own.text.data, own.text.size);
        outline_put(&outline->animations, "]}");
    }
}

static void put_list(OutlineList *whole, const char *name, const OutlineList *list) {
    outline_put(whole, ",\"%s\":[", name);
    writer_put(&whole->text, list->text.data, list->text.size);
    outline_put(whole, "]");
}

Bytes gltf_outline(Gltf *gltf) {
    const OutlineList empty = {{gltf->scratch}};
    Outline outline = {gltf, empty, empty, empty, empty, empty};
    put_meshes(&outline);
    put_actions(&outline);
    OutlineList whole = empty, nodes = empty, buffers = empty;
    for (uint32_t i = 0; i < gltf->node_list.count; i++)
        outline_put(&nodes, "{\"name\":\"%u\"}", outline_next(&nodes));
    outline_put(&whole, "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[");
    for (uint32_t i = 0, skin = 0; i < gltf->primitives.count; i++) {
        outline_put(&whole, i ? ",%u" : "%u", outline_next(&nodes));
        outline_put(&nodes, "{\"mesh\":%u", i);
        if (gltf->primitives.items[i].bone_count > 0) outline_put(&nodes, ",\"skin\":%u", skin++);
        outline_put(&nodes, "}");
    }
    outline_put(&whole, "]}]");
    for (uint32_t i = 0; i < gltf->buffer_list.count; i++)
        outline_put(&buffers, "{\"uri\":\"%u\",\"byteLength\":%zu}", outline_next(&buffers),
                    gltf->buffers[i].size + MOST_STRIDE_BYTES);
    put_list(&whole, "nodes", &nodes);
    put_list(&whole, "buffers", &buffers);
    put_list(&whole, "bufferViews", &outline.views);
    put_list(&whole, "accessors", &outline.accessors);
    put_list(&whole, "meshes", &outline.meshes);
    put_list(&whole, "skins", &outline.skins);
    put_list(&whole, "animations", &outline.animations);
    outline_put(&whole, "}");
    return writer_bytes(&whole.text);
}
