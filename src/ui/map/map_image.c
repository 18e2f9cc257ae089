#include "ui/map/map_image.h"

#include "base/noise.h"
#include "scene/overlay.h"

#define LEAST_HEIGHT_M 26.0f
#define MARGIN_M 1.5f
#define LEAST_HOLE_RADIUS_PX 5.0f

typedef enum {
    GROUND_FLOOR,
    GROUND_WALL,
    GROUND_SHELF,
    GROUND_SAND,
    GROUND_WATER,
    GROUND_ROCK,
    GROUND_DECK,
    GROUND_PROP,
    GROUND_COUNT
} Ground;

// Each has its own hatching as well as its own colour.
static const struct {
    Rgba8 wash;
    int across, down, pitch_px; // its lines run where across * x + down * y is constant
} STYLES[GROUND_COUNT] = {
    [GROUND_FLOOR] = {{255, 250, 232, 170}},
    [GROUND_WALL] = {{70, 46, 52, 190}, 1, 1, 5},
    [GROUND_SHELF] = {{158, 74, 52, 170}, 1, 0, 4},
    [GROUND_SAND] = {{255, 243, 204, 190}},
    [GROUND_WATER] = {{84, 146, 186, 150}, 0, 1, 9},
    [GROUND_ROCK] = {{104, 92, 100, 160}, 1, -1, 6},
    [GROUND_DECK] = {{190, 132, 76, 170}, 0, 1, 5},
    [GROUND_PROP] = {{178, 140, 96, 170}},
};
static const Rgba8 INK = {43, 30, 38, 235};

MapImage map_image_create_sized(Arena *arena, uint32_t texture_id, int width_px, int height_px) {
    MapImage map = {texture_blank(arena, texture_id, width_px, height_px, TEXTURE_RGBA8),
                    ARENA_NEW(arena, uint8_t, (size_t)width_px * (size_t)height_px)};
    map.texture.mipmapped = true;
    return map;
}

MapImage map_image_create(Arena *arena, uint32_t texture_id) {
    return map_image_create_sized(arena, texture_id, MAP_IMAGE_WIDTH_PX, MAP_IMAGE_HEIGHT_PX);
}

static float px_per_m(const MapImage *map) {
    return (float)map->texture.height / (map->area_m.max.y - map->area_m.min.y);
}

static Vec2 place_of_pixel(const MapImage *map, int x, int y) {
    return vec2_add_scaled(map->area_m.min, (Vec2){(float)x + 0.5f, (float)y + 0.5f},
                           1 / px_per_m(map));
}

static void frame(MapImage *map, const Explored *explored) {
    const float aspect = (float)map->texture.width / (float)map->texture.height;
    Vec2 size_m = vec2_sub(explored->bounds_m.max, explored->bounds_m.min);
    float half_m = max_float(max_float(size_m.y, size_m.x / aspect), LEAST_HEIGHT_M) / 2 + MARGIN_M;
    map->area_m = box2_around(box2_centre(explored->bounds_m), (Vec2){half_m * aspect, half_m});
}

static Ground ground_at(const Level *level, Vec2 at_m) {
    static const Ground BUILT[CELL_KIND_COUNT] = {
        [CELL_WALL] = GROUND_WALL, [CELL_SHELF] = GROUND_SHELF, [CELL_DECK] = GROUND_DECK,
        [CELL_SAND] = GROUND_SAND, [CELL_WATER] = GROUND_WATER, [CELL_ROCK] = GROUND_ROCK};
    // A landscape carries on beyond the map's edge.
    if (level_has_landscape(level))
        at_m = box2_nearest(
            (Box2){{0, 0}, {(float)level->width - 0.01f, (float)level->height - 0.01f}}, at_m);
    Ground ground = BUILT[level_cell_at(level, at_m)->kind];
    if (ground != GROUND_SAND && ground != GROUND_WATER && ground != GROUND_ROCK) return ground;

    // Cliffs and shores are rounded off, and do not follow the cells' corners.
    int x = floor_to_int(at_m.x - 0.5f), y = floor_to_int(at_m.y - 0.5f);
    float rock = 0;
    for (int i = 0; i < 4; i++) {
        int cell_x = clamp_int(x + i % 2, 0, level->width - 1);
        int cell_y = clamp_int(y + i / 2, 0, level->height - 1);
        if (level_cell(level, cell_x, cell_y)->kind == CELL_ROCK)
            rock += (1 - fabsf(at_m.x - 0.5f - (float)(x + i % 2))) *
                    (1 - fabsf(at_m.y - 0.5f - (float)(y + (i >> 1))));
    }
    if (rock > 0.5f) return GROUND_ROCK;
    return level_terrain_m(level, at_m) < 0 ? GROUND_WATER : GROUND_SAND;
}

