// builder.h: collects four-cornered faces into the stage's mesh, a chunk at a time, and gives each
// large one a place in the light map.
#pragma once

#include "view/stage/roof.h"
#include "view/stage/stage.h"

// What a face is made of: a Surface, or this.
enum { FINISH_TRIM = SURFACE_COUNT, FINISH_COUNT };
enum { MAX_CHART_SIDE_PX = 64 };

typedef struct {
    Vec3 corners_m[4]; // counter-clockwise from the front
    Vec3 normals[4], tangent;
    Vec2 uv_m[4];
    Vec3 colour;
    int finish;
    float light_px_per_m; // 0: lit at its corners alone
} Facet;

typedef struct {
    Stage *stage;
    const Level *level;
    Arena *scratch;
    const Roof *roofs;
    float light_scale; // large levels get a coarser light map
    ARRAY(uint32_t) pending[FINISH_COUNT][2];
    ARRAY(Chart) charts;
    // Charts are packed in rows; one row is open for each height.
    struct {
        int x_px, y_px;
    } rows[MAX_CHART_SIDE_PX + 1];
    int lightmap_height_px;
} Builder;

// A flat white face whose texture is fixed to the world, so that it runs on into its neighbours'.
Facet facet_flat(int finish, Vec3 a, Vec3 b, Vec3 c, Vec3 d);

// An upright face from `left` to `right`, as seen from its front.
Facet facet_upright(int finish, Vec2 left_m, Vec2 right_m, float bottom_m, float top_m);

void builder_add(Builder *builder, const Facet *face);

// Turns what was added since the last call into pieces.
void builder_end_chunk(Builder *builder);

// A cross-section, drawn upward: x is out from the line that it follows, and y is up.
typedef struct {
    int count;
    Vec2 points_m[8];
} Profile;

typedef struct {
    const Profile *profile;
    int finish;
    Vec3 from_m, to_m;     // left to right, seen from the front
    Vec3 out_from, out_to; // the profile's x at each end; slanted and longer for a mitre
    Vec3 up_from, up_to;   // its y
} Moulding;

void builder_add_moulding(Builder *builder, const Moulding *moulding);

// An eight-sided upright: a square post with its corners cut.
void builder_add_post(Builder *builder, int finish, Vec2 at_m, float half_width_m, float bottom_m,
                      float top_m);
