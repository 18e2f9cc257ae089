// Figures, dawn and the great stamp, in a level as a maker would draw it.
#include "base/timer.h"
#include "level/pack.h"
#include "scene/node_model.h"
#include "scene/transform.h"
#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

#define HALL "############\n#..........#\n#..........#\n#..........#\n############\n"
#define ENDS POINT(1, "start", 1.5, 2.5, WITH("angle", 0)) POINT(2, "exit", 1.5, 1.5, "")
#define LEVER POINT(3, "prop", 2, 3.5, WITH("kind", lever) WITH("sends", cue))

static ViewRig *open_hall(const char *objects, const char *properties) {
    ViewRig *rig = view_rig_open(drawn_map_import((DrawnMap){HALL, objects, properties}));
    rig->now.part_count = rig->level.parts.count;
    rig->now.prop_count = rig->level.props.count;
    return rig;
}

static void throw_lever(ViewRig *rig, bool on) {
    rig->now.parts[level_find_part(&rig->level, PART_SWITCH, 0)].on = on;
}

static float figure_x_m(ViewRig *rig, float after_s) {
    const Scene *scene = view_rig_after(rig, SECONDS_TO_TICKS(after_s));
    assert_int_equal(scene->ghost_count, 1);
    return transform_point(&scene->ghosts[0].transform, (Vec3){0}).x;
}

TEST(a_figure_glides_in_on_its_signal_and_goes_with_it) {
    ViewRig *rig = open_hall(ENDS LEVER POINT(4, "marker", 9, 2.5, "")
                                 POINT(5, "figure", 6, 2.5, WITH("when", cue) WITH("from", 4)),
                             "");
    assert_int_equal(view_rig_after(rig, 5)->ghost_count, 0);
    throw_lever(rig, true);
    assert_float_equal(figure_x_m(rig, 0.1f), 9, 0.1f);
    assert_float_equal(figure_x_m(rig, 4), 6, 0.001f);
    throw_lever(rig, false);
    assert_int_equal(view_rig_after(rig, TICKS_PER_S)->ghost_count, 0);
    view_rig_close(rig);
}

TEST(dawn_is_warm_where_the_night_is_blue_and_is_kept_when_packed) {
    for (int dawn = 0; dawn < 2; dawn++) {
        ViewRig *rig = open_hall(ENDS, dawn ? WITH("dawn", true) : WITH("storm", true));
        Vec3 sky = view_rig_after(rig, 1)->air.moonlight;
        assert_int_equal(sky.x > sky.z, dawn);
        Writer packed = {&rig->arena};
        level_pack(&rig->level, &packed);
        Level again;
        Reader reader = {"packed", writer_bytes(&packed), .error = &(Error){0}};
        assert_true(level_unpack(&rig->arena, &reader, &again));
        assert_true(again.dawn == dawn && again.storm == !dawn);
        view_rig_close(rig);
    }
}

static float stamp_height_m(ViewRig *rig, float progress) {
    PlayerSnapshot *player = (PlayerSnapshot *)snapshot_player(&rig->now);
    player->act = (Act){ACT_PROP, 1};
    player->act_progress = progress;
    const Scene *scene = view_rig_after(rig, 2);
    const Mesh *stamp = &assets_node_model(rig->assets, "great_stamp")->mesh;
    for (uint32_t i = 0; i < scene->solids.count; i++)
        if (scene->solids.items[i].mesh == stamp)
            return transform_point(&scene->solids.items[i].transform, (Vec3){0}).y;
    return -1;
}

TEST(the_great_stamp_is_heaved_up_and_brought_down_but_only_once_it_may_be) {
    ViewRig *rig = open_hall(
        ENDS LEVER POINT(4, "prop", 5, 2.5, WITH("kind", great_stamp) WITH("when", cue)), "");
    assert_float_equal(stamp_height_m(rig, 0.8f), 0, 0.001f);
    throw_lever(rig, true);
    assert_true(stamp_height_m(rig, 0.8f) > 0.25f);
    assert_float_equal(stamp_height_m(rig, 1), 0.055f, 0.001f);
    view_rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_glides_in_on_its_signal_and_goes_with_it),
        cmocka_unit_test(dawn_is_warm_where_the_night_is_blue_and_is_kept_when_packed),
        cmocka_unit_test(the_great_stamp_is_heaved_up_and_brought_down_but_only_once_it_may_be),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
