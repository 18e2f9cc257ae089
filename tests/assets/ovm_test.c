#include <string.h>

#include "assets/formats/model_picture.h"
#include "assets/formats/ovm.h"
#include "os/file.h"
#include "support/files.h"

#define CHEST                                                                                      \
    "mtllib chest.mtl\nv 0 0 0 1 0.5 0\nv 1.25 0 0\nv 1 1 0\nv 0 1 -2\nvt 0.5 3\n"                 \
    "o body\nusemtl oak\nf 1/1 2/1 3/1\n"                                                          \
    "o body/lid\n# joint drive 0 1 0 1 0 0 -90 0\nusemtl flame\nf 1 3 4\n"

static Model chest(const char *materials) {
    Image oak = {2, 1, (uint8_t[]){10, 20, 30, 255, 40, 50, 60, 128}};
    assert_true(image_save_png(files_path("oak.png"), &oak, &(Error){0}));
    files_write("chest.mtl", materials);
    Model model;
    assert_true(
        model_load(files_arena(), NULL, files_write("chest.obj", CHEST), &model, &(Error){0}));
    return model;
}

static Model moving_chest(void) {
    Model model = chest("newmtl oak\nKd 0.5 1 1\nKs 0.25\nmap_Kd oak.png\nmap_d oak.png\n"
                        "newmtl flame\nKe 0 3 0\nd 0.5\nmap_Ke oak.png\n");
    ModelFrames *frames = &model.frames;
    *frames = (ModelFrames){3, model.vertices.count, {-1, 0, 2}, 0.001f};
    frames->steps =
        arena_alloc(files_arena(), 3 * (size_t)frames->vertex_count, sizeof *frames->steps);
    Rng rng = {1};
    for (uint32_t i = 0; i < 9 * frames->vertex_count; i++)
        frames->steps[i / 3][i % 3] = (uint16_t)rng_below(&rng, 1 << 16);
    *ARRAY_PUSH(files_arena(), &frames->animations) = (Md2Animation){"sixteen_letters_", 1, 2};
    return model;
}

static Bytes packed(const Model *model) {
    Writer out = {files_arena()};
    Error error = {0};
    ovm_write(model, &out, &error);
    assert_string_equal(error.message, "");
    return writer_bytes(&out);
}

static void assert_is_the_chest(const char *path) {
    Model source = moving_chest(), model;
    assert_true(file_remove(files_path("oak.png")));
    assert_true(model_load(files_arena(), NULL, path, &model, &(Error){0}));
    assert_int_equal(model.vertices.count, 6);
    for (uint32_t i = 0; i < 6; i++) {
        ModelVertex ours = model.vertices.items[i], theirs = source.vertices.items[i];
        assert_near(vec3_distance(ours.normal, theirs.normal), 0);
        ours.normal = theirs.normal;
        assert_memory_equal(&ours, &theirs, sizeof ours);
    }
    assert_memory_equal(&model.bounds_m, &source.bounds_m, sizeof(Box3));
    assert_memory_equal(model.indices.items, source.indices.items, 6 * sizeof(uint32_t));
    assert_memory_equal(model.runs.items, source.runs.items, 2 * sizeof(ModelRun));
    assert_int_equal(model.parts.items[1].parent, 0);
    assert_memory_equal(&model.parts.items[1].joint, &source.parts.items[1].joint, sizeof(Joint));

    ModelMaterial oak = model.materials.items[0], flame = model.materials.items[1];
    assert_true(oak.has_holes && !flame.has_holes && !oak.normal_map);
    assert_near(oak.diffuse.x + oak.gloss, 0.75f);
    assert_string_equal(flame.name, "flame");
    assert_near(flame.emissive.y + flame.opacity, 3.5f);
    assert_ptr_equal(flame.emissive_map, oak.diffuse_map);
    Image image;
    assert_true(model_picture_decode(files_arena(), oak.diffuse_map, &image, &(Error){0}));
    assert_memory_equal(image.rgba + 4, ((uint8_t[]){40, 50, 60, 128}), 4);

    assert_int_equal(model.frames.count, 3);
    assert_memory_equal(model.frames.steps, source.frames.steps, 18 * sizeof *model.frames.steps);
    assert_near(model_frame_point(&model.frames, 2, 5).z,
                model_frame_point(&source.frames, 2, 5).z);
    assert_string_equal(model.frames.animations.items[0].name, "sixteen_letters_");
    assert_int_equal(model.frames.animations.items[0].first_frame, 1);
}

