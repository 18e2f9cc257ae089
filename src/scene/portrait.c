#include "scene/portrait.h"

#include "scene/morph_model.h"
#include "scene/node_model.h"

enum { SAMPLES = 2 }; // across and down each pixel

typedef struct {
    Vec3 at, normal; // the model's; once it is framed, in samples with z toward the eye
    Vec3 colour;     // the square root of it, which is near enough to sRGB
    Vec2 uv;
    const Texture *picture; // that repeats over its colour; or NULL
} Corner;

typedef struct {
    Corner *corners;
    uint32_t corner_count, index_count;
    const uint32_t *indices;
    Texture skin; // its pixels may be NULL
    Vec3 rim;
    float tilt_rad;
} Sitter;

typedef struct {
    Vec3 colour;
    float depth;
    bool covered;
} Sample;

// A three-quarter view, from a little above.
static Vec3 turned(Vec3 v, float tilt_rad) {
    const float turn_rad = -0.45f;
    float x = v.x * cosf(turn_rad) + v.z * sinf(turn_rad);
    float z = v.z * cosf(turn_rad) - v.x * sinf(turn_rad);
    return (Vec3){x, v.y * cosf(tilt_rad) - z * sinf(tilt_rad),
                  v.y * sinf(tilt_rad) + z * cosf(tilt_rad)};
}

static void frame(Sitter *sitter, int side) {
    Box2 seen = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    for (Corner *c = sitter->corners; c < sitter->corners + sitter->corner_count; c++) {
        c->at = turned(c->at, sitter->tilt_rad);
        c->normal = turned(c->normal, sitter->tilt_rad);
        seen.min = (Vec2){min_float(seen.min.x, c->at.x), min_float(seen.min.y, c->at.y)};
        seen.max = (Vec2){max_float(seen.max.x, c->at.x), max_float(seen.max.y, c->at.y)};
    }
    Vec2 size = vec2_sub(seen.max, seen.min), centre = box2_centre(seen);
    float scale = 0.94f * (float)side / max_float(max_float(size.x, size.y), 1e-6f);
    for (Corner *c = sitter->corners; c < sitter->corners + sitter->corner_count; c++)
        c->at = (Vec3){(float)side / 2 + scale * (c->at.x - centre.x),
                       (float)side / 2 - scale * (c->at.y - centre.y), c->at.z};
}

static Vec3 blend(Vec3 a, Vec3 b, Vec3 c, Vec3 weights) {
    return vec3_add_scaled(vec3_add_scaled(vec3_scale(a, weights.x), b, weights.y), c, weights.z);
}

static Vec3 skin_at(const Texture *skin, Vec2 uv) {
    const uint8_t *texel = texture_texel(skin, (int)(saturate(uv.x) * (float)(skin->width - 1)),
                                         (int)(saturate(uv.y) * (float)(skin->height - 1)));
    return vec3_scale((Vec3){texel[0], texel[1], texel[2]}, 1.0f / 255);
}

static Vec3 shade(const Sitter *sitter, const Corner *a, const Corner *b, const Corner *c,
                  Vec3 weights) {
    const Vec3 to_lamp = {-0.42f, 0.6f, 0.68f};
    Vec3 normal = vec3_normalize(blend(a->normal, b->normal, c->normal, weights));
    Vec2 uv = vec2_add_scaled(vec2_add_scaled(vec2_scale(a->uv, weights.x), b->uv, weights.y),
                              c->uv, weights.z);
    Vec3 colour = blend(a->colour, b->colour, c->colour, weights);
    if (sitter->skin.pixels) colour = vec3_mul(colour, skin_at(&sitter->skin, uv));
    if (a->picture)
        colour =
            vec3_mul(colour, skin_at(a->picture, (Vec2){uv.x - floorf(uv.x), uv.y - floorf(uv.y)}));
    float edge = 1 - fabsf(normal.z);
    return vec3_add_scaled(vec3_scale(colour, 0.62f + 0.55f * saturate(vec3_dot(normal, to_lamp))),
                           sitter->rim, edge * edge);
}

static void fill(const Sitter *sitter, const uint32_t *indices, Sample *samples, int side) {
    const Corner *a = &sitter->corners[indices[0]], *b = &sitter->corners[indices[1]],
                 *c = &sitter->corners[indices[2]];
    Vec2 origin = {a->at.x, a->at.y}, to_b = vec2_sub((Vec2){b->at.x, b->at.y}, origin),
         to_c = vec2_sub((Vec2){c->at.x, c->at.y}, origin);
    float area = vec2_cross(to_b, to_c);
    if (!(area < 0)) return; // it faces away
    int left = (int)(origin.x + min_float(0, min_float(to_b.x, to_c.x)));
    int right = (int)(origin.x + max_float(0, max_float(to_b.x, to_c.x)));
    int top = (int)(origin.y + min_float(0, min_float(to_b.y, to_c.y)));
    int bottom = (int)(origin.y + max_float(0, max_float(to_b.y, to_c.y)));
    for (int y = max_int(top, 0); y <= min_int(bottom, side - 1); y++) {
        for (int x = max_int(left, 0); x <= min_int(right, side - 1); x++) {
            Vec2 to_here = vec2_sub((Vec2){(float)x + 0.5f, (float)y + 0.5f}, origin);
            Vec3 weights = {0, vec2_cross(to_here, to_c) / area, vec2_cross(to_b, to_here) / area};
            weights.x = 1 - weights.y - weights.z;
            if (weights.x < 0 || weights.y < 0 || weights.z < 0) continue;
            float depth = vec3_dot(weights, (Vec3){a->at.z, b->at.z, c->at.z});
            Sample *sample = &samples[y * side + x];
            if (!sample->covered || depth > sample->depth)
                *sample = (Sample){shade(sitter, a, b, c, weights), depth, true};
        }
    }
}

