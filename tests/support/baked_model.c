#include "support/baked_model.h"

#include "assets/mods/search_path.h"
#include "os/file.h"
#include "support/test.h"

Model baked_model(Arena *arena, const char *name) {
    Model model;
    Error error = {0};
    const char *path = data_own_path(arena, arena_format(arena, "models/%s.obj", name));
    if (!model_load(arena, NULL, path, &model, &error)) fail_msg("%s", error.message);
    return model;
}
