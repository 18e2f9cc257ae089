// What the player sees on the beach is what the player bumps into.
#include "support/test.h"

#include "content/props/props.h"
#include "level/level.h"
#include "support/baked_model.h"

typedef ARRAY(Segment) Section;

static Arena arena;

// Where a level plane cuts the model.
static Section section_at(const Model *model, float height_m) {
    Section section = {0};
    for (uint32_t i = 0; i < model->indices.count; i += 3) {
        Vec2 ends_m[2];
        int count = 0;
        for (uint32_t k = 0; k < 3; k++) {
            Vec3 a = model_corner_m(model, i + k), b = model_corner_m(model, i + (k + 1) % 3);
            if ((a.y < height_m) == (b.y < height_m)) continue;
            ends_m[count++] = vec3_to_map(vec3_lerp(a, b, (height_m - a.y) / (b.y - a.y)));
        }
        if (count == 2) *ARRAY_PUSH(&arena, &section) = (Segment){ends_m[0], ends_m[1]};
    }
    return section;
}

static float distance_to_m(const Segment *lines_m, uint32_t count, Vec2 at_m) {
    float nearest_m = FLT_MAX;
    for (uint32_t i = 0; i < count; i++)
        nearest_m = min_float(nearest_m, vec2_distance(at_m, segment_nearest(lines_m[i], at_m)));
    return nearest_m;
}

TEST(every_prop_has_a_model_as_tall_as_its_row_that_reaches_the_ground) {
    for (uint32_t i = 0; i < BEACH_PROPS.count; i++) {
        const PropInfo *info = &BEACH_PROPS.items[i];
        Box3 bounds_m = baked_model(&arena, info->name).bounds_m;
        bool hangs = info->mount == MOUNT_CEILING;
        float near_m = hangs ? -bounds_m.max.y : bounds_m.min.y;
        float far_m = hangs ? -bounds_m.min.y : bounds_m.max.y;
        if (near_m > 0.03f || far_m < 0.8f * info->height_m)
            fail_msg("%s reaches from %.2f to %.2f m", info->name, near_m, far_m);
    }
}

TEST(no_wall_of_an_outline_is_invisible) {
    for (uint32_t i = 0; i < BEACH_PROPS.count; i++) {
        const PropInfo *info = &BEACH_PROPS.items[i];
        if (info->outline_count == 0) continue;
        Model model = baked_model(&arena, info->name);
        Section knees = section_at(&model, 0.3f), chest = section_at(&model, 1.2f);
        for (uint32_t wall = 0; wall < info->outline_count; wall++)
            for (int step = 0; step <= 10; step++) {
                Vec2 at_m =
                    vec2_lerp(info->outline_m[wall].a, info->outline_m[wall].b, step / 10.0f);
                if (distance_to_m(knees.items, knees.count, at_m) > 0.7f &&
                    distance_to_m(chest.items, chest.count, at_m) > 0.7f)
                    fail_msg("%s has nothing at (%.1f, %.1f)", info->name, at_m.x, at_m.y);
            }
    }
}

// The captain is fought here, and the player backs into every corner of it.
TEST(the_eye_cannot_get_inside_the_wreck_s_timbers) {
    const PropInfo *info = prop_info("wreck");
    Model model = baked_model(&arena, info->name);
    Section eyes = section_at(&model, 1.6f);
    for (uint32_t i = 0; i < eyes.count; i++) {
        Vec2 at_m = eyes.items[i].a;
        bool aboard = at_m.x > -6.5f && at_m.x < 7 && fabsf(at_m.y) < 4;
        if (aboard && distance_to_m(info->outline_m, info->outline_count, at_m) > 0.3f)
            fail_msg("no wall guards (%.1f, %.1f)", at_m.x, at_m.y);
    }
}

TEST(nothing_stands_in_the_ways_through) {
    static const struct {
        const char *name;
        Segment path_m;
        float half_width_m;
    } WAYS[] = {
        {"hut", {{0, 3}, {0, 0}}, 0.49f},      {"arch_rock", {{0, 2}, {0, -2}}, 1.2f},
        {"mine_props", {{0, 1}, {0, -1}}, 1},  {"wreck", {{-1, 6}, {-1, 0}}, 1.4f},
        {"wreck", {{2.5f, -6}, {2.5f, 0}}, 1}, {"wreck", {{-4.6f, -6}, {-4.6f, 0}}, 1},
        {"wreck", {{-4, 0}, {4.5f, 0}}, 2},    {"whale_bones", {{0.7f, 0}, {-2.6f, 0}}, 1},
    };
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        Model model = baked_model(&arena, WAYS[i].name);
        for (int level = 1; level <= 3; level++) {
            Section section = section_at(&model, 0.55f * level);
            for (int step = 0; step <= 30; step++) {
                Vec2 at_m = vec2_lerp(WAYS[i].path_m.a, WAYS[i].path_m.b, step / 30.0f);
                if (distance_to_m(section.items, section.count, at_m) < WAYS[i].half_width_m)
                    fail_msg("%s is narrow at (%.1f, %.1f)", WAYS[i].name, at_m.x, at_m.y);
            }
        }
    }
}

TEST(every_door_and_gate_fills_its_doorway_and_turns_on_its_hinge) {
    for (int i = 0; i < 2 * (LOCK_COUNT + 1); i++) {
        Model model =
            baked_model(&arena, arena_format(&arena, "%s_%d", i % 2 ? "gate" : "door", i / 2));
        assert_float_equal(model.bounds_m.max.x, 0.5f, 0.02f);
        assert_float_equal(model.bounds_m.max.y, LEVEL_DOOR_HEIGHT_M, 0.08f);
        for (uint32_t run = 0; run < model.runs.count; run++) {
            Joint joint = model.parts.items[model.runs.items[run].part].joint;
            assert_int_equal(joint.kind, JOINT_DRIVE);
            assert_float_equal(joint.pivot_m.x, -0.5f, 1e-3f);
            assert_float_equal(joint.axis.y * joint.angle_rad, 100 * RAD_PER_DEG, 1e-3f);
        }
    }
}

TEST(each_piece_of_the_stamp_rests_on_those_before_it) {
    float top_m = 0;
    for (int piece = 1; piece <= TREASURE_PIECE_COUNT; piece++) {
        Box3 bounds_m = baked_model(&arena, arena_format(&arena, "treasure_%d", piece)).bounds_m;
        assert_true(bounds_m.min.y <= top_m + 1e-3f && bounds_m.max.y > top_m);
        top_m = bounds_m.max.y;
    }
    assert_float_equal(top_m, 0.45f, 0.01f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_prop_has_a_model_as_tall_as_its_row_that_reaches_the_ground),
        cmocka_unit_test(no_wall_of_an_outline_is_invisible),
        cmocka_unit_test(the_eye_cannot_get_inside_the_wreck_s_timbers),
        cmocka_unit_test(nothing_stands_in_the_ways_through),
        cmocka_unit_test(every_door_and_gate_fills_its_doorway_and_turns_on_its_hinge),
        cmocka_unit_test(each_piece_of_the_stamp_rests_on_those_before_it),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
