// Every row of the table of uses has what it needs, and what is searched shows it.
#include "content/props/jokes.h"
#include "scene/node_model.h"
#include "scene/transform.h"
#include "support/baked_model.h"
#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

TEST(each_kind_has_a_prop_and_the_parts_that_its_motion_drives) {
    for (uint32_t i = 0; use_info_at(i); i++) {
        const UseInfo *info = use_info_at(i);
        assert_non_null(prop_info(info->model));
        Arena arena = {0};
        Model model = baked_model(&arena, info->model);
        bool driven = false;
        for (uint32_t part = 0; part < model.parts.count; part++)
            driven |= model.parts.items[part].joint.kind >= JOINT_DRIVE;
        arena_free(&arena);
        if (driven != (info->motion != MOTION_NONE && info->motion != MOTION_STAMP))
            fail_msg("%s and its row disagree", info->model);
        if (info->kind != USE_SEARCH) continue;
        assert_true(driven && info->sound != USE_SOUND_NONE);
        assert_true(info->duration_s >= 0.5f && info->duration_s <= 1.5f);
    }
}

TEST(every_joke_is_about_something_that_can_be_searched) {
    for (uint32_t joke = 0; joke < joke_count(); joke++) {
        bool suits = false;
        for (uint32_t i = 0; use_info_at(i); i++)
            suits |= use_info_at(i)->kind == USE_SEARCH && joke_suits(joke, use_info_at(i)->model);
        if (!suits) fail_msg("nothing tells '%s'", joke_text(joke));
    }
}

static ViewRig *face_a_desk(void) {
    return view_rig_open(drawn_map_import(
        (DrawnMap){"#########\n#.......#\n#.......#\n#.......#\n#########\n",
                   POINT(1, "start", 1.5, 2.5, "") POINT(2, "exit", 1.5, 1.5, "")
                       POINT(3, "prop", 5, 2.5, WITH("kind", desk) WITH("angle", 180))}));
}

// How far the desk's farthest part has come toward the player.
static float drawn_out_m(ViewRig *rig, int ticks) {
    const Scene *scene = view_rig_after(rig, ticks);
    const Mesh *desk = &assets_node_model(rig->assets, "desk")->mesh;
    float most_m = -1;
    for (uint32_t i = 0; i < scene->solids.count; i++)
        if (scene->solids.items[i].mesh == desk)
            most_m = max_float(most_m,
                               5 - transform_point(&scene->solids.items[i].transform, (Vec3){0}).x);
    return most_m;
}

TEST(a_drawer_overshoots_stays_out_and_is_out_at_once_after_a_jump) {
    ViewRig *rig = face_a_desk();
    rig->now.prop_count = 1;
    assert_float_equal(drawn_out_m(rig, 1), 0, 0.001f);
    rig->now.props[0] = PROP_USED;
    assert_true(drawn_out_m(rig, 12) > 0.45f);
    assert_float_equal(drawn_out_m(rig, 300), 0.41f, 0.001f);
    view_start(rig->view, &rig->now);
    assert_float_equal(drawn_out_m(rig, 0), 0.41f, 0.001f);
    view_rig_close(rig);
}

TEST(a_tell_shines_all_the_time_and_rattles_in_fits) {
    ViewRig *rig = face_a_desk();
    rig->now.prop_count = 1;
    rig->now.tick = TELL_FIT_TICKS + 1;
    uint32_t plain_sprites = view_rig_after(rig, 1)->sprite_count;
    rig->now.props[0] = PROP_TELL;
    assert_float_equal(drawn_out_m(rig, 0) + drawn_out_m(rig, 1), 0, 0.001f);
    assert_true(rig->scene.sprite_count >= plain_sprites + 6);
    float most_m = 0;
    for (rig->now.tick = 0; rig->now.tick < TELL_FIT_TICKS; rig->now.tick++)
        most_m = max_float(most_m, drawn_out_m(rig, 1));
    assert_true(most_m > 0.03f);
    view_rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_has_a_prop_and_the_parts_that_its_motion_drives),
        cmocka_unit_test(every_joke_is_about_something_that_can_be_searched),
        cmocka_unit_test(a_drawer_overshoots_stays_out_and_is_out_at_once_after_a_jump),
        cmocka_unit_test(a_tell_shines_all_the_time_and_rattles_in_fits),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
