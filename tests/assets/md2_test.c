#include <string.h>

#include "assets/formats/md2.h"
#include "base/rng.h"
#include "support/files.h"

enum {
    HEADER_BYTES = 68,
    VERTEX_COUNT_AT = 24,
    TRIANGLE_COUNT_AT = 32,
    FRAME_COUNT_AT = 40,
    TRIANGLES_AT = 80
};

// One triangle that faces up and rises by one unit a frame, with no skin and no GL commands.
static Writer triangle_model(const char *const *frame_names, uint32_t frame_count) {
    Writer file = {files_arena()};
    writer_put(&file, "IDP2", 4);
    const uint32_t header[] = {8,           64, 32,           52,           0,  3, 3, 1, 0,
                               frame_count, 0,  HEADER_BYTES, TRIANGLES_AT, 92, 0, 0};
    for (size_t i = 0; i < COUNT_OF(header); i++) writer_u32(&file, header[i]);
    const uint16_t uvs_then_triangle[] = {0, 0, 16, 16, 64, 0, 0, 1, 2, 0, 1, 2};
    for (size_t i = 0; i < COUNT_OF(uvs_then_triangle); i++)
        writer_u16(&file, uvs_then_triangle[i]);
    for (uint32_t frame = 0; frame < frame_count; frame++) {
        const float scale_then_offset[] = {0.5f, 2, 1, -1, 0, (float)frame};
        for (size_t i = 0; i < COUNT_OF(scale_then_offset); i++)
            writer_f32(&file, scale_then_offset[i]);
        char name[17] = {0};
        strncpy(name, frame_names[frame], 16);
        writer_put(&file, name, 16);
        writer_put(&file, (uint8_t[]){0, 0, 0, 0, 0, 5, 0, 0, 8, 0, 0, 0}, 12);
    }
    return file;
}

static const char *const QUAKE_NAMES[] = {"stand01", "stand02", "run1",      "pain101",
                                          "pain102", "pain201", "death_099", "death_100"};

static Writer quake_model(void) { return triangle_model(QUAKE_NAMES, COUNT_OF(QUAKE_NAMES)); }

static Md2 decoded(Writer file) {
    Md2 model;
    Error error = {0};
    md2_decode(files_arena(), "ghost.md2", writer_bytes(&file), &model, &error);
    assert_string_equal(error.message, "");
    return model;
}

static void assert_refused(Writer file, const char *cause) {
    Error error = {0};
    assert_false(md2_decode(files_arena(), "ghost.md2", writer_bytes(&file), &(Md2){0}, &error));
    assert_mentions(error.message, "ghost.md2: ");
    assert_mentions(error.message, cause);
}

static Writer with_field(size_t offset, uint32_t value) {
    Writer file = quake_model();
    for (size_t i = 0; i < 4; i++) file.data[offset + i] = (uint8_t)(value >> 8 * i);
    return file;
}

TEST(vertices_are_scaled_and_moved_by_their_frame) {
    Md2 model = decoded(quake_model());
    Vec3 at = model.points[2 * model.vertex_count + 2].position;
    assert_true(at.x == 3 && at.y == 0 && at.z == 2);
    assert_true(model.bounds.max.y == 10 && model.bounds.max.z == 0);
}

TEST(triangles_are_turned_counter_clockwise_and_normals_face_outward) {
    Md2 model = decoded(quake_model());
    Md2Corner middle = model.corners.items[model.indices[1]];
    assert_int_equal(model.corners.items[model.indices[0]].vertex, 2);
    assert_true(middle.uv.x == 0.25f && middle.uv.y == 0.5f);
    assert_near(model.points[0].normal.z, 1);
}

TEST(frame_names_make_animations_and_a_new_hundred_starts_another_take) {
    Md2 model = decoded(quake_model());
    const Md2Animation expected[] = {
        {"stand", 0, 2}, {"run", 2, 1}, {"pain", 3, 2}, {"pain", 5, 1}, {"death", 6, 2}};
    assert_int_equal(model.animations.count, COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(model.animations.items[i].name, expected[i].name);
        assert_int_equal(model.animations.items[i].first_frame, expected[i].first_frame);
        assert_int_equal(model.animations.items[i].frame_count, expected[i].frame_count);
    }
}

