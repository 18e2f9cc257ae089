// The baked models of the library agree with the table that levels and the sim go by.
#include "support/test.h"

#include <string.h>

#include "base/segment.h"
#include "content/props/props.h"
#include "support/baked_model.h"

static Arena arena;

// The flock flies, and the others are made to lie on another prop.
static bool is_in_the_air(const PropInfo *info) {
    static const char *const NAMES[] = {"book_flock", "terminals_awake", "screen_wall_awake",
                                        "shrouded_statue", "fallen_sheet"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strcmp(info->name, NAMES[i]) == 0) return true;
    return false;
}

TEST(no_prop_is_smaller_than_the_ground_it_blocks) {
    for (uint32_t i = 0; i < LIBRARY_PROPS.count; i++) {
        const PropInfo *info = &LIBRARY_PROPS.items[i];
        if (is_in_the_air(info)) continue;
        Vec3 size_m = box3_size(baked_model(&arena, info->name).bounds_m);
        if (size_m.x < 1.8f * info->half_size_m.x || size_m.y < 0.85f * info->height_m ||
            (info->shape != SHAPE_NONE && size_m.z < 1.8f * info->half_size_m.y))
            fail_msg("%s is only %.2f by %.2f by %.2f m", info->name, size_m.x, size_m.y, size_m.z);
    }
}

TEST(every_prop_touches_what_it_is_mounted_on) {
    for (uint32_t i = 0; i < LIBRARY_PROPS.count; i++) {
        const PropInfo *info = &LIBRARY_PROPS.items[i];
        if (is_in_the_air(info)) continue;
        Box3 bounds_m = baked_model(&arena, info->name).bounds_m;
        float gap_m = info->mount == MOUNT_FLOOR  ? bounds_m.min.y
                      : info->mount == MOUNT_WALL ? bounds_m.min.z
                                                  : -bounds_m.max.y;
        if (gap_m > 0.05f || gap_m < -0.1f) fail_msg("%s is %.2f m off", info->name, gap_m);
    }
}

// Seen from above or from the front: the y or z of the nearest face over a point, up to a limit.
static float nearest_face(const Model *model, Vec2 at_m, bool from_above, float limit_m) {
    float nearest_m = -FLT_MAX;
    for (uint32_t i = 0; i < model->indices.count; i += 3) {
        Vec2 seen_m[3];
        float depth_m = -FLT_MAX;
        for (uint32_t k = 0; k < 3; k++) {
            Vec3 point_m = model_corner_m(model, i + k);
            seen_m[k] = (Vec2){point_m.x, from_above ? -point_m.z : point_m.y};
            depth_m = max_float(depth_m, from_above ? point_m.y : point_m.z);
        }
        bool covers = depth_m <= limit_m && orientation(seen_m[0], seen_m[1], seen_m[2]) > 0;
        for (int k = 0; k < 3; k++)
            covers = covers && orientation(seen_m[k], seen_m[(k + 1) % 3], at_m) >= 0;
        if (covers) nearest_m = max_float(nearest_m, depth_m);
    }
    return nearest_m;
}

TEST(what_is_put_on_a_prop_finds_a_surface_there) {
    for (uint32_t i = 0; i < LIBRARY_PROPS.count; i++) {
        const PropInfo *info = &LIBRARY_PROPS.items[i];
        if (info->top_m == 0) continue;
        Model model = baked_model(&arena, info->name);
        float top_m = nearest_face(&model, (Vec2){0.11f, -0.07f}, true, info->top_m + 0.03f);
        if (top_m < info->top_m - 0.03f) fail_msg("%s has its top at %.2f m", info->name, top_m);
    }
}

TEST(a_shelf_hides_its_whole_cell_in_few_triangles) {
    const char *names[] = {"shelf_1", "shelf_2", "shelf_3",  "shelf_4",
                           "shelf_5", "shelf_6", "shelf_end"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Model model = baked_model(&arena, names[i]);
        assert_in_range(model.indices.count / 3, 100, 550);
        for (int column = 0; column < 21; column++)
            for (int row = 0; row < 53; row++) {
                Vec2 at_m = {lerp(-0.495f, 0.495f, column / 20.0f),
                             lerp(0.005f, 2.595f, row / 52.0f)};
                if (nearest_face(&model, at_m, false, 1) < -0.301f)
                    fail_msg("%s has a hole at (%.2f, %.2f)", names[i], at_m.x, at_m.y);
            }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_prop_is_smaller_than_the_ground_it_blocks),
        cmocka_unit_test(every_prop_touches_what_it_is_mounted_on),
        cmocka_unit_test(what_is_put_on_a_prop_finds_a_surface_there),
        cmocka_unit_test(a_shelf_hides_its_whole_cell_in_few_triangles),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
