#include <string.h>

#include "assets/formats/model.h"
#include "base/rng.h"
#include "support/files.h"

#define SQUARE "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"

static Model loaded(const char *text) {
    Model model;
    Error error = {0};
    model_load(files_arena(), NULL, files_write("a.obj", text), &model, &error);
    assert_string_equal(error.message, "");
    return model;
}

static void assert_refused(const char *text, const char *message) {
    Error error = {0};
    assert_false(model_load(files_arena(), NULL, files_write("a.obj", text), &(Model){0}, &error));
    assert_mentions(error.message, message);
}

static ModelVertex corner(const Model *model, uint32_t index) {
    return model->vertices.items[model->indices.items[index]];
}

// The area of a model in the plane z = 0, none of whose triangles may face backward.
static float front_area(const Model *model) {
    float area = 0;
    for (uint32_t i = 0; i < model->indices.count; i += 3) {
        Vec3 a = corner(model, i).position_m;
        Vec3 normal = vec3_cross(vec3_sub(corner(model, i + 1).position_m, a),
                                 vec3_sub(corner(model, i + 2).position_m, a));
        assert_true(normal.z >= 0);
        area += normal.z / 2;
    }
    return area;
}

TEST(a_face_with_a_bridged_hole_leaves_the_hole_open) {
    Model model = loaded("v 0 0 0\nv 4 0 0\nv 4 4 0\nv 0 4 0\nv 1 1 0\nv 1 3 0\nv 3 3 0\nv 3 1 0\n"
                         "f 1 2 3 4 1 5 6 7 8 5\n");
    assert_int_equal(model.indices.count, 3 * 8);
    assert_near(front_area(&model), 16 - 4);
}

// A skyline has concave corners and, where two columns are level, corners in a straight line.
TEST(the_triangles_of_a_random_skyline_cover_it_exactly) {
    Rng rng = {3};
    Arena *arena = files_arena();
    for (int round = 0; round < 100; round++) {
        uint32_t columns = 2 + rng_below(&rng, 12), area = 0, count = 2 * columns + 2;
        const char *text = arena_format(arena, "v 0 0 0\nv %u 0 0\n", columns);
        for (uint32_t x = columns; x > 0; x--) {
            uint32_t height = 1 + rng_below(&rng, 4);
            text = arena_format(arena, "%sv %u %u 0\nv %u %u 0\n", text, x, height, x - 1, height);
            area += height;
        }
        text = arena_format(arena, "%sf", text);
        uint32_t first = rng_below(&rng, count);
        for (uint32_t i = 0; i < count; i++)
            text = arena_format(arena, "%s %u", text, 1 + (first + i) % count);
        Model model = loaded(text);
        assert_int_equal(model.indices.count, 3 * (count - 2));
        assert_near(front_area(&model), area);
    }
}

// Its turns lie within one another's boxes, and it has only two ears at a time.
TEST(a_spiral_with_as_many_corners_as_are_allowed_is_covered_exactly) {
    enum { SIDE = MODEL_MAX_FACE_CORNERS / 2 };
    Writer text = {files_arena()};
    for (int i = 0; i < 2 * SIDE; i++) {
        float step = (float)(i < SIDE ? i : 2 * SIDE - 1 - i);
        float radius = 1 + 0.002f * step + (i < SIDE ? 0.05f : 0);
        const char *line = arena_format(text.arena, "v %f %f 0\n", radius * cosf(0.05f * step),
                                        radius * sinf(0.05f * step));
        writer_put(&text, line, strlen(line));
    }
    writer_u8(&text, 'f');
    for (int i = 1; i <= 2 * SIDE; i++) {
        const char *corner = arena_format(text.arena, " %d", i);
        writer_put(&text, corner, strlen(corner));
    }
    writer_u8(&text, 0);
    Model model = loaded((const char *)text.data);
    float middle_radius = 1.025f + 0.001f * (SIDE - 1);
    assert_float_equal(front_area(&model), 0.05f * middle_radius * sinf(0.05f) * (SIDE - 1), 0.01f);
}

