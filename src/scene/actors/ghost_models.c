#include "scene/actors/ghost_models.h"

#include <string.h>

#include "scene/actors/ghost_looks.h"
#include "scene/morph_model.h"
#include "scene/transform.h"

#define FIT_HEIGHT_M 1.7f
#define FIT_WIDTH_M 1.8f
#define FIT_HOVER_M 0.15f

// Other games' models come in any size, and most have their origin at the waist.
static mat4s fit(Box3 bounds_m, GhostKind kind) {
    Vec3 size_m = box3_size(bounds_m), foot_m = box3_centre(bounds_m);
    foot_m.y = bounds_m.min.y;
    float scale =
        ghost_heart_m(kind) / ghost_heart_m(COMMON_GHOST_KIND) /
        max_float(max_float(size_m.y / FIT_HEIGHT_M, max_float(size_m.x, size_m.z) / FIT_WIDTH_M),
                  1e-4f);
    return glms_translate(glms_scale_uni(glms_translate_make((vec3s){{0, FIT_HOVER_M, 0}}), scale),
                          to_glm(vec3_scale(foot_m, -1)));
}

GhostModel ghost_model_of_kind(const LevelGeometry *geometry, GhostKind kind) {
    const char *name = geometry->level->ghost_models[kind];
    const MorphModel *own = name ? assets_morph_model(geometry->assets, name) : NULL;
    if (own) return (GhostModel){own, fit(own->bounds_m, kind)};
    return (GhostModel){assets_morph_model(geometry->assets, ghost_model_name(kind)),
                        glms_mat4_identity()};
}

static bool is_the_games(const char *name) {
    Arena scratch = {0};
    bool is = file_exists(data_own_path(&scratch, arena_format(&scratch, "models/%s.md2", name))) ||
              file_exists(data_own_path(&scratch, arena_format(&scratch, "models/%s.obj", name)));
    arena_free(&scratch);
    return is;
}

GhostModel ghost_model_named(const LevelGeometry *geometry, const char *name) {
    GhostKind kind = ghost_kind_of_model(name);
    if (strcmp(name, ghost_model_name(kind)) == 0) return ghost_model_of_kind(geometry, kind);
    GhostModel named = {assets_morph_model(geometry->assets, name), glms_mat4_identity()};
    if (!named.model) return named;
    Box3 bounds_m = named.model->bounds_m;
    bool likely = bounds_m.min.y > -0.2f && bounds_m.max.y > 1 && bounds_m.max.y < 3;
    if (!likely && !is_the_games(name)) named.fit = fit(bounds_m, COMMON_GHOST_KIND);
    return named;
}
