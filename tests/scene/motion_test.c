// How dust and a ghost's fragments move.
#include "scene/effects/dust.h"
#include "scene/effects/particles.h"
#include "support/test.h"

static Dust dust;
static Particles particles;

TEST(dust_never_falls_and_turns_a_quarter_each_second) {
    dust_start(&dust);
    Mote before = dust.motes[0];
    for (int tick = 0; tick < TICKS_PER_S; tick++) dust_tick(&dust, tick * TICK_S);
    assert_float_equal(dust.motes[0].at_m.y, before.at_m.y, 0);
    assert_float_equal(fmodf(dust.motes[0].turn_rad - before.turn_rad + TAU, TAU), PI / 2, 1e-3f);
}

TEST(the_wind_carries_dust_both_ways_on_two_axes) {
    dust_start(&dust);
    Box3 steps_m = BOX3_EMPTY;
    for (int second = 0; second < 30; second++) {
        Vec3 before_m = dust.motes[0].at_m;
        dust_tick(&dust, (float)second);
        steps_m = box3_with(steps_m, vec3_sub(dust.motes[0].at_m, before_m));
    }
    assert_true(steps_m.min.x < 0 && steps_m.max.x > 0);
    assert_true(steps_m.min.z < 0 && steps_m.max.z > 0);
}

static void throw_fragments(int count, Vec3 velocity_m_s) {
    particles.count = 0;
    particles_emit(&particles, (Emission){PARTICLE_FRAGMENT, count, .velocity_m_s = velocity_m_s});
}

TEST(a_fragment_thrown_downward_turns_and_rises) {
    throw_fragments(1, (Vec3){0, -3, 0});
    particles_tick(&particles, NULL);
    assert_true(particles.items[0].at_m.y < 0);
    for (int tick = 0; tick < 50; tick++) particles_tick(&particles, NULL);
    assert_true(particles.items[0].velocity_m_s.y > 0.5f);
}

TEST(the_heavier_of_two_fragments_keeps_more_of_its_speed) {
    throw_fragments(2, (Vec3){8, 0, 0});
    particles.items[1].mass_kg = 2 * particles.items[0].mass_kg;
    for (int tick = 0; tick < 20; tick++) particles_tick(&particles, NULL);
    assert_true(particles.items[1].at_m.x > 1.1f * particles.items[0].at_m.x);
}

TEST(particles_die_and_never_overflow) {
    throw_fragments(MAX_PARTICLES + 10, (Vec3){0, 0, 0});
    assert_int_equal(particles.count, MAX_PARTICLES);
    for (int tick = 0; tick < 2 * TICKS_PER_S; tick++) particles_tick(&particles, NULL);
    assert_int_equal(particles.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dust_never_falls_and_turns_a_quarter_each_second),
        cmocka_unit_test(the_wind_carries_dust_both_ways_on_two_axes),
        cmocka_unit_test(a_fragment_thrown_downward_turns_and_rises),
        cmocka_unit_test(the_heavier_of_two_fragments_keeps_more_of_its_speed),
        cmocka_unit_test(particles_die_and_never_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