TEST(a_library_that_was_renamed_with_its_model_is_found) {
    files_write("a.mtl", "newmtl oak\nKd 0.5 0 0\nd 0\n");
    Model model = loaded("mtllib untitled.mtl\n" SQUARE "usemtl oak\nf 1 2 3\n");
    assert_near(model.materials.items[0].diffuse.x, 0.5f);
    assert_near(model.materials.items[0].opacity, 1);
}

TEST(missing_normals_are_flat_unless_a_smoothing_group_joins_the_faces) {
#define ROOF "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\nvn nan nan nan\nf 1 2 3\nf 1//1 4//1 2//1\n"
    Model flat = loaded(ROOF), smooth = loaded("s 1\n" ROOF);
    assert_int_equal(flat.vertices.count, 6);
    assert_near(corner(&flat, 0).normal.x, 0.7071f);
    assert_near(corner(&flat, 3).normal.x, -0.7071f);
    assert_int_equal(smooth.vertices.count, 4);
    assert_near(corner(&smooth, 0).normal.y, 1);
}

TEST(parts_form_a_tree_by_their_names_and_take_the_joint_that_follows) {
    Model model = loaded(SQUARE "o body/lid\n# joint drive 0 1 2  0 3 0  90 0\nf 1 2 3\n"
                                "# joint between the two\ng body\nf 1 3 4\n");
    assert_int_equal(model.parts.count, 2);
    ModelPart body = model.parts.items[0], lid = model.parts.items[1];
    assert_string_equal(body.name, "body");
    assert_true(body.parent == -1 && body.joint.kind == JOINT_FIXED);
    assert_true(lid.parent == 0 && lid.joint.kind == JOINT_DRIVE);
    assert_near(lid.joint.pivot_m.z, 2);
    assert_near(lid.joint.axis.y, 1);
    assert_near(lid.joint.angle_rad, PI / 2);
    assert_int_equal(model.runs.items[0].part, 1);
    assert_int_equal(model.vertices.count, 6);
}

TEST(faces_that_share_a_material_are_gathered_into_one_run) {
    Model model = loaded(SQUARE "usemtl Material #1\nf 1 2 3\nusemtl Material #2 # spare\nf 1 2 4\n"
                                "usemtl unused\nusemtl Material #1\nf -4 -2 -1\n");
    assert_int_equal(model.materials.count, 2);
    assert_string_equal(model.materials.items[1].name, "Material #2");
    assert_int_equal(model.runs.count, 2);
    assert_int_equal(model.runs.items[0].index_count, 6);
    assert_int_equal(model.runs.items[1].first_index, 6);
    assert_near(corner(&model, 5).position_m.y, 1);
}

TEST(a_material_is_found_through_spaces_backslashes_and_letter_case) {
    const char *picture = files_write("old oak.png", "");
    files_write("my paints.mtl",
                "newmtl oak\r\nKd 0.1 0.2 0.3\r\nKe 2\r\nKs 0 0.5 0.2\r\nd 0.75\r\n"
                "map_Kd -s 2 4 -clamp on C:\\art\\Old Oak.PNG -o 0.5\r\n");
    Model model = loaded("mtllib My Paints.mtl\n" SQUARE "vt 1 0.25\nusemtl oak\nf 1/1 2/1 3/1\n");
    ModelMaterial oak = model.materials.items[0];
    assert_near(oak.diffuse.z, 0.3f);
    assert_near(oak.emissive.y, 2);
    assert_near(oak.gloss, 0.5f);
    assert_near(oak.opacity, 0.75f);
    assert_string_equal(oak.diffuse_map->path, picture);
    assert_null(oak.normal_map);
    assert_near(corner(&model, 0).uv.x, 2.5f);
    assert_near(corner(&model, 0).uv.y, 0);
}

TEST(black_under_a_picture_is_white_even_when_the_picture_is_lost) {
    files_write("lost.mtl", "newmtl a\nKd 0 0 0\nmap_Kd lost.png\nnewmtl b\nKd 0 0 0\n");
    Model model = loaded("mtllib lost.mtl\n" SQUARE "usemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\n");
    assert_near(model.materials.items[0].diffuse.x, 1);
    assert_near(model.materials.items[1].diffuse.x, 0);
}

