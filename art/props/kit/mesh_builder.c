// Starts and finishes a model, and keeps its faces, paints and parts.
#include "props/kit/mesh_builder.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

MeshBuilder builder;

void give_up(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", builder.name);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(1);
}

void start_model(const char *name, Setting setting) {
    builder = (MeshBuilder){.setting = setting};
    builder.name = arena_copy_text(&builder.arena, name, strlen(name));
    for (const char *letter = name; *letter; letter++)
        builder.rng.state = builder.rng.state * 31 + (uint8_t)*letter;
    builder.brush = (Brush){.axes = {X_AXIS, Y_AXIS, Z_AXIS}, .crease_deg = 50, .span_m = 0.7f};
    *ARRAY_PUSH(&builder.arena, &builder.parts) = (Part){"body", ""};
    paint(MATT);
    reset_blocks();
}

void finish_model(void) {
    drop_hidden_faces();
    if (builder.faces.count == 0) give_up("nothing of it can be seen");
    join_corners();
    bake_colours();
    write_files();
    arena_free(&builder.arena);
}

float random_between(float low, float high) { return rng_between(&builder.rng, low, high); }

void paint(Material material) {
    uint32_t i = 0;
    while (i < builder.materials.count &&
           strcmp(builder.materials.items[i].name, material.name) != 0)
        i++;
    if (i == builder.materials.count) *ARRAY_PUSH(&builder.arena, &builder.materials) = material;
    if (vec3_distance(builder.materials.items[i].colour, material.colour) > 0)
        give_up("two paints are both named %s", material.name);
    builder.brush.material = i;
    builder.brush.tint = grey(1);
}

void tint(Vec3 colour) { builder.brush.tint = colour; }
void shade(float brightness) { tint(grey(brightness)); }
void smooth(float crease_deg) { builder.brush.crease_deg = crease_deg; }
void span(float longest_m) { builder.brush.span_m = longest_m; }

bool is_mapped(const Material *material) {
    return strcmp(material->name, CANVAS.name) == 0 || strcmp(material->name, LETTERING.name) == 0;
}

static bool axes_are_mirrored(void) {
    const Axes *axes = &builder.brush.axes;
    return vec3_dot(vec3_cross(axes->x, axes->y), axes->z) < 0;
}

static void start_part(const char *name, const char *kind, Vec3 axis, float angle_deg,
                       float period_s) {
    const char *path =
        arena_format(&builder.arena, "%s/%s", builder.parts.items[builder.brush.part].path, name);
    for (uint32_t i = 0; i < builder.parts.count; i++)
        if (strcmp(builder.parts.items[i].path, path) == 0)
            path = arena_format(&builder.arena, "%s_%u", path, builder.parts.count);

    // A part seen in a mirror turns the other way.
    Vec3 pivot_m = builder.brush.axes.origin_m;
    axis =
        vec3_scale(vec3_normalize(vec3_sub(to_model(axis), pivot_m)), axes_are_mirrored() ? -1 : 1);
    const char *joint =
        arena_format(&builder.arena, "# joint %s %.4f %.4f %.4f %.4f %.4f %.4f %g %g\n", kind,
                     pivot_m.x, pivot_m.y, pivot_m.z, axis.x, axis.y, axis.z, angle_deg, period_s);
    builder.brush.part = builder.parts.count;
    *ARRAY_PUSH(&builder.arena, &builder.parts) = (Part){path, joint};
}

void swinging_part(const char *name, Vec3 axis, float angle_deg, float period_s) {
    start_part(name, "swing", axis, angle_deg, period_s);
}

void spinning_part(const char *name, Vec3 axis, float period_s) {
    start_part(name, "spin", axis, 360, period_s);
}

void driven_part(const char *name, Vec3 axis, float angle_deg) {
    start_part(name, "drive", axis, angle_deg, 1);
}

void sliding_part(const char *name, Vec3 direction, float travel_m) {
    start_part(name, "slide", direction, axes_are_mirrored() ? -travel_m : travel_m, 1);
}

void hinged_part(const char *name, Vec3 hinge_m, Vec3 axis, float angle_deg) {
    move(hinge_m.x, hinge_m.y, hinge_m.z);
    driven_part(name, axis, angle_deg);
    move(-hinge_m.x, -hinge_m.y, -hinge_m.z);
}

void add_triangle(Vec3 a, Vec3 b, Vec3 c, bool worn) {
    const Brush *brush = &builder.brush;
    Face face = {.material = brush->material,
                 .part = brush->part,
                 .shape = builder.shape,
                 .crease_deg = brush->crease_deg,
                 .worn = worn};
    bool mirrored = axes_are_mirrored();
    Vec3 local_m[3] = {a, mirrored ? c : b, mirrored ? b : c};
    for (int i = 0; i < 3; i++)
        face.corners[i] = (Corner){.at_m = to_model(local_m[i]), .colour = brush->tint};
    if (vec3_length(face_cross(&face)) > 1e-8f) *ARRAY_PUSH(&builder.arena, &builder.faces) = face;
}

void add_quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d, bool worn) {
    add_triangle(a, b, c, worn);
    add_triangle(a, c, d, worn);
}

int cuts_between(Vec3 a, Vec3 b) {
    float length_m = vec3_distance(to_model(a), to_model(b));
    return max_int(1, (int)ceilf(length_m / builder.brush.span_m - 0.01f));
}
