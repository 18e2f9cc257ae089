#include "scene/cull.h"

#include "base/rng.h"
#include "base/trig.h"
#include "support/test.h"

enum { SIDE = 24 };

static Cell cells[SIDE * SIDE];
static float opaque_to_m[SIDE * SIDE];
static const Level LEVEL = {.width = SIDE, .height = SIDE, .cells = cells};
static Sight sight;

static void clear_level(void) {
    for (int i = 0; i < SIDE * SIDE; i++) {
        cells[i].kind = CELL_FLOOR;
        opaque_to_m[i] = -LEVEL_SKY_M;
    }
}

static Camera look(Vec2 at_m, float yaw_rad) {
    Camera camera =
        camera_make((CameraDesc){vec3_from_map(at_m, 1.6f), yaw_rad, .vertical_fov_rad = 1,
                                 .aspect = 1.5f, .near_m = 0.1f, .far_m = 100});
    sight_look(&sight, &camera, &LEVEL, opaque_to_m);
    return camera;
}

static bool sees(float x_m, float height_m, float y_m) {
    return sight_sees(&sight, (Box3){{x_m - 0.02f, height_m - 0.02f, y_m - 0.02f},
                                     {x_m + 0.02f, height_m + 0.02f, y_m + 0.02f}});
}

TEST(the_frustum_follows_the_present_view) {
    clear_level();
    look((Vec2){12, 12}, 0);
    assert_true(sees(20, 1, 12));
    assert_false(sees(4, 1, 12));
    assert_false(sees(13, 1, 20));
    assert_false(sees(13, 9, 12));
    look((Vec2){12, 12}, PI);
    assert_false(sees(20, 1, 12));
    assert_true(sees(4, 1, 12));
}

TEST(a_wall_hides_everything_and_a_shelf_only_what_is_low) {
    clear_level();
    for (int y = 0; y < SIDE; y++) opaque_to_m[y * SIDE + 10] = y < 12 ? LEVEL_SKY_M : 2.5f;
    look((Vec2){4, 12}, 0);
    assert_true(sees(9, 1, 10));
    assert_false(sees(16, 1, 9));
    assert_false(sees(16, 6, 9));
    assert_false(sees(16, 1, 15));
    assert_true(sees(16, 6, 15));
}

static bool line_is_clear(Vec3 from_m, Vec3 to_m) {
    for (int step = 0; step <= 1500; step++) {
        Vec3 at_m = vec3_lerp(from_m, to_m, step / 1500.0f);
        if (opaque_to_m[(int)at_m.z * SIDE + (int)at_m.x] > at_m.y) return false;
    }
    return true;
}

static Vec2 random_place(Rng *rng) {
    Vec2 at_m;
    at_m.x = rng_between(rng, 1, SIDE - 1);
    at_m.y = rng_between(rng, 1, SIDE - 1);
    return at_m;
}

TEST(nothing_in_plain_sight_is_ever_culled) {
    Rng rng = {5};
    int in_sight = 0;
    for (int scene = 0; scene < 40; scene++) {
        clear_level();
        for (int i = 0; i < 50; i++)
            opaque_to_m[rng_below(&rng, SIDE * SIDE)] = i % 2 ? LEVEL_SKY_M : 2.5f;
        Vec2 eye_m = random_place(&rng);
        Camera camera = look(eye_m, rng_between(&rng, -PI, PI));
        for (int i = 0; i < 300; i++) {
            Vec2 place_m = random_place(&rng);
            Vec3 at_m = vec3_from_map(place_m, rng_between(&rng, 0, 5));
            bool ahead =
                vec3_dot(vec3_normalize(vec3_sub(at_m, camera.at_m)), camera.forward) > 0.88f;
            if (!ahead || !line_is_clear(camera.at_m, at_m)) continue;
            in_sight++;
            assert_true(sees(at_m.x, at_m.y, at_m.z));
        }
    }
    assert_true(in_sight > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frustum_follows_the_present_view),
        cmocka_unit_test(a_wall_hides_everything_and_a_shelf_only_what_is_low),
        cmocka_unit_test(nothing_in_plain_sight_is_ever_culled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
