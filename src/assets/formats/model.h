// model.h: a model in parts, read from Wavefront OBJ and MTL, from glTF or from the game's packed
// form. Metres, y up, front toward +z, triangles counter-clockwise from outside.
//
// OBJ has no hierarchy, so two conventions add one that other tools ignore. A part (`o` or `g`)
// named "body/lid" is the child of "body". A comment after it says how it moves:
//
//     # joint KIND  PIVOT_X PIVOT_Y PIVOT_Z  AXIS_X AXIS_Y AXIS_Z  DEGREES PERIOD_S
//
// Vertices and pivots are all in the model's own space, in the rest pose.
#pragma once

#include "assets/formats/md2.h"
#include "assets/mods/search_path.h"
#include "base/box.h"
#include "base/bytes.h"

enum {
    MODEL_MAX_MB = 160,
    MODEL_MAX_MATERIAL_MB = 16,   // all of its MTL files together
    MODEL_MAX_VERTICES = 1 << 22, // likewise its texture coordinates and its normals
    MODEL_MAX_TRIANGLES = 1 << 20,
    MODEL_MAX_FACE_CORNERS = 4096,
    MODEL_MAX_PARTS = 1 << 16,
    MODEL_MAX_MATERIALS = 4096,
    MODEL_MAX_DEPTH = 32, // of parts within parts
    MODEL_MAX_ANIMATIONS = 256,
    MODEL_MAX_FRAMES = 1 << 13,
    MODEL_MAX_POINTS = 1 << 22, // vertices times frames; and twice as many triangles
    MODEL_MAX_NAME_BYTES = 1024,
    MODEL_MAX_MEGAPIXELS = 128, // of the pictures that are packed with it
};

#define MODEL_MAX_NUMBER 1e8f // keeps squared areas finite

typedef enum {
    JOINT_FIXED,
    JOINT_SWING, // "swing": to and fro by the angle, once a period (pendulum, palm leaf)
    JOINT_SPIN,  // "spin": a whole turn each period (globe)
    JOINT_DRIVE, // "drive": by the angle times a value from the game (door, lid, needle)
    JOINT_SLIDE, // "slide": along the axis, by a length in metres times that value (drawer)
} JointKind;

typedef struct {
    JointKind kind;
    Vec3 pivot_m, axis; // the axis has length 1; turns are counter-clockwise about it
    float angle_rad, period_s;
    float travel_m; // of a slide, which has no angle
} Joint;

typedef struct {
    const char *name; // in full, as "body/lid"; "" holds the faces that come before any name
    int32_t parent;   // an earlier part, or -1
    Joint joint;
} ModelPart;

typedef struct {
    const char *path; // can be opened as it is; of an embedded picture, only a name for messages
    Bytes embedded;   // the bytes of a picture that has no file of its own
} ModelPicture;

// Each picture multiplies its colour, and is NULL when there is none.
typedef struct {
    const char *name;       // "" for faces that name none
    Vec3 diffuse, emissive; // Kd and Ke, linear
    float gloss;            // the largest channel of Ks
    float opacity;          // d
    bool has_holes;         // the alpha of the diffuse map counts as well
    float alpha_cutoff;     // if above 0, what is less opaque is a hole and the rest is solid
    const ModelPicture *diffuse_map, *normal_map, *emissive_map;
} ModelMaterial;

typedef struct {
    Vec3 position_m, normal;
    Vec2 uv;     // (0, 0) is the image's top left
    Vec3 colour; // linear; multiplies the material's, and is white when the file has none
} ModelVertex;

// Triangles of one part that share one material. No two runs share a vertex.
typedef struct {
    uint32_t part, material, first_index, index_count;
} ModelRun;

// Where each vertex is in each frame of the animations, which only a ghost plays.
typedef struct {
    uint32_t count, vertex_count; // a vertex beyond those is a back, and moves with its front
    Vec3 origin_m;
    float step_m;
    uint16_t (*steps)[3]; // from the origin: [frame * vertex_count + vertex]
    ARRAY(Md2Animation) animations;
} ModelFrames;

static inline const uint16_t *model_frame_steps(const ModelFrames *frames, uint32_t frame,
                                                uint32_t vertex) {
    return frames->steps[(size_t)frame * frames->vertex_count + vertex % frames->vertex_count];
}

static inline Vec3 model_frame_point(const ModelFrames *frames, uint32_t frame, uint32_t vertex) {
    const uint16_t *steps = model_frame_steps(frames, frame, vertex);
    return vec3_add_scaled(frames->origin_m, (Vec3){steps[0], steps[1], steps[2]}, frames->step_m);
}

typedef struct {
    ARRAY(ModelVertex) vertices;
    ARRAY(uint32_t) indices;
    ARRAY(ModelMaterial) materials;
    ARRAY(ModelPart) parts;
    ARRAY(ModelRun) runs;
    ModelFrames frames;
    Box3 bounds_m;       // at rest
    const char *missing; // the warning about the first file that it names and lacks, or NULL
} Model;

// Reads the file, by its extension alone, and those that it names. An unknown extension means OBJ.
bool model_load(Arena *arena, const SearchPath *search, const char *path, Model *out, Error *error);

// Which reader that takes: "obj", "gltf" or "ovm".
const char *model_format(const char *path);

// For the readers: warns of a file that the model has to do without, and remembers the first.
PRINTF_LIKE(3) void model_note_missing(Arena *arena, Model *model, const char *format, ...);

// The most frames that a model of this size may have.
uint32_t model_most_frames(const Model *model);

// models/NAME.obj, from a mod or the game's data. One that a mod adds is normalised, while one that
// replaces the game's keeps its size and its origin, as the game's does.
bool model_load_named(Arena *arena, const SearchPath *search, const char *name, Model *out,
                      Error *error);

// Gives every face a back, as modelling programs show it. A mod's models are loaded so.
void model_add_backs(Arena *arena, Model *model);

// Moves and scales a model, whatever units and origin it was made with, so that it stands with its
// middle on the origin and its longest side is one metre.
void model_normalise(Model *model);
