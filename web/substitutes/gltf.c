// Stands in for assets/imports/gltf, which needs Assimp and cJSON.
#include "assets/imports/gltf.h"

bool gltf_load(Arena *arena, const SearchPath *search, const char *path, Model *out, Error *error) {
    (void)arena, (void)search, (void)out;
    return FAIL(error, "%s: a browser cannot read glTF; pack the mod with 'overdue pack'", path);
}
