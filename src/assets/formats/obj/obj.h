// obj.h: an OBJ file as it is written, half way to a Model. Its faces are still polygons, and their
// corners still point into three separate lists. Only the model loader includes this.
#pragma once

#include "assets/formats/model.h"
#include "base/table.h"

// Counted from 1, so 0 means none. They are not yet checked, as a list may follow its faces.
typedef struct {
    uint32_t position, uv, normal;
} ObjCorner;

typedef struct {
    uint32_t first_corner, corner_count, part, material;
    uint32_t smoothing_group; // 0 is flat
    int line;
} ObjFace;

typedef struct {
    Vec3 position_m, colour;
} ObjPoint;

// How a material moves and repeats its picture: the options -o and -s.
typedef struct {
    Vec2 offset, scale;
} ObjMapping;

typedef struct {
    const char *path;
    Arena *arena;   // for what the Model keeps
    Arena *scratch; // for all the rest
    Model *model;   // parts and materials go straight into it
    ARRAY(ObjPoint) points;
    ARRAY(Vec2) uvs;
    ARRAY(Vec3) normals;
    ARRAY(ObjCorner) corners;
    ARRAY(ObjFace) faces;
    ARRAY(const char *) libraries; // the paths of the MTL files that were found
    ARRAY(ObjMapping) mappings;    // one for each material
    Table material_names;          // numbered as the model's materials are
    uint32_t triangle_count;
    const SearchPath *search;
} Obj;

// As model_load, whatever the file is called.
bool obj_load(Arena *arena, const SearchPath *search, const char *path, Model *out, Error *error);

bool obj_parse(Obj *obj, Error *error);

// Fills in the model's materials from its libraries, and warns of one that they leave out.
bool mtl_parse_libraries(Obj *obj, Error *error);
