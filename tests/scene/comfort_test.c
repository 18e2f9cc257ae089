// What the comfort settings do to the scene.
#include "base/timer.h"
#include "support/drawn_map.h"
#include "support/test.h"
#include "support/view_rig.h"

static const char HALL[] = "##########\n"
                           "#........#\n"
                           "#........#\n"
                           "##########\n";

static Viewing *open_hall(const Comfort *comfort) {
    Viewing *viewing = viewing_open(drawn_map_import((DrawnMap){HALL}));
    viewing->frame.comfort = comfort;
    viewing->now.players[0].at_m = (Vec2){2, 2};
    return viewing;
}

static const Scene *after_event(Viewing *viewing, EventKind kind) {
    static Events events = {.count = 1};
    events.items[0] = (Event){.kind = kind};
    viewing->now.tick++;
    view_tick(viewing->view, &viewing->now, &events);
    return viewing_after(viewing, 0);
}

TEST(brightness_and_high_contrast_reach_the_scene) {
    Viewing *viewing = open_hall(NULL);
    const Scene *scene = viewing_after(viewing, 1);
    assert_true(scene->exposure == 1 && !scene->outlines);
    viewing->frame.comfort = &(Comfort){.brightness = 1, .high_contrast = true};
    viewing_after(viewing, 1);
    assert_true(scene->exposure > 2 && scene->outlines);
    viewing_close(viewing);
}

// How far the eye strays from level while the player walks and is hit.
static float sway(const Comfort *comfort) {
    Viewing *viewing = open_hall(comfort);
    float start_m = viewing_after(viewing, 1)->camera.at_m.y, most = 0;
    for (int tick = 0; tick < 60; tick++) {
        viewing->now.players[0].at_m.x += 0.05f;
        const Camera *eye = &after_event(viewing, tick == 30 ? EVENT_PLAYER_HIT : 0)->camera;
        most = max_float(most, fabsf(eye->at_m.y - start_m) + fabsf(eye->forward.y));
    }
    viewing_close(viewing);
    return most;
}

TEST(with_no_bob_and_no_shake_the_eye_glides) {
    assert_true(sway(&(Comfort){.head_bob = 1}) > 0.01f);
    assert_true(sway(&(Comfort){.shake = 1}) > 0.01f);
    assert_true(sway(&(Comfort){0}) < 1e-5f);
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
    Viewing *viewing = open_hall(comfort);
    viewing->now.lamps[1] = LAMPS_FLICKERING;
    viewing->now.players[0].locked_out = true;
    for (int tick = 0; tick < seconds * TICKS_PER_S; tick++) {
        const Scene *scene =
            after_event(viewing, tick % 8 ? EVENT_FIRST_BOSS_PHASE : EVENT_BEAM_REFUSED);
        count_flash(&counters[0], tick, scene->air.lightning);
        count_flash(&counters[1], tick, scene->air.lamps[1]);
        count_flash(&counters[2], tick, scene->spotlight.colour.y / 4.6f);
    }
    viewing_close(viewing);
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
        cmocka_unit_test(with_no_bob_and_no_shake_the_eye_glides),
        cmocka_unit_test(no_light_flashes_over_three_times_a_second_and_none_when_asked),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
