#include "scene/lighting/layers.h"

#include <string.h>

enum { MAX_LAYER_SAMPLES = 1 << 26, UNSEEN_SAMPLES_PER_FRAME = 8192 };
enum { MAX_SHINING_LAYERS = 64 };

LightLayers layers_create(Arena *arena, Lighting *lighting, Texture *lightmap, BakedLight *baked) {
    bool *rows = ARENA_NEW(arena, bool, lightmap->height);
    lightmap->changed_rows = rows;
    return (LightLayers){lighting,
                         lightmap,
                         baked,
                         .changed_rows = rows,
                         .reached = ARENA_NEW(arena, PatchNumbers, lighting->sources.count),
                         .samples_left = MAX_LAYER_SAMPLES};
}

void layers_add(LightLayers *layers, Arena *arena, LightPatch patch) {
    for (uint32_t i = 0; i < patch.layer_count; i++)
        *ARRAY_PUSH(arena, &layers->reached[patch.layers[i].source]) = layers->patches.count;
    *ARRAY_PUSH(arena, &layers->patches) = patch;
    // Room for all to be stale together, so that no frame allocates.
    layers->stale.count = layers->patches.count - 1;
    (void)ARRAY_PUSH(arena, &layers->stale);
    layers->stale.count = 0;
}

void layers_set_level(LightLayers *layers, uint32_t source, float level) {
    if (layers->lighting->sources.items[source].level == level) return;
    lighting_set_level(layers->lighting, source, level);
    layers->changing = true;
    const PatchNumbers *reached = &layers->reached[source];
    for (uint32_t i = 0; i < reached->count; i++) {
        LightPatch *patch = &layers->patches.items[reached->items[i]];
        if (!patch->stale) layers->stale.items[layers->stale.count++] = reached->items[i];
        patch->stale = true;
    }
}

// The layers of one patch that give any light now. Light is summed as the square of its byte.
typedef struct {
    uint32_t count;
    struct {
        const uint8_t *amounts;
        float level;
        int channel;
        Vec3 colour;
    } items[MAX_SHINING_LAYERS];
} Shining;

static void find_shining(const Lighting *lighting, const LightPatch *patch, Shining *out) {
    out->count = 0;
    for (uint32_t i = 0; i < patch->layer_count && out->count < MAX_SHINING_LAYERS; i++) {
        const LightSource *source = &lighting->sources.items[patch->layers[i].source];
        if (source->level <= 0) continue;
        out->items[out->count].amounts = patch->layers[i].amounts;
        out->items[out->count].level = source->level;
        out->items[out->count].channel = source->channel;
        out->items[out->count++].colour = source->colour;
    }
}

// Gives the sum of the layers' colours, weighted by their squared bytes.
static inline Vec3 add_layers(const Shining *shining, int sample, uint8_t amount[CHANNEL_COUNT]) {
    float added[CHANNEL_COUNT] = {0};
    Vec3 tint = {0, 0, 0};
    for (uint32_t i = 0; i < shining->count; i++) {
        float root = shining->items[i].amounts[sample];
        float square = root * root * shining->items[i].level;
        added[shining->items[i].channel] += square;
        tint = vec3_add_scaled(tint, shining->items[i].colour, square);
    }
    for (int channel = CHANNEL_NIGHT + 1; channel < CHANNEL_COUNT; channel++) {
        if (added[channel] == 0) continue;
        float base = amount[channel];
        amount[channel] = (uint8_t)min_float(sqrtf(base * base + added[channel]) + 0.5f, UINT8_MAX);
    }
    return tint;
}

