#include "ghosts/kit/statue_writer.h"

#include <stdlib.h>
#include <string.h>

#include "ghosts/kit/skin.h"
#include "os/file.h"
#include "os/log.h"

static void put(Writer *out, const char *text) { writer_put(out, text, strlen(text)); }

static void save(const char *path, const Writer *text) {
    Error error = {0};
    if (file_write(path, writer_bytes(text), &error)) return;
    warn("%s", error.message);
    exit(EXIT_FAILURE);
}

static void write_mesh(Writer *out, Figure *figure, float scale, const SkinPoint *skin_points) {
    Arena *arena = &figure->arena;
    for (uint32_t i = 0; i < figure->vertices.count; i++) {
        const Point *point = &figure->vertices.items[i];
        Vec3 at_m =
            vec3_scale(skeleton_carry(&figure->skeleton, point->at_m, &point->weights), scale);
        put(out, arena_format(arena, "v %.3f %.3f %.3f\n", at_m.x, at_m.y, at_m.z));
    }
    for (uint32_t i = 0; i < figure->skin_point_count; i++)
        put(out, arena_format(arena, "vt %.4f %.4f\n", (double)skin_points[i].x_px / SKIN_SIDE_PX,
                              1 - (double)skin_points[i].y_px / SKIN_SIDE_PX));
    for (uint32_t i = 0; i < figure->triangles.count; i++) {
        const uint32_t *v = figure->triangles.items[i].vertices;
        const uint32_t *vt = figure->triangles.items[i].skin_points;
        put(out, arena_format(arena, "f %u/%u %u/%u %u/%u\n", v[0] + 1, vt[0] + 1, v[1] + 1,
                              vt[1] + 1, v[2] + 1, vt[2] + 1));
    }
}

void statues_save(Figure *figure, AnimationSet character, const Statue *statues, size_t count) {
    Arena *arena = &figure->arena;
    const char *skin = arena_format(arena, "%s.png", character.name);
    const SkinPoint *skin_points = skin_paint(figure, skin);
    for (const Statue *statue = statues; statue < statues + count; statue++) {
        rig_pose(character.rig, &statue->pose, 0, (Vec3){0}, &figure->skeleton);
        Writer obj = {.arena = arena}, mtl = {.arena = arena};
        put(&obj, arena_format(arena, "mtllib %s.mtl\nusemtl skin\ns 1\n", statue->name));
        write_mesh(&obj, figure, character.scale, skin_points);
        put(&mtl, arena_format(arena, "newmtl skin\nKd 0.8 0.8 0.8\nmap_Kd %s\n", skin));
        save(arena_format(arena, "%s.obj", statue->name), &obj);
        save(arena_format(arena, "%s.mtl", statue->name), &mtl);
    }
}
