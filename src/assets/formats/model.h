// model.h: a rigid model in parts, read from Wavefront OBJ and MTL. Metres, y up, front toward +z,
// triangles counter-clockwise from outside.
//
// OBJ has no hierarchy, so two conventions add one that other tools ignore. A part (`o` or `g`)
// named "body/lid" is the child of "body". A comment after it says how it moves:
//
//     # joint KIND  PIVOT_X PIVOT_Y PIVOT_Z  AXIS_X AXIS_Y AXIS_Z  DEGREES PERIOD_S
//
// Vertices and pivots are all in the model's own space, in the rest pose.
#pragma once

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
};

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
    const char *name;                     // "" for faces that name none
    Vec3 diffuse, emissive;               // Kd and Ke, linear
    float gloss;                          // the largest channel of Ks
    float opacity;                        // d
    bool has_holes;                       // map_d: its picture's alpha counts as well
    const char *diffuse_map, *normal_map; // paths that can be opened as they are, or NULL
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

typedef struct {
    ARRAY(ModelVertex) vertices;
    ARRAY(uint32_t) indices;
    ARRAY(ModelMaterial) materials;
    ARRAY(ModelPart) parts;
    ARRAY(ModelRun) runs;
    Box3 bounds_m;
} Model;

// Reads the OBJ file and the MTL files that it names.
bool model_load(Arena *arena, const SearchPath *search, const char *path, Model *out, Error *error);

// models/NAME.obj, from a mod or the game's data. One that a mod adds is normalised, while one that
// replaces the game's keeps its size and its origin, as the game's does.
bool model_load_named(Arena *arena, const SearchPath *search, const char *name, Model *out,
                      Error *error);

// Gives every face a back, as modelling programs show it. A mod's models are loaded so.
void model_add_backs(Arena *arena, Model *model);

// Moves and scales a model, whatever units and origin it was made with, so that it stands with its
// middle on the origin and its longest side is one metre.
void model_normalise(Model *model);