TEST(a_packed_model_is_the_same_without_its_sources) {
    Model model = moving_chest();
    assert_is_the_chest(files_write_bytes("chest.OVM", packed(&model)));
}

TEST(a_file_in_format_1_is_still_read) {
    assert_is_the_chest(test_source_path(files_arena(), "fuzz/samples/ovm/chest.ovm"));
}

static void assert_not_packed(Model model, const char *message) {
    Error error = {0};
    assert_false(ovm_write(&model, &(Writer){files_arena()}, &error));
    assert_mentions(error.message, message);
}

TEST(a_model_that_lacks_a_file_is_not_packed) {
    assert_not_packed(chest("newmtl oak\nbump lost.png\n"), "chest.mtl:2: the picture 'lost.png'");
    files_write("torn.png", "not a picture");
    assert_not_packed(chest("newmtl oak\nmap_Kd torn.png\n"), "torn.png: ");
    assert_not_packed(chest("newmtl oak\nmap_d torn.png\n"), "torn.png: ");
    Model model;
    assert_true(file_remove(files_path("chest.mtl")));
    assert_true(model_load(files_arena(), NULL, files_path("chest.obj"), &model, &(Error){0}));
    assert_not_packed(model, "chest.obj:1: 'chest.mtl' is missing");
}

TEST(what_would_be_unsafe_to_draw_is_refused) {
    Model model = moving_chest();
    model.indices.items[2] = 6;
    assert_not_packed(model, "a triangle uses vertex 6 of 6");
    model = moving_chest();
    model.parts.items[1].parent = 1;
    assert_not_packed(model, "a part's parent: 2, where 0 to 1");
    model = moving_chest();
    model.runs.items[0].material = 2;
    assert_not_packed(model, "a run's material");
    model = moving_chest();
    model.vertices.items[0].position_m.x = NAN;
    assert_not_packed(model, "infinite or undefined");
    model = moving_chest();
    model.frames.animations.items[0].frame_count = 3;
    assert_not_packed(model, "an animation's frames: 3, where 1 to 2");
}

TEST(a_file_that_is_cut_short_or_of_another_kind_is_refused) {
    Model model = moving_chest();
    Bytes whole = packed(&model);
    for (size_t size = 0; size < whole.size; size++) {
        Error error = {0};
        assert_false(ovm_decode(files_arena(), "a.ovm", (Bytes){whole.data, size}, &model, &error));
        assert_mentions(error.message, "a.ovm: ");
    }
    Error error = {0};
    memcpy((uint8_t *)whole.data + 16, "GIF89a", sizeof "GIF89a");
    assert_false(ovm_decode(files_arena(), "a.ovm", whole, &model, &error));
    assert_mentions(error.message, "picture 1 is not a PNG or a JPEG");
    error = (Error){0};
    assert_false(model_load(files_arena(), NULL, files_write("a.ovm", CHEST), &model, &error));
    assert_mentions(error.message, "not a packed model");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_model_is_the_same_without_its_sources),
        cmocka_unit_test(a_file_in_format_1_is_still_read),
        cmocka_unit_test(a_model_that_lacks_a_file_is_not_packed),
        cmocka_unit_test(what_would_be_unsafe_to_draw_is_refused),
        cmocka_unit_test(a_file_that_is_cut_short_or_of_another_kind_is_refused),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