TEST(vertex_colours_are_srgb_from_0_to_1_or_to_255_and_default_to_white) {
    Model unit = loaded("v 0 0 0 0.5 0 0\nv 1 0 0\nv 0 1 0 1\nf 1 2 3\n");
    assert_near(corner(&unit, 0).colour.x, 0.25f);
    assert_near(corner(&unit, 2).colour.y, 1);
    Model bytes = loaded("v 0 0 0 51 0 0\nv 1 0 0 0 0 0\nv 0 1 0 0 255 0\nf 1 2 3\n");
    assert_near(corner(&bytes, 0).colour.x, 0.04f);
}

TEST(decimal_commas_continued_lines_and_faces_before_their_vertices_are_read) {
    Model model =
        loaded("# from C:\\models\\\nf 1 2 \\\n 3#last\nv\xC2\xA0 0 0 0\nv 1,5 0 0\nv 0 2,0 0");
    assert_near(front_area(&model), 1.5f);
}

TEST(a_bad_model_is_refused_with_its_line_and_cause) {
    assert_refused(SQUARE "f 1 2 90\n", "a.obj:5: face uses vertex 90 of 4");
    assert_refused(SQUARE "f 1 2 -5\n", "a.obj:5: face corner '-5' names none of the 4");
    assert_refused(SQUARE "f 1 2 0\n", "a.obj:5: face corner '0'");
    assert_refused(SQUARE "f 1 2 99999999999\n", "a.obj:5: '99999999999' is not a face's corner");
    assert_refused(SQUARE "f 1 2 3\nf 1 2", "a.obj:6: the file ends inside a face");
    assert_refused("v 0 \\\n0 0\nv 1 nan 0\n", "a.obj:3: 'nan' is not a number");
    assert_refused("v 1 2", "a.obj:1: a vertex needs three numbers");
    assert_refused("o a\n# joint swing 0 0 0 0 1 0 10 0\n",
                   "a.obj:2: a swing joint needs a period");
    assert_refused(SQUARE "l 1 2\n", "a.obj: no faces");
    assert_refused("", "a.obj: no faces");
    files_write("bad.mtl", "newmtl a\nKd red\n");
    assert_refused("mtllib bad.mtl\n" SQUARE "usemtl a\nf 1 2 3",
                   "bad.mtl:2: 'red' is not a colour");
}

TEST(a_model_past_a_limit_is_refused) {
    Arena *arena = files_arena();
    assert_refused(arena_format(arena, SQUARE "f%s\n", repeated(" 1", 100000)),
                   "limit of 4096 corners");
    assert_refused(arena_format(arena, "o %s\n", repeated("a/", 100)), "limit of 32 nested parts");
    assert_refused(arena_format(arena, "o %s\n", repeated("a/", 100000)), "bytes in a name");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_face_with_a_bridged_hole_leaves_the_hole_open),
        cmocka_unit_test(the_triangles_of_a_random_skyline_cover_it_exactly),
        cmocka_unit_test(a_spiral_with_as_many_corners_as_are_allowed_is_covered_exactly),
        cmocka_unit_test(a_library_that_was_renamed_with_its_model_is_found),
        cmocka_unit_test(missing_normals_are_flat_unless_a_smoothing_group_joins_the_faces),
        cmocka_unit_test(parts_form_a_tree_by_their_names_and_take_the_joint_that_follows),
        cmocka_unit_test(faces_that_share_a_material_are_gathered_into_one_run),
        cmocka_unit_test(a_material_is_found_through_spaces_backslashes_and_letter_case),
        cmocka_unit_test(black_under_a_picture_is_white_even_when_the_picture_is_lost),
        cmocka_unit_test(vertex_colours_are_srgb_from_0_to_1_or_to_255_and_default_to_white),
        cmocka_unit_test(decimal_commas_continued_lines_and_faces_before_their_vertices_are_read),
        cmocka_unit_test(a_bad_model_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_model_past_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
