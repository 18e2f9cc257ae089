// kit.h: models are written as C functions, much as one would describe them aloud: go there, pick
// up this paint, make that shape. Metres and degrees; y is up and the front is +z.
//
//     static void stool(void) {
//         paint(OAK);
//         AT(0, 0.42f, 0) cylinder(10, 0.18f, 0.05f, 0.01f);
//         AROUND_Y(3) rod(5, (Vec3){0.2f, 0, 0}, (Vec3){0.1f, 0.43f, 0}, 0.02f);
//     }
//     int main(void) { BAKE(stool, ON_FLOOR); }
//
// The kit holds one model at a time. Finishing it drops buried faces, works out normals, and bakes
// occlusion, worn bevels and a slightly different tint for each shape into the vertex colours.
// A mistake, or a file that cannot be written, ends the baker with a message.
#pragma once

#include "base/arena.h"
#include "base/noise.h"
#include "props/kit/palette.h"

// ---- Models

// What the model stands against. That plane shades it, and faces that lie on it are dropped.
typedef enum {
    IN_AIR,
    ON_FLOOR, // y = 0
    ON_WALL,  // z = 0
} Setting;

void start_model(const char *name, Setting setting);
void finish_model(void); // writes NAME.obj and NAME.mtl in the working directory
#define BAKE(function, setting) (start_model(#function, setting), function(), finish_model())

// Ends the baker, and says which model is at fault.
PRINTF_LIKE(1) _Noreturn void give_up(const char *format, ...);

// From a stream that the model's name seeds. Draw once a statement (see base/rng.h).
float random_between(float low, float high);

// ---- Blocks. Each goes before a statement or { }, and afterwards puts back the axes, paint, tint,
// smoothing, span and part. They are loops, so do not leave one by break, continue or return.

#define GROUP for (block_open(1, (Step){0}); block_next();)
#define AT(x, y, z) for (block_open(1, (Step){0}), block_origin(x, y, z); block_next();)
// Turned about x, then y, then z of the axes outside the block.
#define TURNED(x, y, z) for (block_open(1, (Step){0}), block_turn(x, y, z); block_next();)
#define MIRROR_X for (block_open(2, (Step){.flip = {1, 0, 0}}); block_next();)
#define MIRROR_Z for (block_open(2, (Step){.flip = {0, 0, 1}}); block_next();)
#define AROUND_Y(count) for (block_open(count, (Step){.around = {0, 1, 0}}); block_next();)
#define AROUND_Z(count) for (block_open(count, (Step){.around = {0, 0, 1}}); block_next();)
// Copies that are (x, y, z) apart, centred on the origin.
#define ROW(count, x, y, z) for (block_open(count, (Step){.apart_m = {x, y, z}}); block_next();)

// Which copy the innermost repeating block is making, from 0.
int copy_index(void);

// ---- The axes, until the end of the block. Turns are counter-clockwise seen from the axis's tip.

void move(float x_m, float y_m, float z_m);
void turn_x(float angle_deg);
void turn_y(float angle_deg);
void turn_z(float angle_deg);
void stretch(float x, float y, float z); // a negative factor mirrors
void resize(float factor);
void askew(float most_deg); // a small random turn, so that nothing looks machine-made

// ---- The brush, until the end of the block

void paint(Material material); // also clears the tint
void tint(Vec3 colour);        // multiplies the paint
void shade(float brightness);  // a grey tint
void smooth(float crease_deg); // sharper edges stay sharp: 0 is faceted, 50 to begin with
void span(float longest_m);    // boxes, lathes and mouldings are cut this fine: 0.7 to begin with

// ---- Moving parts. The rest of the block is a child of the part around it, and turns about an
// axis through the current origin. assets/formats/model.h says how each kind moves.

#define X_AXIS ((Vec3){1, 0, 0})
#define Y_AXIS ((Vec3){0, 1, 0})
#define Z_AXIS ((Vec3){0, 0, 1})

void swinging_part(const char *name, Vec3 axis, float angle_deg, float period_s);
void spinning_part(const char *name, Vec3 axis, float period_s);
void driven_part(const char *name, Vec3 axis, float angle_deg);
void sliding_part(const char *name, Vec3 direction, float travel_m);
// A driven part that turns about another point than the origin.
void hinged_part(const char *name, Vec3 hinge_m, Vec3 axis, float angle_deg);

// ---- Solids. Those with a height stand on the origin; the others are centred on it.

void box(float width_m, float height_m, float depth_m,
         float bevel_m); // 44 triangles; 12 unbevelled
