#include "ghosts/kit/md2_writer.h"

#include <stdio.h>
#include <stdlib.h>

#include "ghosts/kit/skin.h"
#include "os/file.h"
#include "os/log.h"

enum {
    UNITS_PER_M = 32,
    MD2_VERSION = 8,
    HEADER_BYTES = 68,
    SKIN_NAME_BYTES = 64,
    FRAME_HEADER_BYTES = 40,
    MAX_TRIANGLES = 4096,
    MAX_VERTICES = 2048,
    MAX_SKIN_POINTS = 2048,
    MAX_FRAMES = 512,
};

void md2_writer_add_frame(Md2Writer *recording, const char *animation, int index) {
    Figure *figure = recording->figure;
    Frame frame = {.positions = ARENA_NEW(&figure->arena, Vec3, figure->vertices.count)};
    snprintf(frame.name, sizeof frame.name, "%s%02d", animation, index + 1);
    for (uint32_t i = 0; i < figure->vertices.count; i++) {
        const Point *point = &figure->vertices.items[i];
        Vec3 at_m = skeleton_carry(&figure->skeleton, point->at_m, &point->weights);
        frame.positions[i] =
            vec3_scale((Vec3){at_m.z, at_m.x, at_m.y}, recording->scale * UNITS_PER_M);
    }
    *ARRAY_PUSH(&figure->arena, &recording->frames) = frame;
}

// MD2 names a normal by its number among 162 fixed directions. The game works out its own, so for
// other viewers the nearest of eighteen will do: the axes, and the corners of the icosahedron.
static uint8_t normal_number(Vec3 normal) {
    const float a = 0.525731f, b = 0.850651f;
    const struct {
        uint8_t number;
        Vec3 direction;
    } known[] = {
        {52, {1, 0, 0}},   {143, {-1, 0, 0}},  {32, {0, 1, 0}}, {104, {0, -1, 0}},
        {5, {0, 0, 1}},    {84, {0, 0, -1}},   {0, {-a, 0, b}}, {11, {a, 0, b}},
        {80, {-a, 0, -b}}, {64, {a, 0, -b}},   {6, {0, b, a}},  {28, {0, b, -a}},
        {106, {0, -b, a}}, {90, {0, -b, -a}},  {41, {b, a, 0}}, {54, {b, -a, 0}},
        {18, {-b, a, 0}},  {116, {-b, -a, 0}},
    };
    size_t best = 0;
    for (size_t i = 1; i < COUNT_OF(known); i++)
        if (vec3_dot(known[i].direction, normal) > vec3_dot(known[best].direction, normal))
            best = i;
    return known[best].number;
}

static void write_vec3(Writer *out, Vec3 v) {
    writer_f32(out, v.x);
    writer_f32(out, v.y);
    writer_f32(out, v.z);
}

static void write_frame(Writer *out, Figure *figure, const Frame *frame) {
    Vec3 low = frame->positions[0], high = low;
    for (uint32_t i = 0; i < figure->vertices.count; i++) {
        Vec3 p = frame->positions[i];
        low = (Vec3){min_float(low.x, p.x), min_float(low.y, p.y), min_float(low.z, p.z)};
        high = (Vec3){max_float(high.x, p.x), max_float(high.y, p.y), max_float(high.z, p.z)};
    }
    Vec3 size = vec3_sub(high, low);
    write_vec3(out, vec3_scale(size, 1 / 255.0f));
    write_vec3(out, low);
    writer_put(out, frame->name, sizeof frame->name);
    const Vec3 *normals = figure_normals(figure, frame->positions);
    for (uint32_t i = 0; i < figure->vertices.count; i++) {
        Vec3 p = vec3_sub(frame->positions[i], low);
        uint8_t packed[4] = {[3] = normal_number(normals[i])};
        color_put(packed, (Vec3){p.x / size.x, p.y / size.y, p.z / size.z});
        writer_put(out, packed, sizeof packed);
    }
}

static void write_header(Writer *out, const Md2Writer *recording, uint32_t command_words) {
    const Figure *figure = recording->figure;
    uint32_t frame_bytes = FRAME_HEADER_BYTES + 4 * figure->vertices.count;
    uint32_t skin_points_at = HEADER_BYTES + SKIN_NAME_BYTES;
    uint32_t triangles_at = skin_points_at + 4 * figure->skin_point_count;
    uint32_t frames_at = triangles_at + 12 * figure->triangles.count;
    uint32_t commands_at = frames_at + frame_bytes * recording->frames.count;
    const uint32_t format[] = {MD2_VERSION, SKIN_SIDE_PX, SKIN_SIDE_PX, frame_bytes};
    const uint32_t counts[] = {1,
                               figure->vertices.count,
                               figure->skin_point_count,
                               figure->triangles.count,
                               command_words,
                               recording->frames.count};
    const uint32_t offsets[] = {HEADER_BYTES, skin_points_at, triangles_at,
                                frames_at,    commands_at,    commands_at + 4 * command_words};
    writer_put(out, "IDP2", 4);
    for (size_t i = 0; i < COUNT_OF(format); i++) writer_u32(out, format[i]);
    for (size_t i = 0; i < COUNT_OF(counts); i++) writer_u32(out, counts[i]);
    for (size_t i = 0; i < COUNT_OF(offsets); i++) writer_u32(out, offsets[i]);
}

