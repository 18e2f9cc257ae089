#include <string.h>

#include "assets/formats/auto_animation.h"
#include "assets/formats/model_picture.h"
#include "assets/formats/ovm.h"
#include "assets/mods/mods.h"
#include "os/file.h"
#include "support/files.h"

#define HALF 0.70710678f // the sine of half a right angle

// The accessors that every file here has, by their index:
static const struct {
    const char *type;
    int count;
    float numbers[32];
} DATA[] = {
    {"VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 2, 0}},          // 0: a triangle that faces +z
    {"VEC2", 3, {0, 0, 1, 0, 0, 1}},                   // 1: texture coordinates
    {"VEC3", 3, {0.5f, 0, 0, 0, 1, 0, 0, 0, 1}},       // 2: colours, or a shape key
    {"SCALAR", 2, {0, 1}},                             // 3: times, or weights
    {"VEC4", 2, {0, 0, 0, 1, HALF, 0, 0, HALF}},       // 4: a right angle about x
    {"VEC3", 2, {0, 0, 1, 0, 0, 3}},                   // 5: a slide
    {"VEC4", 3, {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0}}, // 6: only the tip follows a bone
    {"MAT4", 1, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}}, // 7: of a bone 1 m up
    {"SCALAR", 6, {9, 0, 9, 9, 1, 9}},                              // 8: cubic weights
    {"VEC4", 2, {HALF, 0, 0, HALF, 0, 0, 0, 1}},                    // 9: the right angle, backward
};
// 10: zeros, for bones. Those that a test adds follow.

// Single quotes stand for double ones. `members` come first, and so replace the usual ones.
static const char *write_gltf(const char *members, const char *more_accessors) {
    Arena *arena = files_arena();
    Writer buffer = {arena};
    const char *accessors = "";
    for (size_t i = 0; i < COUNT_OF(DATA); i++) {
        accessors = arena_format(
            arena,
            "%s{'bufferView':0,'byteOffset':%zu,'componentType':5126,'type':'%s','count':%d},",
            accessors, buffer.size, DATA[i].type, DATA[i].count);
        for (size_t k = 0; k < COUNT_OF(DATA[i].numbers); k++)
            writer_f32(&buffer, DATA[i].numbers[k]);
    }
    files_write_bytes("my data.bin", writer_bytes(&buffer));
    char *text = arena_format(
        arena,
        "{%s,'asset':{'version':'2.0'},'buffers':[{'uri':'my%%20data.bin'}],"
        "'bufferViews':[{'buffer':0,'byteLength':%zu}],'nodes':[{'mesh':0}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
        "'accessors':[%s{'bufferView':0,'componentType':5121,'type':'VEC4','count':3}%s]}",
        members, buffer.size, accessors, more_accessors);
    for (char *at = text; (at = strchr(at, '\''));) *at = '"';
    return files_write("a.gltf", text);
}

static Model load(const char *path) {
    Model model;
    Error error = {0};
    model_load(files_arena(), NULL, path, &model, &error);
    assert_string_equal(error.message, "");
    return model;
}

static Model loaded(const char *members) { return load(write_gltf(members, "")); }

static void assert_refused(const char *path, const char *message) {
    Error error = {0};
    assert_false(model_load(files_arena(), NULL, path, &(Model){0}, &error));
    assert_mentions(error.message, path_name(path));
    assert_mentions(error.message, message);
}

#define assert_at(point, ...) assert_near(vec3_distance(point, (Vec3){__VA_ARGS__}), 0)

#define ACTION(name, node, path, output, curve)                                                    \
    "{'name':'" name "','channels':[{'sampler':0,'target':{'node':" #node ",'path':'" path "'}}]," \
    "'samplers':[{'input':3,'output':" #output ",'interpolation':'" curve "'}]}"
#define TURN(name, node) ACTION(name, node, "rotation", 4, "LINEAR")

#define RIG                                                                                        \
    "'nodes':[{'name':'Body','mesh':0,'skin':0},{'name':'Armature','translation':[0,1,0]}],"       \
    "'skins':[{'joints':[1],'inverseBindMatrices':7}],'meshes':[{'primitives':[{'attributes':"     \
    "{'POSITION':0,'JOINTS_0':10,'WEIGHTS_0':6},'targets':[{'POSITION':2}]}]}]"

