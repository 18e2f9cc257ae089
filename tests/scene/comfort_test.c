// What the comfort settings do to the scene.
#include "base/timer.h"
#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

static const char HALL[] = "##########\n"
                           "#........#\n"
                           "#........#\n"
                           "##########\n";

static ViewRig *open_hall(const Comfort *comfort) {
    ViewRig *rig = view_rig_open(drawn_map_import((DrawnMap){HALL}));
    rig->frame.comfort = comfort;
    rig->now.players[0].at_m = (Vec2){2, 2};
    return rig;
}

static const Scene *after_event(ViewRig *rig, EventKind kind) {
    static Events events = {.count = 1};
    events.items[0] = (Event){.kind = kind};
    rig->now.tick++;
    view_tick(rig->view, &rig->now, &events);
    return view_rig_after(rig, 0);
}

TEST(brightness_and_high_contrast_reach_the_scene) {
    ViewRig *rig = open_hall(NULL);
    const Scene *scene = view_rig_after(rig, 1);
    assert_true(scene->exposure == 1 && !scene->outlines);
    rig->frame.comfort = &(Comfort){.brightness = 1, .high_contrast = true};
    view_rig_after(rig, 1);
    assert_true(scene->exposure > 2 && scene->outlines);
    view_rig_close(rig);
}

// How far the eye strays from level while the player walks and is hit.
static float sway(const Comfort *comfort) {
    ViewRig *rig = open_hall(comfort);
    float start_m = view_rig_after(rig, 1)->camera.at_m.y, most = 0;
    for (int tick = 0; tick < 60; tick++) {
        rig->now.players[0].at_m.x += 0.05f;
        const Camera *eye = &after_event(rig, tick == 30 ? EVENT_PLAYER_HIT : 0)->camera;
        most = max_float(most, fabsf(eye->at_m.y - start_m) + fabsf(eye->forward.y));
    }
    view_rig_close(rig);
    return most;
}

TEST(with_no_bob_and_no_shake_the_eye_glides) {
    assert_true(sway(&(Comfort){.head_bob = 1}) > 0.01f);
    assert_true(sway(&(Comfort){.shake = 1}) > 0.01f);
    assert_true(sway(&(Comfort){0}) < 1e-5f);
}

// How far the view is turned and narrowed by a slam.
static float shove(const Comfort *comfort) {
    static const Events SLAM = {
        1, {{EVENT_GHOST_KILLED, 1, .at_m = {4, 2}, .player = 1, .how = KILLED_BY_SLAM}}};
    ViewRig *rig = open_hall(comfort);
    float wide = view_rig_after(rig, 1)->camera.tan_half_angle.y;
    view_tick(rig->view, &rig->now, &SLAM);
    const Camera *eye = &view_rig_after(rig, 4)->camera;
    float moved = fabsf(eye->forward.y) + wide - eye->tan_half_angle.y;
    view_rig_close(rig);
    return moved;
}

TEST(a_slam_shoves_the_camera_unless_shake_is_off) {
    assert_true(shove(&(Comfort){.shake = 1}) > 0.05f);
    assert_true(shove(&(Comfort){0}) < 1e-5f);
}

// A flash is a rise by a tenth of full light within a fifth of a second, after a fall.
typedef struct {
    float recent[12];
    bool risen;
    int flashes;
} FlashCounter;

static void count_flash(FlashCounter *counter, int tick, float level) {
    float *earlier = &counter->recent[tick % COUNT_OF(counter->recent)];
    bool rises = tick >= (int)COUNT_OF(counter->recent) && level - *earlier > 0.1f;
    counter->flashes += rises && !counter->risen;
    counter->risen = rises || (counter->risen && level >= *earlier);
    *earlier = level;
}

// Of lightning, a flickering lamp and a hammered flat flashlight, each asked for without pause.
static void count_flashes(const Comfort *comfort, int seconds, FlashCounter counters[3]) {
    ViewRig *rig = open_hall(comfort);
    rig->now.lamps[1] = LAMPS_FLICKERING;
    rig->now.players[0].locked_out = true;
    for (int tick = 0; tick < seconds * TICKS_PER_S; tick++) {
        const Scene *scene =
            after_event(rig, tick % 8 ? EVENT_FIRST_BOSS_PHASE : EVENT_BEAM_REFUSED);
        count_flash(&counters[0], tick, scene->air.lightning);
        count_flash(&counters[1], tick, scene->air.lamps[1]);
        count_flash(&counters[2], tick, scene->spotlight.colour.y / 4.6f);
    }
    view_rig_close(rig);
}

TEST(no_light_flashes_over_three_times_a_second_and_none_when_asked) {
    FlashCounter usual[3] = {0}, calm[3] = {0};
    count_flashes(NULL, 10, usual);
    count_flashes(&(Comfort){.no_flashes = true}, 10, calm);
    for (int i = 0; i < 3; i++) {
        assert_in_range(usual[i].flashes, 5, 30);
        assert_int_equal(calm[i].flashes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brightness_and_high_contrast_reach_the_scene),
        cmocka_unit_test(a_slam_shoves_the_camera_unless_shake_is_off),
        cmocka_unit_test(with_no_bob_and_no_shake_the_eye_glides),
        cmocka_unit_test(no_light_flashes_over_three_times_a_second_and_none_when_asked),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