// Corners go backwards here and below, because MD2's run clockwise.
static void write_triangle(Writer *out, const Triangle *triangle) {
    for (int i = 2; i >= 0; i--) writer_u16(out, (uint16_t)triangle->vertices[i]);
    for (int i = 2; i >= 0; i--) writer_u16(out, (uint16_t)triangle->skin_points[i]);
}

typedef struct {
    uint32_t vertex, skin_point;
} Corner;

// Counted clockwise.
static Corner corner_of(const Triangle *triangle, int index) {
    return (Corner){triangle->vertices[2 - index % 3], triangle->skin_points[2 - index % 3]};
}

static bool corners_match(Corner a, Corner b) {
    return a.vertex == b.vertex && a.skin_point == b.skin_point;
}

// Fills `strip` from as many triangles in a row as join up, beginning at corner `first` of the
// first. Gives the number of corners.
static uint32_t run_strip(const Triangle *triangles, uint32_t count, int first, Corner *strip) {
    uint32_t length = 0;
    for (int i = 0; i < 3; i++) strip[length++] = corner_of(triangles, first + i);
    for (uint32_t next = 1; next < count && length == next + 2; next++) {
        // Every other triangle of a strip is wound backwards.
        Corner from = strip[next + next % 2], to = strip[next + 1 - next % 2];
        for (int i = 0; i < 3; i++)
            if (corners_match(corner_of(&triangles[next], i), from) &&
                corners_match(corner_of(&triangles[next], i + 1), to))
                strip[length++] = corner_of(&triangles[next], i + 2);
    }
    return length;
}

// Some programs draw from the list of strips instead of the list of triangles.
static Bytes strips_of(Figure *figure, const SkinPoint *skin_points) {
    Writer out = {.arena = &figure->arena};
    Corner *strip = ARENA_NEW(&figure->arena, Corner, figure->triangles.count + 2);
    for (uint32_t done = 0; done < figure->triangles.count;) {
        const Triangle *rest = figure->triangles.items + done;
        uint32_t left = figure->triangles.count - done;
        int best = 0;
        for (int first = 1; first < 3; first++)
            if (run_strip(rest, left, first, strip) > run_strip(rest, left, best, strip))
                best = first;
        uint32_t length = run_strip(rest, left, best, strip);
        writer_u32(&out, length);
        for (uint32_t i = 0; i < length; i++) {
            writer_f32(&out, (float)skin_points[strip[i].skin_point].x_px / SKIN_SIDE_PX);
            writer_f32(&out, (float)skin_points[strip[i].skin_point].y_px / SKIN_SIDE_PX);
            writer_u32(&out, strip[i].vertex);
        }
        done += length - 2;
    }
    writer_u32(&out, 0);
    return writer_bytes(&out);
}

static bool save(const Md2Writer *recording, const char *name, Error *error) {
    Figure *figure = recording->figure;
    if (figure->triangles.count > MAX_TRIANGLES || figure->vertices.count > MAX_VERTICES ||
        figure->skin_point_count > MAX_SKIN_POINTS || recording->frames.count > MAX_FRAMES)
        return FAIL(
            error,
            "%s: %u triangles, %u vertices, %u skin points and %u frames are too many for MD2",
            name, figure->triangles.count, figure->vertices.count, figure->skin_point_count,
            recording->frames.count);
    char skin_name[SKIN_NAME_BYTES] = {0};
    snprintf(skin_name, sizeof skin_name, "%s.png", name);
    const SkinPoint *skin_points = skin_paint(figure, skin_name);

    Writer out = {.arena = &figure->arena};
    Bytes strips = strips_of(figure, skin_points);
    write_header(&out, recording, (uint32_t)strips.size / 4);
    writer_put(&out, skin_name, sizeof skin_name);
    for (uint32_t i = 0; i < figure->skin_point_count; i++) {
        writer_u16(&out, (uint16_t)skin_points[i].x_px);
        writer_u16(&out, (uint16_t)skin_points[i].y_px);
    }
    for (uint32_t i = 0; i < figure->triangles.count; i++)
        write_triangle(&out, &figure->triangles.items[i]);
    for (uint32_t i = 0; i < recording->frames.count; i++)
        write_frame(&out, figure, &recording->frames.items[i]);
    writer_put(&out, strips.data, strips.size);
    return file_write(arena_format(&figure->arena, "%s.md2", name), writer_bytes(&out), error);
}

void md2_writer_save(const Md2Writer *recording, const char *name) {
    Error error = {0};
    if (save(recording, name, &error)) return;
    warn("%s", error.message);
    exit(EXIT_FAILURE);
}