TEST(nodes_place_their_meshes_and_a_mirrored_one_keeps_its_front) {
    Model model =
        loaded("'scenes':[{'nodes':[0]}],'nodes':[{'translation':[5,0,0],'children':[1,2]},"
               "{'mesh':0,'scale':[-2,1,1]},"
               "{'mesh':0,'matrix':[1,0,0,0,0,1,0,0,0,0,1,0,0,0,7,1]},{'mesh':0}]");
    assert_int_equal(model.indices.count, 6);
    assert_at(model.bounds_m.min, 3, 0, 0);
    assert_at(model.bounds_m.max, 6, 2, 7);
    for (uint32_t i = 0; i < 6; i++) assert_at(model.vertices.items[i].normal, 0, 0, 1);
    assert_int_equal(model.frames.count, 0);
}

TEST(a_material_keeps_its_name_colours_pictures_and_their_placing) {
    assert_true(image_save_png(files_path("glow.png"), &(Image){1, 1, (uint8_t[]){1, 2, 3, 255}},
                               &(Error){0}));
    Model model = loaded(
        "'meshes':[{'primitives':[{'material':1,'attributes':{'POSITION':0,'TEXCOORD_1':1,'COLOR_0'"
        ":2}}]}],"
        "'materials':[{},{'name':'flame','alphaMode':'MASK','alphaCutoff':0.25,'emissiveFactor':[0,"
        "0.5,0],"
        "'emissiveTexture':{'index':1},'normalTexture':{'index':1},"
        "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':4}},"
        "'pbrMetallicRoughness':{'baseColorFactor':[0.1,0.2,0.3,0.5],'roughnessFactor':0.75,"
        "'baseColorTexture':{'index':0,'texCoord':1,'extensions':{'KHR_texture_transform':"
        "{'offset':[1,0],'scale':[2,3],'rotation':1.570796}}}}}],'textures':[{'source':0},{'source'"
        ":1}],"
        // A TGA file of one red pixel.
        "'images':[{'uri':'data:image/x;base64,AAACAAAAAAAAAAAAAQABABgAAAD/'},{'uri':'glow.png'}]");
    ModelMaterial material = model.materials.items[0];
    assert_string_equal(material.name, "flame");
    assert_at(material.diffuse, 0.1f, 0.2f, 0.3f);
    assert_at(material.emissive, 0, 2, 0);
    assert_at(((Vec3){material.gloss, material.opacity, material.alpha_cutoff}), 0.25f, 0.5f,
              0.25f);
    Image image;
    assert_true(model_picture_decode(files_arena(), material.diffuse_map, &image, &(Error){0}));
    assert_int_equal(image.rgba[0], 255);
    assert_string_equal(material.emissive_map->path, files_path("glow.png"));
    assert_ptr_equal(material.normal_map, material.emissive_map);
    assert_at(model.vertices.items[0].colour, 0.5f, 0, 0);
    assert_near(vec2_distance(model.vertices.items[1].uv, (Vec2){1, -2}), 0);
    assert_near(vec2_distance(model.vertices.items[2].uv, (Vec2){4, 0}), 0);
}

TEST(a_binary_file_holds_its_own_buffer) {
    static const char JSON[] =
        "{\"asset\":{\"version\":\"2.0\"},\"buffers\":[{}],\"nodes\":[{\"mesh\":0}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":44,\"byteStride\":16}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"type\":\"VEC3\",\"count\":3}]}";
    Writer file = {files_arena()};
    writer_put(&file, "glTF\2\0\0\0", 8);
    writer_u32(&file, 28 + sizeof JSON - 1 + 44);
    writer_u32(&file, sizeof JSON - 1);
    writer_put(&file, "JSON", 4);
    writer_put(&file, JSON, sizeof JSON - 1);
    writer_put(&file, "\x2C\0\0\0BIN", 8);
    for (int i = 0; i < 11; i++) writer_f32(&file, (float)i);
    assert_at(load(files_write_bytes("a.glb", writer_bytes(&file))).bounds_m.max, 8, 9, 10);
    assert_refused(files_write_bytes("a.glb", (Bytes){file.data, file.size - 1}),
                   "ends inside the binary data");
}

