#include "scene/lighting/lighting.h"

#define LAMP_BRIGHTNESS 3.4f
#define WINDOW_BRIGHTNESS 2.4f
#define MOON_BRIGHTNESS 0.62f

static void add_light(LightSample *sample, int channel, float amount, Vec3 colour, Vec3 toward) {
    sample->amount[channel] += amount;
    if (channel != CHANNEL_NIGHT) sample->tint = vec3_add_scaled(sample->tint, colour, amount);
    sample->toward = vec3_add_scaled(sample->toward, toward, amount);
}

static bool is_probe(Vec3 normal) { return vec3_dot(normal, normal) < 0.25f; }

// Light wraps a little round the edge of things, as in a painting.
static float facing(Vec3 normal, Vec3 toward) {
    return is_probe(normal) ? 0.6f : saturate(0.18f + 0.82f * vec3_dot(normal, toward));
}

enum { NO_SOURCE, SOURCE_MOON, SOURCE_FIRST_LAMP };

// The ray starts clear of the surface's own voxels. `source` numbers its end, for the memo.
static inline bool reaches(const Lighting *lighting, Vec3 at_m, Vec3 normal, Vec3 toward,
                           float distance_m, uint64_t source) {
    const float clearance_m = 0.22f;
    if (distance_m < clearance_m) return true;
    const Occluders *occluders = &lighting->occluders;
    Vec3 start_m = vec3_add_scaled(vec3_add_scaled(at_m, normal, 0.17f), toward, clearance_m);
    Vec3 end_m = vec3_add_scaled(at_m, toward, distance_m);
    RayMemo *memo = lighting->memo;
    if (!memo || source == NO_SOURCE) return !occluders_block(occluders, start_m, end_m);
    uint64_t question = source << 48 | occluders_voxel_at(occluders, start_m);
    uint64_t slot = question * 0x9E3779B97F4A7C15u >> (64 - RAY_MEMO_BITS);
    if (memo->questions[slot] != question) {
        memo->questions[slot] = question;
        memo->blocked[slot] = occluders_block(occluders, start_m, end_m);
    }
    return !memo->blocked[slot];
}

static void add_lamp(const Lighting *lighting, const Lamp *lamp, float level, Vec3 at_m,
                     Vec3 normal, LightSample *sample) {
    Vec3 offset = vec3_sub(lamp->at_m, at_m);
    float squared = vec3_dot(offset, offset);
    if (squared >= lamp->light.radius_m * lamp->light.radius_m) return;
    float reach = 1 - squared / (lamp->light.radius_m * lamp->light.radius_m);
    float distance_m = sqrtf(squared) + 1e-4f;
    Vec3 toward = vec3_scale(offset, 1 / distance_m);
    float amount = LAMP_BRIGHTNESS * lamp->light.strength * reach * reach / (1 + 0.42f * squared) *
                   facing(normal, toward);
    bool window = lamp->light.kind == LIGHT_WINDOW;
    if (window) amount *= 0.07f; // the glow of the sky, apart from the moon's own rays
    uint64_t source = SOURCE_FIRST_LAMP + (uint64_t)(lamp - lighting->lamps.items);
    if (amount > 0.002f && reaches(lighting, at_m, normal, toward, distance_m - 0.3f, source))
        add_light(sample, window ? CHANNEL_NIGHT : 1 + lamp->light.group, amount * level,
                  lamp->light.colour, toward);
}

// How far back along the moon's ray the glass is; not above zero for a point behind the window.
static float distance_to_glass_m(const Lamp *window, Vec3 at_m) {
    return vec3_dot(vec3_sub(at_m, window->at_m), window->front) /
           vec3_dot(window->shine, window->front);
}

// 1 on the glass and 0 on the bars between panes, along one axis.
static float between_bars(float at_m, float pane_m) {
    float from_bar_m = fabsf(at_m - pane_m * floorf(at_m / pane_m + 0.5f));
    return smoothstep(0.015f, 0.11f, from_bar_m);
}

// How much of the moon comes through a window to a point, shadows aside.
static float window_light(const Lamp *window, Vec3 at_m) {
    float back_m = distance_to_glass_m(window, at_m);
    if (back_m < 0.35f) return 0;
    Vec3 on_glass = vec3_sub(vec3_add_scaled(at_m, window->shine, -back_m), window->at_m);
    Vec2 half = window->half_pane_m;
    float across_m = fabsf(vec3_dot(on_glass, window->across)), up_m = on_glass.y;
    if (across_m > half.x || fabsf(up_m) > half.y) return 0;
    float above_spring_m = max_float(up_m - (half.y - half.x), 0);
    float arch = smoothstep(half.x, half.x - 0.1f, vec2_length((Vec2){across_m, above_spring_m}));
    return arch * between_bars(across_m, half.x) * between_bars(up_m, half.y / 2);
}