// Whatever covers the box, which is turned by the yaw; or the ellipse within it.
static void mark_footprint(MapImage *map, Vec2 centre_m, float yaw_rad, Vec2 half_m, bool round) {
    Vec2 ahead = yaw_to_direction(yaw_rad);
    Vec2 centre_px = vec2_scale(vec2_sub(centre_m, map->area_m.min), px_per_m(map));
    float reach_px = vec2_length(half_m) * px_per_m(map) + 1;
    int left = max_int(floor_to_int(centre_px.x - reach_px), 0);
    int right = min_int(floor_to_int(centre_px.x + reach_px), map->texture.width - 1);
    int bottom = min_int(floor_to_int(centre_px.y + reach_px), map->texture.height - 1);
    for (int y = max_int(floor_to_int(centre_px.y - reach_px), 0); y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            Vec2 offset_m = vec2_sub(place_of_pixel(map, x, y), centre_m);
            Vec2 unit = {fabsf(vec2_cross(offset_m, ahead)) / half_m.x,
                         fabsf(vec2_dot(offset_m, ahead)) / half_m.y};
            uint8_t *ground = &map->grounds[y * map->texture.width + x];
            if ((round ? vec2_length(unit) : max_float(unit.x, unit.y)) <= 1 &&
                *ground != GROUND_WALL)
                *ground = GROUND_PROP;
        }
}

static void rasterise(MapImage *map, const Level *level) {
    for (int y = 0; y < map->texture.height; y++)
        for (int x = 0; x < map->texture.width; x++)
            map->grounds[y * map->texture.width + x] = ground_at(level, place_of_pixel(map, x, y));
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        if (prop->shape != SHAPE_NONE && !prop->transient &&
            min_float(prop->half_size_m.x, prop->half_size_m.y) > 0.1f)
            mark_footprint(map, prop->place.at_m, prop->place.yaw_rad, prop->half_size_m,
                           prop->shape == SHAPE_ROUND);
    }
    for (uint32_t i = 0; i < level->walls.count; i++) {
        Segment line = level->walls.items[i].line_m;
        Vec2 along = vec2_sub(line.b, line.a);
        // In short pieces, since a footprint costs the square of its length.
        int pieces = floor_to_int(vec2_length(along)) + 1;
        Vec2 half_m = {1 / px_per_m(map), vec2_length(along) / (float)(2 * pieces) + 0.05f};
        for (int piece = 0; piece < pieces; piece++)
            mark_footprint(map, vec2_lerp(line.a, line.b, ((float)piece + 0.5f) / (float)pieces),
                           direction_to_yaw(along), half_m, false);
    }
}

// From 0 to 1, with a ragged edge like that of a wash on paper.
static float knownness(const Explored *explored, Vec2 at_m) {
    int x = floor_to_int(at_m.x - 0.5f), y = floor_to_int(at_m.y - 0.5f);
    float right = at_m.x - 0.5f - (float)x, down = at_m.y - 0.5f - (float)y;
    float share =
        lerp(lerp(explored_cell(explored, x, y), explored_cell(explored, x + 1, y), right),
             lerp(explored_cell(explored, x, y + 1), explored_cell(explored, x + 1, y + 1), right),
             down);
    if (share <= 0 || share >= 1) return share;
    return saturate(2.5f * (share - 0.15f - 0.4f * noise2(vec2_scale(at_m, 1.3f), 1)));
}

static float untorn(Box2 area_m, Vec2 at_m) {
    float inside_m = min_float(min_float(at_m.x - area_m.min.x, area_m.max.x - at_m.x),
                               min_float(at_m.y - area_m.min.y, area_m.max.y - at_m.y));
    return inside_m > 2 ? 1 : saturate(6 * (inside_m - 1.5f * noise2(vec2_scale(at_m, 0.7f), 3)));
}

// The share of the pixel's neighbours that lie over something else.
static float outline_at(const MapImage *map, int x, int y) {
    if (x < 1 || y < 1 || x + 1 >= map->texture.width || y + 1 >= map->texture.height) return 0;
    const uint8_t *here = &map->grounds[y * map->texture.width + x];
    int others = 0;
    bool furniture = *here == GROUND_PROP;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            others += here[dy * map->texture.width + dx] != *here;
            furniture |= here[dy * map->texture.width + dx] == GROUND_PROP;
        }
    return min_float((float)others / 3, 1) * (furniture ? 0.45f : 0.9f);
}