static Joint joint_of(const char *actions) {
    Model model =
        loaded(arena_format(files_arena(),
                            "'nodes':[{'scale':[-2,2,2],'children':[1]},{'name':'Spinner','mesh':0,"
                            "'translation':[0,1,0]}],'animations':[%s]",
                            actions));
    assert_int_equal(model.runs.items[0].part, 1);
    return model.parts.items[1].joint;
}

TEST(an_action_of_a_rigid_node_becomes_a_joint_by_its_name) {
    Joint lid = joint_of(ACTION("Close", 1, "rotation", 9, "LINEAR") "," TURN("Lift_Spinner", 1));
    assert_int_equal(lid.kind, JOINT_DRIVE);
    assert_at(lid.pivot_m, 0, 2, 0);
    assert_at(lid.axis, 1, 0, 0); // a mirror across the axis leaves the turn as it was
    assert_near(lid.angle_rad, PI / 2);
    Joint fan = joint_of(TURN("FanSpin", 1)), sign = joint_of(TURN("swing", 1));
    assert_int_equal(fan.kind, JOINT_SPIN);
    assert_near(fan.period_s, 4);
    assert_int_equal(sign.kind, JOINT_SWING);
    assert_near(sign.angle_rad, PI / 4);
    assert_near(sign.period_s, 2);
    Joint drawer = joint_of(ACTION("Pull", 1, "translation", 5, "LINEAR"));
    assert_int_equal(drawer.kind, JOINT_SLIDE);
    assert_at(vec3_scale(drawer.axis, drawer.travel_m), 0, 0, 4);
    assert_at(drawer.pivot_m, 0, 0, 2); // it rests at its first key
}

TEST(an_armature_and_its_shape_keys_play_together) {
    Model model = loaded(RIG ",'animations':[" TURN("Walk_Armature", 1) "," ACTION(
        "Body|Walk.001", 0, "weights", 3, "LINEAR") "]");
    assert_int_equal(model.frames.animations.count, 1);
    assert_string_equal(model.frames.animations.items[0].name, "Walk");
    assert_int_equal(model.parts.count, 1);
    assert_at(model_frame_point(&model.frames, 0, 2), 0, 2, 0);
    assert_at(model_frame_point(&model.frames, 5, 1), 1, 1 / 3.0f, 0);
    // The shape key takes the tip to (0, 2, 1), and the bone then turns it about (0, 1, 0).
    assert_at(model_frame_point(&model.frames, model.frames.count - 1, 2), 0, 0, 1);
    assert_true(ovm_write(&model, &(Writer){files_arena()}, &(Error){0}));
}

TEST(keys_may_step_or_have_tangents) {
    Model steps = loaded(RIG ",'animations':[" ACTION("a", 0, "weights", 3, "STEP") "]");
    assert_at(model_frame_point(&steps.frames, 14, 0), 0, 0, 0);
    assert_at(model_frame_point(&steps.frames, 15, 0), 0.5f, 0, 0);
    Model cubic = loaded(RIG ",'animations':[" ACTION("a", 0, "weights", 8, "CUBICSPLINE") "]");
    assert_at(model_frame_point(&cubic.frames, 0, 0), 0, 0, 0);
    assert_at(model_frame_point(&cubic.frames, 15, 0), 0.5f, 0, 0);
}

TEST(a_rigged_ghost_plays_its_own_actions_and_is_bent_into_the_rest) {
    Model model = loaded(
        RIG ",'animations':[" TURN("my_very_own_ghost_attack", 1) "," TURN("Armature|Run", 1) "]");
    model_add_backs(files_arena(), &model);
    Md2 ghost;
    assert_true(auto_animation_make(files_arena(), "a", &model, &ghost, &(Error){0}));
    assert_float_equal(ghost.bounds.max.z / MD2_UNITS_PER_M, 1.8f, 0.01f);
    assert_int_equal(md2_animation(&ghost, "attack")->first_frame, 0);
    assert_int_equal(md2_animation(&ghost, "move")->first_frame, 16);
    assert_int_equal(md2_animation(&ghost, "idle")->first_frame, 16);
    assert_near(ghost.points[0].normal.x, 1);
    assert_near(ghost.points[ghost.corners.items[3].vertex].normal.x, -1);
    static const char *const BENT[] = {"windup", "hurt", "die"};
    for (uint32_t i = 0; i < COUNT_OF(BENT); i++) {
        const Md2Animation *animation = md2_animation(&ghost, BENT[i]);
        assert_int_equal(animation->first_frame, 32 + 4 * i);
        Vec3 tip = ghost.points[(animation->first_frame + 3) * ghost.vertex_count + 2].position;
        assert_true(vec3_distance(tip, ghost.points[2].position) > 0.2f * MD2_UNITS_PER_M);
    }
}

