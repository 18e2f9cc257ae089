#include <assimp/cimport.h>

#include "assets/imports/gltf/document.h"

static void make_model(Gltf *gltf) {
    NodePose *rest = gltf_poses(gltf);
    const uint32_t *node_parts = gltf_make_parts(gltf, rest);
    gltf_make_mesh(gltf, rest, node_parts);
}

static void decode(Gltf *gltf) {
    Bytes outline = gltf_outline(gltf);
    if (gltf_ok(gltf)) gltf_decode(gltf, outline);
}

bool gltf_load(Arena *arena, const SearchPath *search, const char *path, Model *out, Error *error) {
    static void (*const STEPS[])(Gltf *) = {gltf_read_file,      gltf_read_nodes, decode,
                                            gltf_read_materials, make_model,      gltf_make_frames};
    Arena scratch = {0};
    *out = (Model){.bounds_m = BOX3_EMPTY};
    Gltf gltf = {path, search, arena, &scratch, out, error};
    for (size_t i = 0; i < COUNT_OF(STEPS) && gltf_ok(&gltf); i++) STEPS[i](&gltf);
    aiReleaseImport(gltf.scene);
    cJSON_Delete(gltf.root);
    arena_free(&scratch);
    return gltf_ok(&gltf);
}
