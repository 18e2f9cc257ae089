// document.h: a glTF file on its way to a Model. Only this folder includes it.
//
// Assimp trusts the counts and indices that it reads, and tries its other importers on what it does
// not know. So it never sees the file: it is given an outline, written here from what has been
// checked, and decodes the meshes, bones, shape keys and keys from that. Nodes and materials, of
// which it would lose some, come straight from the JSON.
//
// Each step does nothing useful once there is an error, but stays safe to the end of its own work.
#pragma once

#include <assimp/scene.h>
#include <cJSON.h>
#include <cglm/struct.h>

#include "assets/imports/gltf.h"

typedef struct {
    const char *name; // of the array in the file, as "meshes"
    const cJSON **items;
    uint32_t count;
} JsonList;

typedef struct {
    vec3s translation, scale;
    versors rotation;
} NodePose;

typedef struct {
    const char *name;
    int32_t parent; // or -1
    bool shown;     // it is in the scene
    bool has_matrix;
    mat4s matrix; // stands in for the pose, and is never animated
    NodePose pose;
} GltfNode;

// A primitive of a mesh, where a node has put it.
typedef struct {
    uint32_t node, material;     // the second is the model's
    uint32_t bone_count, *bones; // nodes
    float *shape_weights;        // at rest
    uint32_t triangle_count;
    const struct aiMesh *mesh;
    uint32_t first_vertex, vertex_count; // in the model
    uint32_t *sources;                   // which of the mesh's vertices each of those is
} GltfPrimitive;

typedef struct {
    uint32_t set;
    Vec2 offset, scale;
    float rotation_rad;
} GltfMapping;

typedef enum {
    TRACK_TRANSLATION,
    TRACK_ROTATION,
    TRACK_SCALE,
    TRACK_WEIGHTS,
    TRACK_KINDS
} TrackKind;

typedef struct {
    uint32_t node;
    TrackKind kind;
    bool stepped, cubic;
    uint32_t key_count, width; // the second is the numbers in a key
    float *times_s, *values;
} GltfTrack;

typedef struct {
    const char *name; // without that of its armature or object
    ARRAY(GltfTrack) tracks;
} GltfAction;

typedef struct {
    const char *path;
    const SearchPath *search;
    Arena *arena, *scratch; // for what the Model keeps, and for the rest
    Model *model;
    Error *error;
    cJSON *root;
    size_t bytes_left; // for the files that it names
    Bytes *buffers;
    JsonList buffer_list, views, accessors, node_list, materials;
    GltfNode *nodes;
    uint32_t *node_order; // parents first
    ARRAY(GltfPrimitive) primitives;
    ARRAY(GltfMapping) mappings;     // one for each of the model's materials
    ARRAY(int32_t) material_sources; // likewise: its number in the file, or -1
    ARRAY(GltfAction) actions;
    const struct aiScene *scene;
    void *workspace; // of gltf_deform
} Gltf;

static inline bool gltf_ok(const Gltf *gltf) { return !error_is_set(gltf->error); }

// json.c. Any object may be NULL, and then has no members.
PRINTF_LIKE(2) void gltf_fail(Gltf *gltf, const char *format, ...); // records "FILE: CAUSE"
const cJSON *json_member(const cJSON *object, const char *name);
const cJSON *json_extension(const cJSON *object, const char *name);
const char *json_text(const cJSON *object, const char *name, const char *otherwise);
float json_number(const cJSON *object, const char *name, float otherwise);
// Fills `out` with up to `count` of an array's numbers, and gives whether there is an array.
bool json_numbers(const cJSON *object, const char *name, float *out, uint32_t count);
JsonList json_list(Gltf *gltf, const cJSON *object, const char *name, uint32_t most);
// A count, an offset or a code, which fails unless it is whole and within the size of a file.
uint32_t json_whole(Gltf *gltf, const cJSON *object, const char *name, uint32_t otherwise);
// The index that `value` holds. -1 for no value and, with an error, for one outside the list.
int32_t json_index(Gltf *gltf, const cJSON *value, const JsonList *list);
// The item that a member points to, or NULL.
const cJSON *json_follow(Gltf *gltf, const cJSON *object, const char *name, const JsonList *list);

// file.c
void gltf_read_file(Gltf *gltf);
typedef struct {
    uint32_t buffer, offset, size, stride; // in bytes; a stride of 0 means packed
} GltfView;
// The buffer view that an object names, which is within its buffer unless there is an error.
GltfView gltf_view(Gltf *gltf, const cJSON *object);
// False when the URI is not a "data:" one.
bool gltf_read_data_uri(Gltf *gltf, Arena *arena, const char *uri, Bytes *out);
const char *gltf_uri_path(Gltf *gltf, const char *uri);

// nodes.c
void gltf_read_nodes(Gltf *gltf);
// The track's `width` numbers at that time.
void gltf_sample(const GltfTrack *track, float time_s, float *out);
void gltf_pose_node(const GltfTrack *track, float time_s, NodePose *pose);
NodePose *gltf_poses(Gltf *gltf);
void gltf_place_nodes(const Gltf *gltf, const NodePose *poses, mat4s *places);

// materials.c
// The model's material for a primitive's, which has only its mapping until gltf_read_materials.
uint32_t gltf_use_material(Gltf *gltf, const cJSON *primitive);
void gltf_read_materials(Gltf *gltf);

enum { MOST_STRIDE_BYTES = 252 }; // each buffer is given to Assimp with this many to spare

// outline.c: checks and lists the primitives and actions, and gives what Assimp is to read.
Bytes gltf_outline(Gltf *gltf);

// assimp.c: gives the primitives their meshes and the tracks their keys.
void gltf_decode(Gltf *gltf, Bytes outline);

// joints.c: makes the model's parts, and gives the part of each node. `poses` become those at rest.
uint32_t *gltf_make_parts(Gltf *gltf, NodePose *poses);

// mesh.c
void gltf_make_mesh(Gltf *gltf, const NodePose *poses, const uint32_t *node_parts);
// Where each of a primitive's vertices is, given the nodes' places. `normals` may be NULL.
void gltf_deform(Gltf *gltf, const GltfPrimitive *primitive, const mat4s *places,
                 const float *shape_weights, Vec3 *points_m, Vec3 *normals);

// frames.c
void gltf_make_frames(Gltf *gltf);
