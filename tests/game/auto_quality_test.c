// Auto quality, on made-up machines.
#include "game/auto_quality.h"
#include "support/test.h"

#define UNDRAWN_S 0.001f

typedef struct {
    float low_s;     // a frame at low quality and full scale
    float refresh_s; // frames last a whole number of these; 0 for no waiting
    float jitter;    // the share by which a frame may be longer
    bool is_browser; // it does not tell the period
} Machine;

static float cost_s(Machine machine, QualityChoice choice) {
    static const float BY_QUALITY[QUALITY_COUNT] = {1, 2, 4};
    float pixels = choice.render_scale * choice.render_scale;
    return machine.low_s * BY_QUALITY[choice.quality] * (0.2f + 0.8f * pixels);
}

// Gives how often the picture changed.
static int play(AutoQuality *chooser, Machine machine, float seconds) {
    Rng rng = {7};
    int changes = 0;
    while (seconds > 0) {
        int rung = chooser->rung;
        float frame_s =
            cost_s(machine, auto_quality_choice(chooser)) * (1 + machine.jitter * rng_unit(&rng));
        if (auto_quality_skips_frame(chooser)) frame_s = UNDRAWN_S;
        if (machine.refresh_s > 0) frame_s = machine.refresh_s * ceilf(frame_s / machine.refresh_s);
        auto_quality_frame(chooser, frame_s,
                           machine.is_browser ? 0 : max_float(machine.refresh_s, UNDRAWN_S));
        changes += chooser->rung != rung;
        seconds -= frame_s;
    }
    return changes;
}

TEST(a_fast_machine_keeps_the_finest_picture) {
    AutoQuality chooser = auto_quality_start(false, 1080);
    assert_int_equal(play(&chooser, (Machine){0.002f, 1.0f / 60, 0.3f}, 600), 0);
    assert_int_equal(auto_quality_choice(&chooser).quality, QUALITY_HIGH);
    assert_true(auto_quality_choice(&chooser).render_scale == 1);
}

TEST(a_software_rasteriser_starts_low_and_smaller_in_a_larger_window) {
    AutoQuality small = auto_quality_start(true, 360), large = auto_quality_start(true, 1080);
    assert_int_equal(auto_quality_choice(&small).quality, QUALITY_LOW);
    assert_true(auto_quality_choice(&small).render_scale == 1);
    assert_true(auto_quality_choice(&large).render_scale < 0.5f);
}

TEST(a_slow_machine_is_playable_within_seconds) {
    Machine machine = {0.08f, 0, 0.1f};
    AutoQuality chooser = auto_quality_start(false, 1080);
    play(&chooser, machine, 12);
    float frame_s = cost_s(machine, auto_quality_choice(&chooser));
    assert_in_range(1000 * frame_s, 25, 40);
}

TEST(no_machine_makes_it_oscillate) {
    for (int speed = 0; speed < 40; speed++) {
        static const Machine DISPLAYS[] = {{0},
                                           {.refresh_s = 1.0f / 60},
                                           {.refresh_s = 1.0f / 60, .is_browser = true},
                                           {.refresh_s = 1.0f / 30, .is_browser = true}};
        for (size_t i = 0; i < COUNT_OF(DISPLAYS); i++) {
            Machine machine = DISPLAYS[i];
            machine.low_s = 0.002f * powf(1.12f, (float)speed);
            machine.jitter = 0.3f;
            AutoQuality chooser = auto_quality_start(false, 1080);
            play(&chooser, machine, 120);
            // One on the very edge of a rung may try it, and come back, three times in ten minutes.
            assert_in_range(play(&chooser, machine, 600), 0, 6);
        }
    }
}

TEST(one_stall_changes_nothing) {
    AutoQuality chooser = auto_quality_start(false, 1080);
    for (int frame = 0; frame < 600; frame++)
        auto_quality_frame(&chooser, frame % 100 == 50 ? 0.25f : 1.0f / 60, 0);
    assert_int_equal(chooser.rung, 0);
}