void cylinder(int sides, float radius_m, float height_m, float bevel_m);
void cone(int sides, float bottom_radius_m, float top_radius_m, float height_m);
void ball(int sides, float radius_m);
void ring(int sides, int tube_sides, float radius_m, float tube_radius_m); // about y
// A lumpy ball of 8 * detail * detail triangles. A roughness of 0.3 is a boulder.
void blob(int detail, Vec3 radii_m, float roughness);

// Lets a shape take its points in place: LATHE(8, {0.2f, 0}, {0.1f, 0.5f}, {0, 0.5f}).
#define LIST(Type, ...)                                                                            \
    (const Type[]){__VA_ARGS__}, (int)(sizeof((const Type[]){__VA_ARGS__}) / sizeof(Type))
#define POINTS(...) LIST(Vec2, __VA_ARGS__)

// Spins (radius, y) points about y. Going up makes an outside, going down an inside; a radius of 0
// closes an end. Four sides make a square with its faces along the axes.
void lathe(int sides, const Vec2 *profile_m, int count);
#define LATHE(sides, ...) lathe(sides, POINTS(__VA_ARGS__))

typedef struct {
    float x, y, z, radius;
} Knot;

// A capped tube on a smooth curve through the knots, with `steps` pieces between each two.
void tube(int sides, int steps, const Knot *knots_m, int count);
#define TUBE(sides, steps, ...) tube(sides, steps, LIST(Knot, __VA_ARGS__))
void rod(int sides, Vec3 from_m, Vec3 to_m, float radius_m);

// An (x, y) outline, concave or not and either way round, made thick along z about z = 0.
void extrude(float depth_m, float bevel_m, const Vec2 *outline_m, int count);
#define EXTRUDE(depth_m, bevel_m, ...) extrude(depth_m, bevel_m, POINTS(__VA_ARGS__))

// A frame or an arch: a profile carried along a counter-clockwise (x, y) path, mitred at corners.
// Profile points are (distance outside the path, z), from the outer edge over the front inward.
void moulding(bool closed, const Vec2 *path_m, int count, const Vec2 *profile_m, int profile_count);

// Writes `count` points of an arc of an ellipse, 0 degrees being +x. Returns `count`.
int arc(Vec2 *out_m, int count, Vec2 centre_m, Vec2 radii_m, float from_deg, float to_deg);

// ---- Surfaces. Corners go counter-clockwise as seen from the side that shows.

void triangle(Vec3 a, Vec3 b, Vec3 c);
void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
void panel(float width_m, float height_m);   // stands on the origin, faces +z, has uv 0..1
void disc(int sides, float radius_m);        // faces +z
void flat(const Vec2 *outline_m, int count); // any outline, facing +z
#define FLAT(...) flat(POINTS(__VA_ARGS__))
// A flat panel that catches the light as if it bulged from side to side.
void rounded_panel(float width_m, float height_m);

// A grid over u and v from 0 to 1, which shows where u runs right and v up.
typedef Vec3 SurfaceFn(float u, float v);
void surface(int columns, int rows, SurfaceFn *point_m);
void sheet(int columns, int rows, SurfaceFn *point_m); // seen from both sides
// The same grid from (columns + 1) * (rows + 1) points, row after row.
void patch(int columns, int rows, const Vec3 *points_m);

// ---- Changes to everything made so far in the innermost block, measured in the current axes

void two_sided(void);
void taper(float height_m, float top_scale);  // x and z shrink with y
void bend(float height_m, float angle_deg);   // y curls toward +z
void twist(float height_m, float angle_deg);  // about y
void crook(float most_m, float wavelength_m); // pushes points about by smooth noise
void warp(Vec3 (*moved_m)(Vec3 at_m));
void gradient(float from_y_m, Vec3 from_tint, float to_y_m, Vec3 to_tint);
void mottle(Vec3 patch_tint, float wavelength_m); // stains, moss, tarnish
void stain(Vec3 (*tint_at)(Vec3 at_m));

float noise3(Vec3 at, uint32_t salt); // like noise2()

static inline Vec3 grey(float brightness) { return (Vec3){brightness, brightness, brightness}; }

// ---- What the block macros expand to

typedef struct {
    Vec3 flip, around, apart_m; // how each copy differs from the one before
} Step;

void block_open(int copies, Step step);
void block_origin(float x_m, float y_m, float z_m);
void block_turn(float x_deg, float y_deg, float z_deg);
bool block_next(void);