static Rgba8 pixel_at(const MapImage *map, const Explored *explored, int x, int y) {
    Vec2 at_m = place_of_pixel(map, x, y);
    float known = explored ? knownness(explored, at_m) : untorn(map->area_m, at_m);
    if (known <= 0) return (Rgba8){0};
    Ground ground = map->grounds[y * map->texture.width + x];
    int pitch_px = STYLES[ground].pitch_px;
    bool hatched =
        pitch_px && (STYLES[ground].across * x + STYLES[ground].down * y) % pitch_px == 0;
    float ink = max_float(outline_at(map, x, y), hatched ? 0.3f : 0);

    Rgba8 wash = STYLES[ground].wash;
    float opacity =
        known * lerp((float)wash.a * (0.8f + 0.3f * noise2(vec2_scale(at_m, 0.4f), 2)), INK.a, ink);
    float scale = opacity / 255;
    return (Rgba8){(uint8_t)(lerp(wash.r, INK.r, ink) * scale),
                   (uint8_t)(lerp(wash.g, INK.g, ink) * scale),
                   (uint8_t)(lerp(wash.b, INK.b, ink) * scale), (uint8_t)opacity};
}

// With no `explored`, it is a scrap.
static void paint(MapImage *map, const Level *level, const Explored *explored) {
    rasterise(map, level);
    Rgba8 *pixels = map->texture.pixels;
    for (int y = 0; y < map->texture.height; y++)
        for (int x = 0; x < map->texture.width; x++)
            pixels[y * map->texture.width + x] = pixel_at(map, explored, x, y);
    map->texture.revision++;
}

void map_image_paint(MapImage *map, const Explored *explored) {
    frame(map, explored);
    paint(map, explored->level, explored);
}

void map_image_paint_scrap(MapImage *map, const Level *level, Box2 area_m) {
    map->area_m = area_m;
    paint(map, level, NULL);
}

// The texture's colours are premultiplied.
static void paint_over(Rgba8 *pixel, Rgba8 colour, float opacity) {
    *pixel = (Rgba8){
        (uint8_t)lerp(pixel->r, colour.r, opacity), (uint8_t)lerp(pixel->g, colour.g, opacity),
        (uint8_t)lerp(pixel->b, colour.b, opacity), (uint8_t)lerp(pixel->a, 255, opacity)};
}

// An inked rim round a pit, which is in shadow under its northern edge and darker the deeper it is.
static void paint_hole(MapImage *map, const Hole *hole) {
    const Rgba8 PIT = {176, 112, 52, 255};
    float radius_px = max_float(HOLE_RADIUS_M * px_per_m(map), LEAST_HOLE_RADIUS_PX);
    float depth = saturate((float)hole->strokes / HOLE_FULL_STROKES);
    Vec2 centre_px = vec2_scale(vec2_sub(hole->at_m, map->area_m.min), px_per_m(map));
    int left = max_int(floor_to_int(centre_px.x - radius_px - 1), 0);
    int right = min_int(floor_to_int(centre_px.x + radius_px + 1), map->texture.width - 1);
    int bottom = min_int(floor_to_int(centre_px.y + radius_px + 1), map->texture.height - 1);
    Rgba8 *pixels = map->texture.pixels;
    for (int y = max_int(floor_to_int(centre_px.y - radius_px - 1), 0); y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            Vec2 offset_px = vec2_sub((Vec2){(float)x + 0.5f, (float)y + 0.5f}, centre_px);
            float inside_px = radius_px - vec2_length(offset_px),
                  cover = saturate(inside_px + 0.5f);
            float rim = saturate(2 - inside_px);
            float shadow = saturate(vec2_distance(offset_px, (Vec2){0, 0.9f * depth * radius_px}) -
                                    radius_px + 0.5f);
            Rgba8 *pixel = &pixels[y * map->texture.width + x];
            paint_over(pixel, PIT, cover * lerp(0.3f, 0.9f, depth));
            paint_over(pixel, INK, cover * max_float(0.9f * rim, 0.75f * shadow));
        }
}

void map_image_add_holes(MapImage *map, const Snapshot *now) {
    for (uint32_t i = 0; i < now->hole_count; i++)
        if (now->holes[i].strokes) paint_hole(map, &now->holes[i]);
    map->texture.revision++;
}