static void add_moonbeam(const Lighting *lighting, const Lamp *window, Vec3 at_m, Vec3 normal,
                         LightSample *sample) {
    Vec3 toward = vec3_scale(window->shine, -1);
    float amount = window_light(window, at_m);
    if (amount > 0 && reaches(lighting, at_m, normal, toward,
                              distance_to_glass_m(window, at_m) - 0.5f, NO_SOURCE))
        add_light(sample, CHANNEL_NIGHT,
                  amount * WINDOW_BRIGHTNESS * window->light.strength * facing(normal, toward),
                  toward, toward);
}

LightSample lighting_fill(const Lighting *lighting, Vec2 at_m) {
    const Level *level = lighting->level;
    int x = floor_to_int(at_m.x - 0.5f), y = floor_to_int(at_m.y - 0.5f);
    float across = at_m.x - 0.5f - x, down = at_m.y - 0.5f - y;
    LightSample sum = {0};
    for (int i = 0; i < 4; i++) {
        const LightSample *cell =
            &lighting->fill[clamp_int(y + i / 2, 0, level->height - 1) * level->width +
                            clamp_int(x + i % 2, 0, level->width - 1)];
        float weight = (i % 2 ? across : 1 - across) * (i / 2 ? down : 1 - down);
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            sum.amount[channel] += weight * cell->amount[channel];
        sum.tint = vec3_add_scaled(sum.tint, cell->tint, weight);
    }
    return sum;
}

LightSample lighting_at(const Lighting *lighting, Vec3 at_m, Vec3 normal) {
    const Level *level = lighting->level;
    Vec2 in_front_m = vec3_to_map(vec3_add_scaled(at_m, normal, 0.3f));
    LightSample sample = lighting_fill(lighting, in_front_m);
    // Even light would flatten every shape, so it leans a little one way.
    static const Vec3 LEAN = {0.42f, 0.88f, 0.2f};
    sample.amount[CHANNEL_NIGHT] *= 0.9f + 0.28f * vec3_dot(normal, LEAN);
    sample.toward = vec3_scale(LEAN, sample.amount[CHANNEL_NIGHT]);

    int x = clamp_int(floor_to_int(at_m.x), 0, level->width - 1) / LAMP_TILE_SIDE;
    int y = clamp_int(floor_to_int(at_m.z), 0, level->height - 1) / LAMP_TILE_SIDE;
    const LampTile *tile = &lighting->tiles[y * lighting->tiles_across + x];
    for (uint32_t i = 0; i < tile->count; i++) {
        const Lamp *lamp = &lighting->lamps.items[tile->lamps[i]];
        float lit = lamp->source < 0 ? 1 : lighting->sources.items[lamp->source].level;
        if (lit > 0) add_lamp(lighting, lamp, lit, at_m, normal, &sample);
        if (lamp->light.kind == LIGHT_WINDOW) add_moonbeam(lighting, lamp, at_m, normal, &sample);
    }
    // The moon is low, and would light what faces it like the sun.
    float moon = level_theme(level)->light.direct_moon
                     ? MOON_BRIGHTNESS * min_float(facing(normal, TOWARD_MOON), 0.56f)
                     : 0;
    // Its ray is followed until it is above any cliff or palm that stands on the ground here.
    float clear_m = max_float(11, level_cell_at(level, vec3_to_map(at_m))->floor_m + 7);
    if (moon > 0 && reaches(lighting, at_m, normal, TOWARD_MOON,
                            min_float(clear_m - at_m.y, 16) / TOWARD_MOON.y, SOURCE_MOON))
        add_light(&sample, CHANNEL_NIGHT, moon, TOWARD_MOON, TOWARD_MOON);
    return sample;
}

