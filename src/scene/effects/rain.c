#include "scene/effects/rain.h"

#include "base/rng.h"
#include "scene/effects/sprites.h"
#include "scene/geometry/roof.h"

enum { REACH_CELLS = 7, DROPS_PER_CELL = 4, DROPS_PER_WINDOW = 26 };
#define FALL_M 5.0f

static const Vec3 RAIN_COLOUR = {0.65f, 0.78f, 1}, UPWIND = {0.22f, 1, 0.08f};

// 1 at the top to 0 at the bottom, over and over.
static float height_share(Rng *rng, float time_s, float falls_per_s) {
    float falls = rng_unit(rng);
    falls -= time_s * falls_per_s * rng_between(rng, 0.8f, 1.2f);
    return falls - floorf(falls);
}

static void rain_on_cell(const DrawContext *context, int x, int y) {
    Scene *scene = context->scene;
    const Cell *cell = level_cell(context->level, x, y);
    if (cell_is_roofed(cell) || cell_blocks_sight(cell)) return;
    Rng rng = rng_at(x, y, 91);
    for (int drop = 0; drop < DROPS_PER_CELL; drop++) {
        Vec3 at_m = {x, max_float(cell->floor_m, context->now->sea_level_m), y};
        at_m.x += rng_unit(&rng);
        at_m.z += rng_unit(&rng);
        at_m = vec3_add_scaled(at_m, UPWIND, FALL_M * height_share(&rng, context->time_s, 1.6f));
        Vec3 offset = vec3_sub(at_m, scene->camera.at_m);
        float distance_m = vec3_length(offset);
        if (vec3_dot(offset, scene->camera.forward) < 0.8f) continue;
        float strength = (0.13f + 0.4f * context_spotlit(context, at_m)) *
                         smoothstep(REACH_CELLS, 3, distance_m);
        sprite_line(scene, at_m, vec3_add_scaled(at_m, UPWIND, 0.36f),
                    0.0016f + 0.0008f * distance_m, sprite_light(RAIN_COLOUR, strength));
    }
}

static void rain_on_window(const DrawContext *context, const Lamp *window) {
    Rng rng = rng_at((int32_t)window->at_m.x, (int32_t)window->at_m.z, 92);
    Vec2 half_m = window->half_pane_m;
    for (int drop = 0; drop < DROPS_PER_WINDOW; drop++) {
        Vec3 at_m = vec3_add_scaled(window->at_m, window->across,
                                    half_m.x * rng_between(&rng, -0.8f, 0.8f));
        at_m = vec3_add_scaled(at_m, window->front, 0.025f);
        at_m.y +=
            half_m.y * lerp(-1, 0.62f, height_share(&rng, context->time_s, drop % 2 ? 0.3f : 0.9f));
        sprite_quad(context->scene, SPRITE_GLOW, at_m, vec3_scale(window->across, 0.02f),
                    (Vec3){0, 0.2f, 0}, sprite_light(RAIN_COLOUR, 0.55f));
    }
}

void rain_draw(const DrawContext *context) {
    if (!context->level->storm) return;
    Vec3 eye_m = context->scene->camera.at_m;
    for (int y = -REACH_CELLS; y <= REACH_CELLS; y++)
        for (int x = -REACH_CELLS; x <= REACH_CELLS; x++)
            rain_on_cell(context, floor_to_int(eye_m.x) + x, floor_to_int(eye_m.z) + y);
    const Lighting *lighting = &context->geometry->lighting;
    for (uint32_t i = 0; i < lighting->lamps.count; i++) {
        const Lamp *lamp = &lighting->lamps.items[i];
        if (lamp->light.kind == LIGHT_WINDOW && vec3_distance(lamp->at_m, eye_m) < 16)
            rain_on_window(context, lamp);
    }
}
