#include "assets/formats/md2.h"
#include "fuzz.h"

static void check(const Md2 *model) {
    for (uint32_t i = 0; i < 3 * model->triangle_count; i++)
        REQUIRE(model->indices[i] < model->corners.count);
    for (uint32_t i = 0; i < model->corners.count; i++)
        REQUIRE(model->corners.items[i].vertex < model->vertex_count);
    for (uint32_t i = 0; i < model->frame_count * model->vertex_count; i++) {
        REQUIRE(isfinite(vec3_length(model->points[i].position)));
        REQUIRE(fabsf(vec3_length(model->points[i].normal) - 1) < 0.01f);
    }
    static const char *const WANTED[] = {"idle", "move", "windup", "attack", "hurt", "die"};
    for (size_t i = 0; i < COUNT_OF(WANTED); i++) {
        const Md2Animation *animation = md2_animation(model, WANTED[i]);
        REQUIRE(animation->frame_count > 0 &&
                animation->first_frame + animation->frame_count <= model->frame_count);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Error error = {0};
    Md2 model;
    if (fuzz_verdict(md2_decode(&arena, "a.md2", (Bytes){data, size}, &model, &error), &error,
                     "a.md2"))
        check(&model);
    arena_free(&arena);
    return 0;
}
