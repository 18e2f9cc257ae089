#include "ghosts/kit/skin.h"

#include <stdlib.h>

#include "base/error.h"
#include "os/log.h"
#include "surfaces/kit/png.h"

// The margin keeps neighbours out of a part's smaller mipmaps.
enum { MARGIN_PX = 8, SHADOW_STEP_PX = 8 };
static const float SHADOW_REACH_M = 0.3f;

// A triangle, as far as shadow is concerned.
typedef struct {
    Vec3 at_m, normal;
    float area_m2;
} Shade;

typedef struct {
    Figure *figure;
    Vec3 *positions, *normals;
    Shade *shades;
    uint8_t *pixels;
} SkinBaker;

// Each part goes as near to the top as it can, the tallest first.
static void lay_out(Figure *figure) {
    int filled_px[SKIN_SIDE_PX] = {0};
    for (int height_px = SKIN_SIDE_PX; height_px > 0; height_px--)
        for (uint32_t i = 0; i < figure->parts.count; i++) {
            Part *part = &figure->parts.items[i];
            if (part->desc.height_px != height_px) continue;
            int span_px = part->desc.width_px + 2 * MARGIN_PX, left_px = 0, top_px = SKIN_SIDE_PX;
            for (int x = 0; x + span_px <= SKIN_SIDE_PX; x += MARGIN_PX) {
                int y = 0;
                for (int k = 0; k < span_px; k++) y = max_int(y, filled_px[x + k]);
                if (y >= top_px) continue;
                left_px = x;
                top_px = y;
            }
            int bottom_px = top_px + height_px + 2 * MARGIN_PX;
            if (bottom_px > SKIN_SIDE_PX) {
                warn("no room in the skin for a part of %d by %d", part->desc.width_px, height_px);
                exit(EXIT_FAILURE);
            }
            for (int k = 0; k < span_px; k++) filled_px[left_px + k] = bottom_px;
            part->left_px = left_px + MARGIN_PX;
            part->top_px = top_px + MARGIN_PX;
        }
}

// MD2 has only whole texels, so lines of the grid are not quite evenly spaced.
static int line_px(int line, int spans, int size_px) { return line * size_px / spans; }

// Where a texel's middle lies among those lines: 2.5 is half way from the third to the fourth.
static float between_lines(float px, int spans, int size_px) {
    px = clamp(px, 0, (float)size_px - 0.01f);
    int line = (int)(px * (float)spans / (float)size_px);
    if (px >= (float)line_px(line + 1, spans, size_px)) line++;
    int from_px = line_px(line, spans, size_px), to_px = line_px(line + 1, spans, size_px);
    return (float)line + (px - (float)from_px) / (float)(to_px - from_px);
}

// Follows the part's real triangles, so that a line painted straight in space is seen straight.
static Vec3 across_quad(const Part *part, const Vec3 *values, float side, float ring) {
    int sides = part->desc.sides, left = (int)side, right = (left + 1) % sides;
    const uint32_t *upper = part->vertices + (int)ring * sides, *lower = upper + sides;
    float u = side - (float)left, v = ring - floorf(ring);
    Vec3 sum = vec3_scale(values[upper[left]], 1 - max_float(u, v));
    sum = vec3_add_scaled(sum, values[lower[right]], min_float(u, v));
    return vec3_add_scaled(sum, values[u > v ? upper[right] : lower[left]], fabsf(u - v));
}

static Spot spot_at(const SkinBaker *baker, const Part *part, float x_px, float y_px) {
    const PartDesc *desc = &part->desc;
    float side = between_lines(x_px, desc->sides, desc->width_px);
    float ring = between_lines(y_px, desc->rings - 1, desc->height_px);
    return (Spot){across_quad(part, baker->positions, side, ring),
                  vec3_normalize(across_quad(part, baker->normals, side, ring)),
                  side / (float)desc->sides, ring / (float)(desc->rings - 1), desc->detail};
}

// The share of the sky over a spot that nearby triangles hide, each taken as a disc.
static float shadow_at(const SkinBaker *baker, Spot spot) {
    float hidden = 0;
    for (uint32_t i = 0; i < baker->figure->triangles.count; i++) {
        const Shade *shade = &baker->shades[i];
        Vec3 toward = vec3_sub(shade->at_m, spot.at_m);
        float squared_m2 = vec3_dot(toward, toward) + 2e-4f;
        float above = vec3_dot(toward, spot.normal), facing = -vec3_dot(toward, shade->normal);
        float near = 1 - squared_m2 / (SHADOW_REACH_M * SHADOW_REACH_M);
        if (near > 0 && above > 0 && facing > 0)
            hidden += near * above * facing / squared_m2 * shade->area_m2 /
                      (PI * squared_m2 + shade->area_m2);
    }
    return 1 - expf(-2.2f * hidden);
}

