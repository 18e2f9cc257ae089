// What events act out, and how the comfort settings tone it down.
#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

#define HALL "##########\n#........#\n#........#\n##########\n"
#define PLACES POINT(1, "start", 1.5, 2, WITH("angle", 0)) POINT(2, "marker", 3.5, 2, "")
#define EVENT(...) PLACES POINT(3, "event", 8, 2, WITH("duration", 2) __VA_ARGS__)

static ViewRig *stage(const char *objects, const Comfort *comfort) {
    static const Events HAPPENS = {1, {{EVENT_SCRIPT}}};
    ViewRig *rig = view_rig_open(drawn_map_import((DrawnMap){HALL, objects}));
    rig->frame.comfort = comfort;
    view_tick(rig->view, &rig->now, &HAPPENS);
    return rig;
}

static float figure_x_m(const Scene *scene) {
    assert_int_equal(scene->ghost_count, 1);
    return scene->ghosts[0].transform.raw[3][0];
}

TEST(an_apparition_crosses_to_its_end_and_is_gone) {
    ViewRig *rig = stage(EVENT(WITH("action", apparition) WITH("to", 2)), NULL);
    assert_float_equal(figure_x_m(view_rig_after(rig, 60)), 5.75f, 0.1f);
    assert_int_equal(view_rig_after(rig, 61)->ghost_count, 0);
    view_rig_close(rig);
}

static float rushes_to_x_m(const Comfort *comfort) {
    ViewRig *rig =
        stage(EVENT(WITH("action", apparition) WITH("mode", boo) WITH("to", 2)), comfort);
    float x_m = figure_x_m(view_rig_after(rig, 115));
    view_rig_close(rig);
    return x_m;
}

TEST(a_boo_keeps_its_distance_when_shake_is_off) {
    assert_true(rushes_to_x_m(&(Comfort){.shake = 1}) < 4);
    assert_true(rushes_to_x_m(&(Comfort){0}) > 6);
}

TEST(a_tremor_moves_the_eye_only_with_shake_on_but_always_brings_dust_down) {
    for (int shake = 0; shake <= 1; shake++) {
        ViewRig *rig = stage(EVENT(WITH("action", shake)), &(Comfort){.shake = (float)shake});
        uint32_t sprites_before = view_rig_after(rig, 0)->sprite_count;
        float most = 0;
        for (int tick = 0; tick < 40; tick++)
            most = max_float(most, fabsf(view_rig_after(rig, 1)->camera.forward.y));
        assert_true(shake ? most > 0.005f : most < 1e-5f);
        assert_true(rig->scene.sprite_count > sprites_before + 100);
        view_rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_apparition_crosses_to_its_end_and_is_gone),
        cmocka_unit_test(a_boo_keeps_its_distance_when_shake_is_off),
        cmocka_unit_test(a_tremor_moves_the_eye_only_with_shake_on_but_always_brings_dust_down),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
