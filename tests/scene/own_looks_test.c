// How a level's own surfaces, pictures, finds, ghosts and furniture are shown.
#include <string.h>

#include "assets/mods/mods.h"
#include "scene/morph_model.h"
#include "scene/node_model.h"
#include "scene/transform.h"
#include "support/own_mod.h"
#include "support/view_rig.h"

static ViewRig *open_mod(void) {
    const char *path = own_mod_write("mod");
    SearchPath *search = search_path_create(files_arena());
    mods_enter(search, path);
    ViewRig *rig = view_rig_open_with(own_mod_level(path), search);
    rig->frame.hide_hands = true;
    return rig;
}

// The first, or NULL.
static const Draw *draw_of(ViewRig *rig, const char *model) {
    const Scene *scene = view_rig_after(rig, 1);
    for (uint32_t i = 0; i < scene->solids.count; i++)
        if (scene->solids.items[i].mesh == &assets_node_model(rig->assets, model)->mesh)
            return &scene->solids.items[i];
    return NULL;
}

static float scale_of(const mat4s *transform) {
    return vec3_length(transform_direction(transform, (Vec3){0, 1, 0}));
}

static float shown_width_m(ViewRig *rig, const char *model) {
    return scale_of(&draw_of(rig, model)->transform) *
           box3_size(assets_node_model(rig->assets, model)->bounds_m).x;
}

TEST(a_wall_shows_its_own_picture_in_its_own_shape) {
    ViewRig *rig = open_mod();
    const DrawList *solids = &view_rig_after(rig, 1)->solids;
    const Texture *stripes = assets_tiling_image(rig->assets, "textures/stripes.jpg");
    int count = 0;
    for (const Draw *draw = solids->items; draw < solids->items + solids->count; draw++) {
        if (draw->material.albedo != stripes) continue;
        const Vertex *vertex =
            &draw->mesh->vertices.items[draw->mesh->indices.items[draw->first_index]];
        assert_near(vertex->uv.y, -vertex->position_m.y / 0.5f); // 8 by 2 pixels, 2 m across
        count++;
    }
    assert_true(count > 0);
    view_rig_close(rig);
}

TEST(a_tall_picture_is_cropped_to_its_middle_in_a_wide_frame) {
    ViewRig *rig = open_mod();
    const DrawList *solids = &view_rig_after(rig, 1)->solids;
    const Draw *draw = solids->items;
    while (draw < solids->items + solids->count - 1 && draw->material.shading != SHADING_PICTURE)
        draw++;
    const Texture *canvas = draw->material.albedo;
    assert_int_equal(canvas->width, FLIP_BOOK_SIDE * 26);
    assert_int_equal(canvas->height, FLIP_BOOK_SIDE * 20);
    assert_int_equal(*(const uint8_t *)texture_pixels(canvas, files_arena()), 40);
    view_rig_close(rig);
}

TEST(a_find_of_any_size_is_shown_40_cm_long_times_its_scale) {
    ViewRig *rig = open_mod();
    for (int i = 2; i <= 3; i++)
        rig->now.things[i] =
            (ThingSnapshot){.state = THING_PRESENT, .at_m = rig->level.things.items[i].place.at_m};
    rig->now.things[4].state = THING_HIDDEN;
    assert_near(shown_width_m(rig, "garden_idol"), 0.4f);
    assert_near(shown_width_m(rig, "hall_idol"), 0.8f);
    view_rig_close(rig);
}

TEST(a_brute_and_its_figure_have_the_levels_model_at_a_brutes_size) {
    ViewRig *rig = open_mod();
    const MorphModel *spook = assets_morph_model(rig->assets, "spook");
    rig->level.ghost_count = rig->level.ghost_shares[GHOST_BRUTE] = 1;
    view_start(rig->view, &rig->now);
    rig->now.ghost_count = 1;
    rig->now.ghosts[0] =
        (GhostSnapshot){7, GHOST_BRUTE, GHOST_HUNTING, .at_m = {8, 4}, .health = 1};
    const Scene *scene = view_rig_after(rig, 5);
    assert_int_equal(scene->ghost_count, 2);
    Vec3 size = box3_size(spook->bounds_m);
    for (int i = 0; i < 2; i++) {
        assert_ptr_equal(scene->ghosts[i].mesh, &spook->mesh);
        assert_float_equal(scale_of(&scene->ghosts[i].transform) * max_float(size.x, size.z),
                           1.8f * 1.35f / 1.15f, 0.05f);
    }
    view_rig_close(rig);
}

TEST(furniture_with_no_joint_is_left_askew_among_papers) {
    ViewRig *rig = open_mod();
    mat4s before = draw_of(rig, "dresser")->transform;
    assert_null(draw_of(rig, "scattered_papers"));
    rig->now.props[0] = PROP_USED;
    view_rig_after(rig, 300);
    Vec3 front = {0, 0, 1};
    assert_float_equal(
        vec3_dot(vec3_normalize(transform_direction(&before, front)),
                 vec3_normalize(transform_direction(&draw_of(rig, "dresser")->transform, front))),
        cosf(0.3f), 0.005f);
    assert_non_null(draw_of(rig, "scattered_papers"));
    view_rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_shows_its_own_picture_in_its_own_shape),
        cmocka_unit_test(a_tall_picture_is_cropped_to_its_middle_in_a_wide_frame),
        cmocka_unit_test(a_find_of_any_size_is_shown_40_cm_long_times_its_scale),
        cmocka_unit_test(a_brute_and_its_figure_have_the_levels_model_at_a_brutes_size),
        cmocka_unit_test(furniture_with_no_joint_is_left_askew_among_papers),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
