// What the view makes of snapshots.
#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

static const char HALL[] = "##########\n"
                           "#........#\n"
                           "#........#\n"
                           "#........#\n"
                           "##########\n";

static ViewRig *open_beach(void) {
    static const char SAND[] = "::::::::::::\n::::::::::::\n::::::::::::\n::::::::::::\n"
                               "::::::::::::\n::::::::::::\n::::::::::::\n::::::::::::\n";
    return view_rig_open(drawn_map_import((DrawnMap){SAND, "", WITH_TEXT("theme", "beach")}));
}

static float sand_height_m(const Scene *scene, float x_m, float y_m) {
    const Texture *terrain = scene->outdoors.terrain;
    int x = (int)((x_m + TERRAIN_MARGIN_M) * TERRAIN_TEXELS_PER_M);
    int y = (int)((y_m + TERRAIN_MARGIN_M) * TERRAIN_TEXELS_PER_M);
    return ((const float *)terrain->pixels)[4 * (y * terrain->width + x)];
}

TEST(the_eye_is_blended_between_two_ticks) {
    ViewRig *rig = view_rig_open(drawn_map_import((DrawnMap){HALL}));
    rig->now.players[0].at_m = (Vec2){3, 2};
    view_rig_after(rig, 1);
    rig->now.players[0].at_m = (Vec2){4, 2};
    rig->frame.blend = 0.25f;
    assert_float_equal(view_rig_after(rig, 1)->camera.at_m.x, 3.25f, 1e-5f);
    view_rig_close(rig);
}

TEST(a_ghost_is_posed_between_two_frames_and_cracks_as_it_weakens) {
    ViewRig *rig = view_rig_open(drawn_map_import((DrawnMap){HALL}));
    rig->now.ghost_count = 1;
    rig->now.ghosts[0] =
        (GhostSnapshot){7, .state = GHOST_HUNTING, .at_m = {6, 2}, .health = 0.25f};
    GhostDraw first = view_rig_after(rig, 11)->ghosts[0];
    GhostDraw next = view_rig_after(rig, 1)->ghosts[0];
    assert_int_equal(rig->scene.ghost_count, 1);
    assert_int_not_equal(first.from_frame, first.to_frame);
    assert_float_equal(fmodf(next.blend - first.blend + 1, 1), 12.0f / 60, 1e-3f);
    assert_float_equal(first.damage, 0.75f, 1e-6f);

    rig->now.ghost_count = 0;
    assert_int_equal(view_rig_after(rig, 1)->ghost_count, 0);
    view_rig_close(rig);
}

TEST(a_blackout_darkens_its_own_group_alone) {
    ViewRig *rig = view_rig_open(drawn_map_import((DrawnMap){HALL}));
    rig->now.lamps[1] = LAMPS_OUT;
    const Air *air = &view_rig_after(rig, 60)->air;
    assert_true(air->lamps[1] < 0.01f);
    assert_true(air->lamps[0] > 0.8f && air->lamps[2] > 0.8f);
    view_rig_close(rig);
}

TEST(each_stroke_deepens_the_hole_and_a_new_run_fills_it_in) {
    ViewRig *rig = open_beach();
    const Scene *scene = view_rig_after(rig, 1);
    float undug_m = sand_height_m(scene, 5, 4), beside_m = sand_height_m(scene, 5.4f, 5.1f);
    float before_m = undug_m;
    rig->now.hole_count = 1;
    for (int strokes = 1; strokes <= HOLE_FULL_STROKES; strokes++) {
        uint32_t revision = scene->outdoors.terrain->revision;
        rig->now.holes[0] = (Hole){{5, 4}, 0, (uint8_t)strokes};
        float after_m = sand_height_m(view_rig_after(rig, 24), 5, 4);
        assert_true(after_m < before_m - 0.1f);
        assert_int_equal(scene->outdoors.terrain->revision, revision + 1);
        before_m = after_m;
    }
    assert_true(sand_height_m(scene, 5.4f, 5.1f) > beside_m + 0.25f); // the heap

    rig->now.hole_count = 0;
    view_start(rig->view, &rig->now);
    assert_float_equal(sand_height_m(view_rig_after(rig, 1), 5, 4), undug_m, 0);
    view_rig_close(rig);
}

TEST(five_hundred_holes_add_nothing_to_draw) {
    ViewRig *rig = open_beach();
    const Scene *scene = view_rig_after(rig, 0);
    uint32_t draws = scene->solids.count, triangles = scene->counts.triangles;
    float undug_m = sand_height_m(scene, 6, 6);
    // Spread over the margin too, as holes in play are never closer than their radius.
    for (int row = 0; row < 20; row++)
        for (int column = 0; column < 25; column++)
            rig->now.holes[rig->now.hole_count++] =
                (Hole){{column - 6.0f, row - 6.0f}, 0, HOLE_FULL_STROKES};
    view_start(rig->view, &rig->now);
    view_rig_after(rig, 0);
    assert_true(sand_height_m(scene, 6, 6) < undug_m - 0.4f);
    assert_int_equal(scene->solids.count, draws);
    assert_int_equal(scene->counts.triangles, triangles);
    view_rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_is_blended_between_two_ticks),
        cmocka_unit_test(a_ghost_is_posed_between_two_frames_and_cracks_as_it_weakens),
        cmocka_unit_test(a_blackout_darkens_its_own_group_alone),
        cmocka_unit_test(each_stroke_deepens_the_hole_and_a_new_run_fills_it_in),
        cmocka_unit_test(five_hundred_holes_add_nothing_to_draw),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
