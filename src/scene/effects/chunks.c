#include "scene/effects/chunks.h"

#include <string.h>

enum { FACET_INDICES = 6 };

Facets facets_create(Arena *arena, const LevelGeometry *geometry) {
    // Each facet may be wanted twice: by the eye, and as a caster of shadows.
    uint32_t count = geometry->built.indices.count;
    return (Facets){{.id = assets_new_id(geometry->assets),
                     .vertices = geometry->built.vertices,
                     .indices = {ARENA_NEW(arena, uint32_t, 2 * (size_t)count), 0, 2 * count}},
                    ARENA_NEW(arena, uint32_t, count)};
}

static bool turns_its_back(Vec3 a, Vec3 b, Vec3 c, Vec3 eye_m) {
    const float margin_m = 0.01f;
    Vec3 normal = vec3_cross(vec3_sub(b, a), vec3_sub(c, a));
    float ahead = vec3_dot(normal, vec3_sub(eye_m, a));
    return ahead < 0 && ahead * ahead > margin_m * margin_m * vec3_dot(normal, normal);
}

static bool may_be_seen(Sight *sight, const Vertex corners[4], Box3 *box_m) {
    Vec3 a = corners[0].position_m, b = corners[1].position_m, c = corners[2].position_m,
         d = corners[3].position_m;
    if (!sight->sees_all && turns_its_back(a, b, c, sight->eye_m) &&
        turns_its_back(a, c, d, sight->eye_m))
        return false;
    *box_m = box3_with(box3_with(box3_with((Box3){a, a}, b), c), d);
    return sight_sees(sight, *box_m);
}

// Appends those that the beam may fall on to the chosen, and the rest to the spare.
static void choose(Facets *facets, const DrawContext *context, const BuiltPiece *piece,
                   Sight *sight, uint32_t *spare_count) {
    const Mesh *built = &context->geometry->built;
    for (uint32_t i = 0; i < piece->draw.index_count; i += FACET_INDICES) {
        const uint32_t *indices = &built->indices.items[piece->draw.first_index + i];
        Box3 box_m;
        if (!may_be_seen(sight, &built->vertices.items[indices[0]], &box_m)) continue;
        bool in_beam = !spare_count || context_in_beam(context, box_m);
        uint32_t *count = in_beam ? &facets->chosen.indices.count : spare_count;
        memcpy((in_beam ? facets->chosen.indices.items : facets->spare) + *count, indices,
               FACET_INDICES * sizeof *indices);
        *count += FACET_INDICES;
    }
}

static void draw_since(const Facets *facets, uint32_t first_index, Draw draw, DrawList *list) {
    draw.mesh = &facets->chosen;
    draw.first_index = first_index;
    draw.index_count = facets->chosen.indices.count - first_index;
    if (draw.index_count > 0) draw_list_push(list, draw);
}

static void draw_batch(Facets *facets, const DrawContext *context, const uint32_t *pieces,
                       uint32_t count, const uint8_t *seen_by, int batch) {
    Mesh *chosen = &facets->chosen;
    uint32_t first = chosen->indices.count, spare_count = 0;
    const BuiltPiece *last = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const BuiltPiece *piece = &context->geometry->pieces.items[pieces[i]];
        if (piece->batch != batch || !(seen_by[pieces[i]] & SEEN_BY_EYE)) continue;
        choose(facets, context, piece, context->eye, &spare_count);
        last = piece;
    }
    if (!last) return;
    Draw draw = last->draw;
    draw_since(facets, first, draw, &context->scene->solids);
    first = chosen->indices.count;
    memcpy(chosen->indices.items + first, facets->spare, spare_count * sizeof(uint32_t));
    chosen->indices.count += spare_count;
    draw.out_of_beam = true;
    draw_since(facets, first, draw, &context->scene->solids);
}

void chunks_draw(Facets *facets, const DrawContext *context, const uint32_t *pieces, uint32_t count,
                 const uint8_t *seen_by) {
    facets->chosen.revision++;
    facets->chosen.indices.count = 0;
    for (int batch = 0; batch < PIECE_BATCH_COUNT; batch++)
        draw_batch(facets, context, pieces, count, seen_by, batch);

    uint32_t first = facets->chosen.indices.count;
    const BuiltPiece *all = context->geometry->pieces.items;
    for (uint32_t i = 0; i < count; i++)
        if (seen_by[pieces[i]] & SEEN_BY_SPOT)
            choose(facets, context, &all[pieces[i]], context->spot, NULL);
    if (count > 0) draw_since(facets, first, all[pieces[0]].draw, &context->scene->casters);
}