TEST(takes_are_told_apart_by_tens_or_hundreds_and_a_long_count_is_one_animation) {
    const char *const takes[][4] = {{"attack11", "attack12", "attack21", "attack22"},
                                    {"attack101", "attack102", "attack201", "attack202"}};
    for (size_t i = 0; i < COUNT_OF(takes); i++) {
        Md2 model = decoded(triangle_model(takes[i], 4));
        assert_int_equal(model.animations.count, 2);
        const Md2Animation *second = &model.animations.items[1];
        assert_int_equal(second->first_frame, 2);
        assert_true(md2_animation_is_called(second, "attack2") &&
                    md2_animation_is_called(second, "attack"));
        assert_false(md2_animation_is_called(second, "attack1"));
    }
    const char *const counts[][4] = {{"run19", "run20", "run21", "run22"},
                                     {"run1", "run11", "run21", "run31"}};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_int_equal(decoded(triangle_model(counts[i], 4)).animations.count, 1);
}

TEST(a_missing_animation_has_a_stand_in) {
    Md2 model = decoded(quake_model());
    assert_string_equal(md2_animation(&model, "move")->name, "run");
    assert_string_equal(md2_animation(&model, "die")->name, "death");
    assert_string_equal(md2_animation(&model, "windup")->name, "stand");
    Md2 bare = decoded(triangle_model((const char *[]){"0123456789012345"}, 1));
    assert_int_equal(md2_animation(&bare, "attack")->frame_count, 1);
}

TEST(absurd_counts_and_indices_are_refused_with_their_cause) {
    assert_refused(with_field(0, 0x33504449), "does not start with IDP2");
    assert_refused(with_field(4, 15), "version 15");
    assert_refused(with_field(TRIANGLE_COUNT_AT, 0), "nothing to draw");
    assert_refused(with_field(TRIANGLE_COUNT_AT, UINT32_MAX), "the limit is");
    assert_refused(with_field(FRAME_COUNT_AT, INT32_MAX), "the limit is");
    assert_refused(with_field(FRAME_COUNT_AT, 9), "ends inside the frames");
    assert_refused(with_field(VERTEX_COUNT_AT, 4), "cannot hold 4 vertices");
    assert_refused(with_field(TRIANGLES_AT, 3), "triangle 0 uses vertex 3 of 3");
}

TEST(a_model_that_is_cut_short_anywhere_is_refused) {
    for (Writer file = quake_model(); file.size-- > 0;) assert_refused(file, "end");
}

TEST(whatever_damaged_model_is_accepted_stays_within_its_own_lists) {
    Rng rng = {2};
    int accepted = 0;
    for (int round = 0; round < 2000; round++) {
        Writer file = quake_model();
        uint32_t at = rng_below(&rng, 160);
        file.data[at] = (uint8_t)rng_next(&rng);
        Md2 model;
        if (!md2_decode(files_arena(), "ghost.md2", writer_bytes(&file), &model, &(Error){0}))
            continue;
        accepted++;
        for (uint32_t i = 0; i < 3 * model.triangle_count; i++) {
            assert_true(model.indices[i] < model.corners.count);
            uint32_t vertex = model.corners.items[model.indices[i]].vertex;
            assert_true(vertex < model.vertex_count);
            assert_near(vec3_length(model.points[vertex].normal), 1);
        }
    }
    assert_in_range(accepted, 100, 1900);
}

TEST(an_animation_is_known_by_a_word_inside_its_name) {
    static const char *const NAMES[] = {"Drunk01", "ghost_walk01", "Rig|Attack1", "BigDeath3"};
    Md2 model = decoded(triangle_model(NAMES, COUNT_OF(NAMES)));
    assert_int_equal(md2_animation(&model, "move")->first_frame, 1);
    assert_int_equal(md2_animation(&model, "attack")->first_frame, 2);
    assert_int_equal(md2_animation(&model, "die")->first_frame, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_animation_is_known_by_a_word_inside_its_name),
        cmocka_unit_test(vertices_are_scaled_and_moved_by_their_frame),
        cmocka_unit_test(triangles_are_turned_counter_clockwise_and_normals_face_outward),
        cmocka_unit_test(frame_names_make_animations_and_a_new_hundred_starts_another_take),
        cmocka_unit_test(
            takes_are_told_apart_by_tens_or_hundreds_and_a_long_count_is_one_animation),
        cmocka_unit_test(a_missing_animation_has_a_stand_in),
        cmocka_unit_test(absurd_counts_and_indices_are_refused_with_their_cause),
        cmocka_unit_test(a_model_that_is_cut_short_anywhere_is_refused),
        cmocka_unit_test(whatever_damaged_model_is_accepted_stays_within_its_own_lists),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