TEST(a_frame_cap_is_not_taken_for_slowness) {
    AutoQuality chooser = auto_quality_start(false, 1080);
    for (int frame = 0; frame < 600; frame++) auto_quality_frame(&chooser, 1.0f / 30, 1.0f / 30);
    assert_int_equal(chooser.rung, 0);
}

TEST(a_browser_on_a_slow_display_keeps_the_finest_picture_and_skips_frames_only_once) {
    static const float RATES_HZ[] = {24, 30, 48};
    for (size_t i = 0; i < COUNT_OF(RATES_HZ); i++) {
        AutoQuality chooser = auto_quality_start(false, 1080);
        int skipped = 0;
        for (int frame = 0; frame < 10000; frame++) {
            auto_quality_frame(&chooser, 1 / RATES_HZ[i], 0);
            skipped += auto_quality_skips_frame(&chooser);
        }
        assert_int_equal(chooser.rung, 0);
        assert_in_range(skipped, 1, 4);
    }
}

TEST(a_slow_gpu_in_a_browser_is_not_taken_for_a_slow_display) {
    Machine machine = {0.007f, 1.0f / 60, .is_browser = true}; // 30 frames a second at the top
    AutoQuality chooser = auto_quality_start(false, 1080);
    play(&chooser, machine, 20);
    assert_int_equal(auto_quality_choice(&chooser).quality, QUALITY_MEDIUM);
    assert_true(cost_s(machine, auto_quality_choice(&chooser)) < 1.0f / 60);
}

TEST(a_battery_saver_may_come_and_go) {
    AutoQuality chooser = auto_quality_start(false, 1080);
    play(&chooser, (Machine){0.002f, 1.0f / 60, .is_browser = true}, 20);
    assert_int_equal(play(&chooser, (Machine){0.002f, 1.0f / 30, .is_browser = true}, 60), 0);
    play(&chooser, (Machine){0.002f, 1.0f / 60, .is_browser = true}, 20);
    play(&chooser, (Machine){0.007f, 1.0f / 60, .is_browser = true}, 20);
    assert_int_equal(auto_quality_choice(&chooser).quality, QUALITY_MEDIUM);
}

TEST(a_hopeless_machine_passes_over_medium) {
    AutoQuality chooser = auto_quality_start(false, 1080);
    while (auto_quality_choice(&chooser).quality == QUALITY_HIGH)
        auto_quality_frame(&chooser, 0.25f, 0);
    assert_int_equal(auto_quality_choice(&chooser).quality, QUALITY_LOW);
}

TEST(the_scale_recovers_in_play_and_the_preset_between_levels) {
    AutoQuality chooser = auto_quality_start(false, 1080);
    play(&chooser, (Machine){0.06f}, 20);
    assert_true(auto_quality_choice(&chooser).render_scale < 0.8f);
    play(&chooser, (Machine){0.002f, 1.0f / 60}, 180);
    assert_true(auto_quality_choice(&chooser).render_scale == 1);
    assert_int_equal(auto_quality_choice(&chooser).quality, QUALITY_LOW);
    auto_quality_new_level(&chooser);
    assert_int_equal(auto_quality_choice(&chooser).quality, QUALITY_MEDIUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_machine_keeps_the_finest_picture),
        cmocka_unit_test(a_software_rasteriser_starts_low_and_smaller_in_a_larger_window),
        cmocka_unit_test(a_slow_machine_is_playable_within_seconds),
        cmocka_unit_test(no_machine_makes_it_oscillate),
        cmocka_unit_test(one_stall_changes_nothing),
        cmocka_unit_test(a_frame_cap_is_not_taken_for_slowness),
        cmocka_unit_test(
            a_browser_on_a_slow_display_keeps_the_finest_picture_and_skips_frames_only_once),
        cmocka_unit_test(a_slow_gpu_in_a_browser_is_not_taken_for_a_slow_display),
        cmocka_unit_test(a_battery_saver_may_come_and_go),
        cmocka_unit_test(a_hopeless_machine_passes_over_medium),
        cmocka_unit_test(the_scale_recovers_in_play_and_the_preset_between_levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
