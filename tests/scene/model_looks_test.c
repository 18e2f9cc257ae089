// What a model's pictures and colours come to, as a prop and as a ghost.
#include "assets/formats/model_picture.h"
#include "assets/formats/ovm.h"
#include "scene/assets.h"
#include "scene/morph_model.h"
#include "scene/node_model.h"
#include "support/files.h"

static Assets *assets;

static int set_up(void **state) {
    int failed = files_set_up(state);
    assets = assets_create(search_path_create(files_arena()));
    return failed;
}

static int tear_down(void **state) {
    assets_destroy(assets);
    return files_tear_down(state);
}

static void put_pair(const char *name, Rgba8 left, Rgba8 right) {
    Rgba8 pixels[] = {left, right};
    assert_true(image_save_png(files_path(name), &(Image){2, 1, (uint8_t *)pixels}, &(Error){0}));
}

// A triangle each for the materials a, b and c. Its corners are on the left pixel, the right, and
// the right of the third repeat.
static const char *put_model(const char *materials) {
    files_write("m.mtl", materials);
    return files_write("m.obj", "mtllib m.mtl\nv 0 0 0 0.6 0.2 0.2\nv 1 0 0\nv 0 1 0\nvt 0.25 0.5\n"
                                "vt 0.75 0.5\nvt 2.75 0.5\nusemtl a\nf 1/1 2/2 3/3\n"
                                "usemtl b\nf 1/1 2/2 3/3\nusemtl c\nf 1/1 2/2 3/3\n");
}

static void assert_shows(const Texture *texture, Vec2 uv, Rgba8 colour) {
    Image image = {texture->width, texture->height,
                   (uint8_t *)texture_pixels(texture, files_arena())};
    assert_memory_equal(image_pixel_at(&image, uv), &colour, sizeof colour);
}

static const char *packed(const char *path) {
    Model model;
    Writer out = {files_arena()};
    assert_true(model_load(files_arena(), NULL, path, &model, &(Error){0}));
    assert_true(ovm_write(&model, &out, &(Error){0}));
    return files_write_bytes("m.ovm", writer_bytes(&out));
}

TEST(a_prop_takes_its_holes_from_a_mask_and_its_glow_from_a_picture) {
    put_pair("leaf.png", (Rgba8){1, 200, 3, 255}, (Rgba8){4, 100, 6, 255});
    put_pair("grey.png", (Rgba8){0, 0, 0, 255}, (Rgba8){90, 90, 90, 255});
    put_pair("alpha.png", (Rgba8){0, 0, 0, 255}, (Rgba8){255, 255, 255, 7});
    const char *path =
        put_model("newmtl a\nmap_Kd leaf.png\nmap_d grey.png\nnewmtl b\nmap_d alpha.png\n"
                  "newmtl c\nKe 0 0 0\nmap_Ke leaf.png\n");
    for (int pass = 0; pass < 2; pass++, path = packed(path)) {
        const NodeModel *prop =
            node_model_load(files_arena(), assets_texture_source(assets), path, &(Error){0});
        const NodeModelPiece *pieces = prop->pieces.items;
        assert_int_equal(pieces[0].material.shading, SHADING_SHEER);
        assert_shows(pieces[0].material.albedo, (Vec2){0.25f, 0}, (Rgba8){1, 200, 3, 0});
        assert_shows(pieces[0].material.albedo, (Vec2){0.75f, 0}, (Rgba8){4, 100, 6, 90});
        assert_shows(pieces[1].material.albedo, (Vec2){0.75f, 0}, (Rgba8){255, 255, 255, 7});
        assert_null(pieces[1].material.emission);
        assert_int_equal(pieces[2].material.shading, SHADING_TEXTURED);
        assert_shows(pieces[2].material.emission, (Vec2){0.75f, 0}, (Rgba8){4, 100, 6, 255});
        const Vertex *white =
            &prop->mesh.vertices.items[prop->mesh.indices.items[pieces[2].ranges[0].first + 1]];
        assert_int_equal(white->glow[1], pack_light(1));
        // As a picture of the same sRGB colour has it.
        assert_memory_equal(prop->mesh.vertices.items[0].albedo, ((uint8_t[]){153, 51, 51}), 3);
    }
}

TEST(a_ghost_keeps_every_picture_and_colour) {
    put_pair("warm.png", (Rgba8){200, 0, 0, 255}, (Rgba8){200, 100, 0, 255});
    put_pair("cool.png", (Rgba8){0, 0, 200, 255}, (Rgba8){0, 100, 200, 255});
    const char *path =
        put_model("newmtl a\nmap_Kd warm.png\nnewmtl b\nKd 0.25 0.25 0.25\nmap_Kd cool.png\n"
                  "newmtl c\nKd 0 1 0\nd 0.2\n");
    static const Rgba8 CORNERS[] = {{200, 0, 0, 255}, {200, 100, 0, 255}, {200, 100, 0, 255},
                                    {0, 0, 100, 255}, {0, 50, 100, 255},  {0, 50, 100, 255},
                                    {0, 255, 0, 51}};
    for (int pass = 0; pass < 2; pass++, path = packed(path)) {
        const MorphModel *ghost =
            morph_model_load(files_arena(), assets_texture_source(assets), path, &(Error){0});
        for (size_t i = 0; i < COUNT_OF(CORNERS); i++)
            assert_shows(ghost->skin, ghost->mesh.uvs[i], CORNERS[i]);
        // Between its corners, the picture repeats.
        assert_shows(ghost->skin, vec2_lerp(ghost->mesh.uvs[1], ghost->mesh.uvs[2], 0.25f),
                     CORNERS[0]);
        assert_memory_equal(ghost->mesh.tints, ((uint8_t[]){153, 51, 51}), 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prop_takes_its_holes_from_a_mask_and_its_glow_from_a_picture),
        cmocka_unit_test(a_ghost_keeps_every_picture_and_colour),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