static void paint(Texture *out, Sitter *sitter, Arena *scratch) {
    int side = SAMPLES * out->width;
    Sample *samples = ARENA_NEW(scratch, Sample, (size_t)side * (size_t)side);
    frame(sitter, side);
    for (uint32_t i = 0; i + 2 < sitter->index_count; i += 3)
        fill(sitter, &sitter->indices[i], samples, side);
    for (int y = 0; y < out->height; y++) {
        for (int x = 0; x < out->width; x++) {
            int sum[4] = {0};
            for (int i = 0; i < SAMPLES * SAMPLES; i++) {
                const Sample *sample =
                    &samples[(SAMPLES * y + i / SAMPLES) * side + SAMPLES * x + i % SAMPLES];
                sum[0] += pack_unit(sample->colour.x);
                sum[1] += pack_unit(sample->colour.y);
                sum[2] += pack_unit(sample->colour.z);
                sum[3] += pack_unit(sample->covered);
            }
            for (int i = 0; i < 4; i++)
                texture_texel(out, x, y)[i] = (uint8_t)(sum[i] / (SAMPLES * SAMPLES));
        }
    }
    out->revision++;
}

static float channel(const Vertex *vertex, int index) {
    return (float)max_int(vertex->albedo[index], vertex->glow[index]) / 255;
}

static void add_pictures(const NodeModel *prop, Corner *corners, Arena *scratch) {
    int64_t pixels_left = 1 << 25; // since all are held at once
    for (uint32_t p = 0; p < prop->pieces.count; p++) {
        const NodeModelPiece *piece = &prop->pieces.items[p];
        const Texture *file = piece->material.albedo;
        if (!file || (pixels_left -= (int64_t)file->width * file->height) < 0) continue;
        Texture *picture = arena_copy(scratch, file, 1, sizeof *file);
        picture->pixels = (void *)texture_pixels(file, scratch);
        for (uint32_t i = 0; picture->pixels && i < piece->ranges[0].count; i++)
            corners[prop->mesh.indices.items[piece->ranges[0].first + i]].picture = picture;
    }
}

bool portrait_of_prop(Texture *out, Assets *assets, const char *model) {
    const NodeModel *prop = assets_node_model(assets, model);
    if (!prop) return false;
    Arena scratch = {0};
    Vec3 size_m = box3_size(prop->bounds_m);
    Sitter sitter = {
        ARENA_NEW(&scratch, Corner, prop->own_vertex_count),
        prop->own_vertex_count,
        prop->own_index_count,
        prop->mesh.indices.items,
        .rim = {0.2f, 0.18f, 0.14f},
        .tilt_rad = size_m.y < size_m.z / 2 ? 0.8f : 0.3f}; // what lies flat is seen from above
    for (uint32_t i = 0; i < sitter.corner_count; i++) {
        const Vertex *vertex = &prop->mesh.vertices.items[i];
        sitter.corners[i] = (Corner){vertex->position_m,
                                     unpack_direction(vertex->normal),
                                     {channel(vertex, 0), channel(vertex, 1), channel(vertex, 2)},
                                     vertex->uv};
    }
    add_pictures(prop, sitter.corners, &scratch);
    paint(out, &sitter, &scratch);
    arena_free(&scratch);
    return true;
}

bool portrait_of_ghost(Texture *out, Assets *assets, const char *model, Vec3 hue) {
    const MorphModel *ghost = assets_morph_model(assets, model);
    if (!ghost) return false;
    Arena scratch = {0};
    const MorphMesh *mesh = &ghost->mesh;
    Sitter sitter = {ARENA_NEW(&scratch, Corner, mesh->vertex_count),
                     mesh->vertex_count,
                     mesh->index_count,
                     mesh->indices,
                     .rim = vec3_scale(hue, 0.5f),
                     .tilt_rad = 0.08f};
    if (ghost->skin) {
        sitter.skin = *ghost->skin;
        sitter.skin.pixels = (void *)texture_pixels(ghost->skin, &scratch);
    }
    const MorphPoint *points =
        &mesh->points[(size_t)ghost->clips[CLIP_IDLE].first_frame * mesh->vertex_count];
    for (uint32_t i = 0; i < sitter.corner_count; i++) {
        Rgba8 tint = mesh->tints ? mesh->tints[i] : (Rgba8){255, 255, 255};
        Vec3 colour =
            sitter.skin.pixels ? vec3_scale((Vec3){tint.r, tint.g, tint.b}, 1.0f / 255) : hue;
        sitter.corners[i] = (Corner){points[i].position_m, unpack_direction(points[i].normal),
                                     colour, mesh->uvs[i]};
    }
    paint(out, &sitter, &scratch);
    arena_free(&scratch);
    return true;
}
