#include "base/trig.h"
#include "support/test.h"

TEST(sine_and_cosine_agree_with_the_c_library_over_two_turns_each_way) {
    for (int i = -12000; i <= 12000; i++) {
        float angle_rad = (float)i / 1000;
        assert_true(fabs(trig_sin(angle_rad) - sin((double)angle_rad)) < 2e-6);
        assert_true(fabs(trig_cos(angle_rad) - cos((double)angle_rad)) < 2e-6);
    }
}

TEST(the_arctangent_agrees_with_the_c_library_all_round) {
    for (int y = -40; y <= 40; y++)
        for (int x = -40; x <= 40; x++)
            assert_true(fabs(trig_atan2((float)y, (float)x) - atan2(y, x)) < 2e-6);
}

TEST(angles_blend_the_short_way_round) {
    assert_float_equal(angle_wrap(3 * TAU + 1), 1, 1e-5);
    assert_float_equal(fabsf(angle_lerp(3, -3, 0.5f)), PI, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_agree_with_the_c_library_over_two_turns_each_way),
        cmocka_unit_test(the_arctangent_agrees_with_the_c_library_all_round),
        cmocka_unit_test(angles_blend_the_short_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
