// mesh_builder.h: the model in the making, shared by the kit's own files. It is a loose heap of
// triangles in model space. Corners are joined only at the end, so shapes and deformers need no
// indices.
#pragma once

#include "props/kit/kit.h"

typedef struct {
    Vec3 at_m, normal, colour;
    Vec2 uv;
    uint32_t vertex; // corners that have been joined share a number
} Corner;

typedef struct {
    Corner corners[3];
    uint32_t material, part;
    uint32_t shape; // normals are smoothed, and tint is varied, within one shape
    float crease_deg;
    bool worn;      // a bevel, rubbed lighter than the faces beside it
    bool two_sided; // so its back is not the inside of anything
} Face;

typedef struct {
    const char *path;  // "body/lid"
    const char *joint; // its line in the OBJ file, or ""
} Part;

typedef struct {
    Vec3 x, y, z, origin_m;
} Axes;

typedef struct {
    Axes axes;
    uint32_t material, part;
    Vec3 tint;
    float crease_deg, span_m;
} Brush;

typedef struct {
    Arena arena;
    const char *name;
    Setting setting;
    Rng rng;
    ARRAY(Face) faces;
    ARRAY(Material) materials;
    ARRAY(Part) parts;
    uint32_t shape, vertex_count;
    Brush brush;
} MeshBuilder;

extern MeshBuilder builder;

void reset_blocks(void);
uint32_t block_first_face(void);
Vec3 to_model(Vec3 local_m);
Vec3 to_local(Vec3 model_m);

// These take corners in the current axes, and skip a triangle that has no area.
void add_triangle(Vec3 a, Vec3 b, Vec3 c, bool worn);
void add_quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, bool worn);
// How many pieces the span asks for between two points.
int cuts_between(Vec3 a, Vec3 b);

// Counts corners through all the faces, three to each.
static inline Corner *corner_at(uint32_t i) { return &builder.faces.items[i / 3].corners[i % 3]; }

// Points out of the face, and is twice its area long.
static inline Vec3 face_cross(const Face *face) {
    Vec3 first = face->corners[0].at_m;
    return vec3_cross(vec3_sub(face->corners[1].at_m, first),
                      vec3_sub(face->corners[2].at_m, first));
}

static inline bool glows(const Material *material) { return vec3_length(material->glow) > 0; }

// The game lays a picture or words on these, by their uv.
bool is_mapped(const Material *material);

// The steps of finish_model(), in order.
void drop_hidden_faces(void);
void join_corners(void);
void bake_colours(void);
void write_files(void);