#define MESH_OF(attributes) "'meshes':[{'primitives':[{'attributes':{" attributes "}]}]"

TEST(a_bad_file_is_refused_with_its_cause) {
    static const char *const CASES[][3] = {
        {"'extensionsRequired':['KHR_draco_mesh_compression']", "",
         "Compression (Draco) turned off"},
        {"'asset':{'version':'1.0'}", "", "export it as glTF 2.0"},
        {"\n\n'nodes':[,]", "", "a.gltf:3: not glTF"},
        {"'nodes':[{'mesh':0,'children':[1]},{'children':[0]}]", "", "their own ancestors"},
        {"'nodes':[{'children':[1,1]},{'mesh':0}]", "", "nodes[1] has two parents"},
        {"'nodes':[{'mesh':4}]", "", "uses meshes[4], and has 1"},
        {"'nodes':[{}]", "", "no faces"},
        {"'nodes':[{'mesh':0,'scale':[1e8,1e8,1]}]", "", "farther off than"},
        {"'buffers':[{'uri':'lost.bin'}]", "", "its buffer 'lost.bin' is missing"},
        {"'bufferViews':[{'buffer':0,'byteLength':99999}]", "", "in a buffer of 1280"},
        {MESH_OF("'POSITION':0,'NORMAL':5}"), "", "holds 2 normals, where 3"},
        {MESH_OF("'POSITION':11}"),
         ",{'bufferView':0,'componentType':5126,'type':'VEC3','count':900}", "do not fit"},
        {MESH_OF("'POSITION':11}"), ",{'componentType':5126,'type':'VEC3','count':2e9,'sparse':{}}",
         "more than the limit"},
        {MESH_OF("'POSITION':0},'indices':11"),
         ",{'bufferView':0,'byteOffset':10,'componentType':5121,'type':'SCALAR','count':6}",
         "uses vertices beyond its 3"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(write_gltf(CASES[i][0], CASES[i][1]), CASES[i][2]);
    assert_refused(files_write("a.glb", "ply\nformat ascii 1.0\n"), "not glTF");
}

TEST(a_file_in_a_mod_reads_no_buffer_outside_it) {
    write_gltf("'buffers':[{'uri':'../my data.bin'}]", "");
    Bytes text;
    assert_true(file_read(files_arena(), files_path("a.gltf"), &text, &(Error){0}));
    assert_true(folder_make(files_path("mod"), 0700, &(Error){0}));
    const char *path = files_write_bytes("mod/a.gltf", text);
    assert_int_equal(load(path).indices.count, 3);
    SearchPath *search = search_path_create(files_arena());
    Error error = {0};
    assert_true(mods_add(search, files_path("mod"), &error));
    assert_false(model_load(files_arena(), search, path, &(Model){0}, &error));
    assert_mentions(error.message, "a mod reads nothing outside it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nodes_place_their_meshes_and_a_mirrored_one_keeps_its_front),
        cmocka_unit_test(a_material_keeps_its_name_colours_pictures_and_their_placing),
        cmocka_unit_test(a_binary_file_holds_its_own_buffer),
        cmocka_unit_test(an_action_of_a_rigid_node_becomes_a_joint_by_its_name),
        cmocka_unit_test(an_armature_and_its_shape_keys_play_together),
        cmocka_unit_test(keys_may_step_or_have_tangents),
        cmocka_unit_test(a_rigged_ghost_plays_its_own_actions_and_is_bent_into_the_rest),
        cmocka_unit_test(a_bad_file_is_refused_with_its_cause),
        cmocka_unit_test(a_file_in_a_mod_reads_no_buffer_outside_it),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