static void paint_part(const SkinBaker *baker, const Part *part) {
    int width_px = part->desc.width_px, height_px = part->desc.height_px;
    int columns = width_px / SHADOW_STEP_PX + 2, rows = height_px / SHADOW_STEP_PX + 2;
    float *shadows = ARENA_NEW(&baker->figure->arena, float, columns *rows);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            shadows[row * columns + column] =
                shadow_at(baker, spot_at(baker, part, (float)column * SHADOW_STEP_PX,
                                         (float)row * SHADOW_STEP_PX));

    for (int y = -MARGIN_PX; y < height_px + MARGIN_PX; y++)
        for (int x = -MARGIN_PX; x < width_px + MARGIN_PX; x++) {
            float x_px = (float)((x + width_px) % width_px) + 0.5f;
            float y_px = (float)clamp_int(y, 0, height_px - 1) + 0.5f;
            Spot spot = spot_at(baker, part, x_px, y_px);
            Paint paint = part->desc.paint(spot);

            float column = x_px / SHADOW_STEP_PX, row = y_px / SHADOW_STEP_PX;
            const float *above = shadows + (int)row * columns + (int)column,
                        *below = above + columns;
            float across = column - floorf(column);
            float shadow = lerp(lerp(above[0], above[1], across), lerp(below[0], below[1], across),
                                row - floorf(row));
            float light = 0.04f * spot.normal.y - 0.6f * shadow;
            Vec3 color = shade(paint.color, light * (1 - paint.glow));
            uint8_t *pixel =
                baker->pixels + 4 * ((part->top_px + y) * SKIN_SIDE_PX + part->left_px + x);
            color_put(pixel, color);
            pixel[3] = color_byte(paint.solidity);
        }
}

static SkinBaker baker_for(Figure *figure) {
    SkinBaker baker = {.figure = figure,
                       .positions = ARENA_NEW(&figure->arena, Vec3, figure->vertices.count),
                       .shades = ARENA_NEW(&figure->arena, Shade, figure->triangles.count),
                       .pixels = arena_alloc(&figure->arena, SKIN_SIDE_PX * SKIN_SIDE_PX, 4)};
    for (uint32_t i = 0; i < figure->vertices.count; i++)
        baker.positions[i] = figure->vertices.items[i].at_m;
    baker.normals = figure_normals(figure, baker.positions);
    for (uint32_t i = 0; i < figure->triangles.count; i++) {
        const uint32_t *v = figure->triangles.items[i].vertices;
        Vec3 a = baker.positions[v[0]], b = baker.positions[v[1]], c = baker.positions[v[2]];
        Vec3 facing = vec3_cross(vec3_sub(b, a), vec3_sub(c, a));
        baker.shades[i] = (Shade){vec3_scale(vec3_add(vec3_add(a, b), c), 1 / 3.0f),
                                  vec3_normalize(facing), vec3_length(facing) / 2};
    }
    return baker;
}

// Painting at twice the size smooths every edge.
static const uint8_t *halved(Figure *figure, const uint8_t *pixels) {
    enum { ROW_BYTES = 4 * SKIN_SIDE_PX, SIDE_PX = SKIN_SIDE_PX / 2 };
    uint8_t *small = arena_alloc(&figure->arena, SIDE_PX * SIDE_PX, 4);
    for (int i = 0; i < 4 * SIDE_PX * SIDE_PX; i++) {
        const uint8_t *from =
            pixels + i / (4 * SIDE_PX) * 2 * ROW_BYTES + i / 4 % SIDE_PX * 8 + i % 4;
        small[i] = (uint8_t)((from[0] + from[4] + from[ROW_BYTES] + from[ROW_BYTES + 4] + 2) / 4);
    }
    return small;
}

SkinPoint *skin_paint(Figure *figure, const char *path) {
    lay_out(figure);
    SkinBaker baker = baker_for(figure);
    SkinPoint *points = ARENA_NEW(&figure->arena, SkinPoint, figure->skin_point_count);
    for (uint32_t i = 0; i < figure->parts.count; i++) {
        const Part *part = &figure->parts.items[i];
        const PartDesc *desc = &part->desc;
        paint_part(&baker, part);
        SkinPoint *point = points + part->first_skin_point;
        for (int ring = 0; ring < desc->rings; ring++)
            for (int side = 0; side <= desc->sides; side++)
                *point++ = (SkinPoint){
                    (int16_t)(part->left_px + line_px(side, desc->sides, desc->width_px)),
                    (int16_t)(part->top_px + line_px(ring, desc->rings - 1, desc->height_px))};
    }
    write_png(path, SKIN_SIDE_PX / 2, 4, halved(figure, baker.pixels));
    return points;
}