static inline VertexLight with_layers(const Shining *shining, int sample, VertexLight light) {
    float lit = 0;
    for (int channel = CHANNEL_NIGHT + 1; channel < CHANNEL_COUNT; channel++)
        lit += (float)(light.amount[channel] * light.amount[channel]);
    Vec3 tint = add_layers(shining, sample, light.amount);
    tint = vec3_add_scaled(tint, (Vec3){light.tint[0], light.tint[1], light.tint[2]}, lit / 255);
    float strongest = max_float(tint.x, max_float(tint.y, tint.z));
    if (strongest <= 0) return light;
    tint = vec3_scale(tint, 255 / strongest);
    light.tint[0] = (uint8_t)(tint.x + 0.5f);
    light.tint[1] = (uint8_t)(tint.y + 0.5f);
    light.tint[2] = (uint8_t)(tint.z + 0.5f);
    return light;
}

static void sum_texels(LightLayers *layers, const LightPatch *patch, const Shining *shining) {
    Texture *map = layers->lightmap;
    for (int y = 0, sample = 0; y < patch->height; y++) {
        uint8_t *texel = texture_texel(map, patch->x_px, patch->y_px + y);
        for (int x = 0; x < patch->width; x++, sample++, texel += 4) {
            if (patch->kind == PATCH_TINTS) {
                const VertexLight *base = patch->base;
                VertexLight light = with_layers(shining, sample, base[sample]);
                memcpy(texel, light.tint, 4);
            } else {
                memcpy(texel, (const uint8_t *)patch->base + 4 * (size_t)sample, 4);
                add_layers(shining, sample, texel);
            }
        }
    }
}

static uint32_t sum_vertices(const LightPatch *patch, const Shining *shining) {
    const VertexLight *base = patch->base;
    for (int i = 0; i < patch->width; i++) patch->lights[i] = with_layers(shining, i, base[i]);
    return patch->copies ? light_coarser_copies(patch->copies, patch->lights)
                         : (uint32_t)patch->width;
}

// What one refresh has changed.
typedef struct {
    bool texels, vertices;
} Changes;

static void note_rows(LightLayers *layers, Changes *changes, int first, int count) {
    Texture *map = layers->lightmap;
    if (!changes->texels) {
        map->revision++;
        map->changed_row_count = map->height;
        memset(layers->changed_rows, 0, (size_t)map->height * sizeof(bool));
    }
    changes->texels = true;
    for (int row = first; row < first + count; row++) layers->changed_rows[row] = true;
}

static void note_vertices(BakedLight *baked, Changes *changes, LightRun run) {
    if (!changes->vertices) {
        baked->revision++;
        baked->changed_count = 0;
    }
    changes->vertices = true;
    LightRun *last = baked->changed_count ? &baked->changed[baked->changed_count - 1] : NULL;
    if (!last || (run.first != last->end && baked->changed_count < MAX_CHANGED_RUNS)) {
        baked->changed[baked->changed_count++] = run;
        return;
    }
    if (run.first < last->first) last->first = run.first;
    if (run.end > last->end) last->end = run.end;
}

static void sum_patch(LightLayers *layers, LightPatch *patch, Changes *changes) {
    Shining shining;
    find_shining(layers->lighting, patch, &shining);
    patch->stale = false;
    if (patch->kind != PATCH_VERTICES) {
        sum_texels(layers, patch, &shining);
        note_rows(layers, changes, patch->y_px, patch->height);
        return;
    }
    uint32_t count = sum_vertices(patch, &shining), first = (uint32_t)patch->first_light;
    if (patch->first_light >= 0)
        note_vertices(layers->baked, changes, (LightRun){first, first + count});
}

void layers_refresh(LightLayers *layers, Sight *eye) {
    Changes changes = {0};
    // While a lamp flares, what is out of sight would only be stale again next frame.
    int spare = layers->changing ? 0 : UNSEEN_SAMPLES_PER_FRAME;
    layers->changing = false;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < layers->stale.count; i++) {
        LightPatch *patch = &layers->patches.items[layers->stale.items[i]];
        bool seen = sight_sees(eye, patch->bounds_m);
        if (seen || spare > 0)
            sum_patch(layers, patch, &changes);
        else
            layers->stale.items[kept++] = layers->stale.items[i];
        if (!seen) spare -= patch->width * patch->height;
    }
    layers->stale.count = kept;
}
