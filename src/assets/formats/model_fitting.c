// Makes other people's models fit for a game that was not in their mind when they made them.
#include "assets/formats/model.h"
#include "assets/mods/mods.h"

// A larger one is a scan or a sculpture, and closed.
enum { MOST_TWO_SIDED_TRIANGLES = 100000 };

bool model_load_named(Arena *arena, const SearchPath *search, const char *name, Model *out,
                      Error *error) {
    const char *relative = arena_format(arena, "models/%s.obj", name);
    const char *own = data_own_path(arena, relative), *modded = mods_find(arena, search, relative);
    if (!model_load(arena, search, modded ? modded : own, out, error)) return false;
    if (modded) model_add_backs(arena, out);
    if (!file_exists(own)) model_normalise(out);
    return true;
}

void model_add_backs(Arena *arena, Model *model) {
    uint32_t vertex_count = model->vertices.count, index_count = model->indices.count;
    if (index_count > 3 * MOST_TWO_SIDED_TRIANGLES) return;
    for (uint32_t i = 0; i < vertex_count; i++) {
        ModelVertex back = model->vertices.items[i];
        back.normal = vec3_scale(back.normal, -1);
        *ARRAY_PUSH(arena, &model->vertices) = back;
    }
    // Each run's indices, read backward, are its triangles turned over.
    uint32_t *indices = ARENA_NEW(arena, uint32_t, 2 * (size_t)index_count), *to = indices;
    for (ModelRun *run = model->runs.items; run < model->runs.items + model->runs.count; run++) {
        const uint32_t *fronts = model->indices.items + run->first_index;
        run->first_index = (uint32_t)(to - indices);
        for (uint32_t i = 0; i < run->index_count; i++) *to++ = fronts[i];
        for (uint32_t i = run->index_count; i-- > 0;) *to++ = vertex_count + fronts[i];
        run->index_count *= 2;
    }
    model->indices.items = indices;
    model->indices.count = model->indices.capacity = 2 * index_count;
}

void model_normalise(Model *model) {
    Vec3 size_m = box3_size(model->bounds_m), foot_m = box3_centre(model->bounds_m);
    foot_m.y = model->bounds_m.min.y;
    float scale = 1 / max_float(max_float(size_m.x, size_m.y), max_float(size_m.z, 1e-6f));
    for (uint32_t i = 0; i < model->vertices.count; i++) {
        Vec3 *position_m = &model->vertices.items[i].position_m;
        *position_m = vec3_scale(vec3_sub(*position_m, foot_m), scale);
    }
    for (uint32_t i = 0; i < model->parts.count; i++) {
        Vec3 *pivot_m = &model->parts.items[i].joint.pivot_m;
        *pivot_m = vec3_scale(vec3_sub(*pivot_m, foot_m), scale);
        model->parts.items[i].joint.travel_m *= scale;
    }
    model->frames.origin_m = vec3_scale(vec3_sub(model->frames.origin_m, foot_m), scale);
    model->frames.step_m *= scale;
    model->bounds_m = (Box3){vec3_scale(vec3_sub(model->bounds_m.min, foot_m), scale),
                             vec3_scale(vec3_sub(model->bounds_m.max, foot_m), scale)};
}