static float source_fill(const Level *level, const LightSource *source, Vec2 at_m) {
    CellBox cells = source->cells;
    int x = floor_to_int(at_m.x - 0.5f), y = floor_to_int(at_m.y - 0.5f);
    float across = at_m.x - 0.5f - x, down = at_m.y - 0.5f - y, sum = 0;
    if (x >= cells.min_x && y >= cells.min_y && x < cells.max_x && y < cells.max_y) {
        const float *near = &source->fill[cell_box_index(cells, x, y)],
                    *far = near + (cells.max_x - cells.min_x + 1);
        return lerp(lerp(near[0], near[1], across), lerp(far[0], far[1], across), down);
    }
    for (int i = 0; i < 4; i++) {
        int cell = cell_box_index(cells, clamp_int(x + i % 2, 0, level->width - 1),
                                  clamp_int(y + i / 2, 0, level->height - 1));
        if (cell >= 0)
            sum += (i % 2 ? across : 1 - across) * (i / 2 ? down : 1 - down) * source->fill[cell];
    }
    return sum;
}

float lighting_from_source(const Lighting *lighting, const LightSource *source, Vec3 at_m,
                           Vec3 normal, Vec3 *toward) {
    LightSample sample = {0};
    if (source->lamp >= 0)
        add_lamp(lighting, &lighting->lamps.items[source->lamp], 1, at_m, normal, &sample);
    *toward = vec3_add(*toward, sample.toward);
    return sample.amount[source->channel] +
           source_fill(lighting->level, source, vec3_to_map(vec3_add_scaled(at_m, normal, 0.3f)));
}

void lighting_set_level(Lighting *lighting, uint32_t source, float level) {
    int width = lighting->level->width;
    CellBox changed = lighting->sources.items[source].cells;
    lighting->sources.items[source].level = level;
    for (int y = changed.min_y; y <= changed.max_y; y++)
        for (int x = changed.min_x; x <= changed.max_x; x++)
            lighting->fill[y * width + x] = lighting->fixed_fill[y * width + x];
    for (uint32_t i = 0; i < lighting->sources.count; i++) {
        const LightSource *other = &lighting->sources.items[i];
        CellBox both = cell_box_overlap(changed, other->cells);
        for (int y = both.min_y; y <= both.max_y && other->level > 0; y++) {
            for (int x = both.min_x; x <= both.max_x; x++) {
                float amount = other->level * other->fill[cell_box_index(other->cells, x, y)];
                add_light(&lighting->fill[y * width + x], other->channel, amount, other->colour,
                          (Vec3){0, 0, 0});
            }
        }
    }
}

static float shade_at(const Lighting *lighting, const uint8_t *shade, Vec2 at_m) {
    const Occluders *grid = &lighting->occluders;
    int x = clamp_int(floor_to_int(at_m.x * VOXELS_PER_M), 0, grid->width - 1);
    int y = clamp_int(floor_to_int(at_m.y * VOXELS_PER_M), 0, grid->height - 1);
    return shade[y * grid->width + x] / 255.0f;
}

float lighting_openness(const Lighting *lighting, Vec3 at_m, Vec3 normal) {
    if (normal.y > 0.05f)
        return 1 - 0.8f * shade_at(lighting, lighting->floor_shade, vec3_to_map(at_m));
    if (normal.y < -0.05f)
        return 1 - 0.9f * shade_at(lighting, lighting->upper_shade, vec3_to_map(at_m));
    // A wall looks a little way out from itself, so that only its corners count.
    Vec2 out_m = vec3_to_map(vec3_add_scaled(at_m, normal, 0.6f));
    const Cell *cell = level_cell_at(lighting->level, out_m);
    if (cell->kind == CELL_WALL) return 0.5f;
    float from_floor_m = at_m.y - cell->floor_m, from_ceiling_m = cell->ceiling_m - at_m.y;
    return (1 - 0.9f * shade_at(lighting, lighting->upper_shade, out_m)) *
           lerp(0.55f, 1, smoothstep(0, 0.7f, from_floor_m)) *
           lerp(0.45f, 1, smoothstep(0, 1.1f, from_ceiling_m));
}

VertexLight light_to_vertex(LightSample sample) {
    VertexLight light = {.tint = {255, 150, 60}};
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        light.amount[channel] = pack_light(sample.amount[channel]);
    float strongest = max_float(sample.tint.x, max_float(sample.tint.y, sample.tint.z));
    if (strongest > 1e-6f) {
        light.tint[0] = pack_unit(sample.tint.x / strongest);
        light.tint[1] = pack_unit(sample.tint.y / strongest);
        light.tint[2] = pack_unit(sample.tint.z / strongest);
    }
    pack_direction(light.toward, vec3_normalize(sample.toward));
    return light;
}
