#include "base/segment.h"
#include "support/test.h"

static void assert_meet(Segment first, Segment second, SegmentRelation relation, Vec2 at) {
    Vec2 point = {NAN, NAN};
    assert_int_equal(segments_intersect(first, second, &point), relation);
    assert_true(point.x == at.x && point.y == at.y);
}

TEST(a_vertical_segment_needs_no_slope) {
    assert_meet((Segment){{2, -1}, {2, 5}}, (Segment){{0, 0}, {4, 2}}, SEGMENTS_CROSS,
                (Vec2){2, 1});
}

TEST(parallel_segments_never_meet) {
    assert_int_equal(segments_intersect((Segment){{0, 0}, {4, 4}}, (Segment){{1, 0}, {5, 4}}, NULL),
                     SEGMENTS_DISJOINT);
}

TEST(collinear_segments_overlap_touch_or_miss) {
    Segment first = {{0, 0}, {4, 2}};
    assert_meet(first, (Segment){{6, 3}, {2, 1}}, SEGMENTS_OVERLAP, (Vec2){2, 1});
    assert_meet(first, (Segment){{6, 3}, {4, 2}}, SEGMENTS_TOUCH, (Vec2){4, 2});
    assert_int_equal(segments_intersect(first, (Segment){{6, 3}, {8, 4}}, NULL), SEGMENTS_DISJOINT);
}

TEST(a_segment_with_no_length_is_a_point) {
    Segment point = {{1, 1}, {1, 1}};
    assert_meet(point, (Segment){{0, 0}, {3, 3}}, SEGMENTS_TOUCH, point.a);
    assert_meet(point, point, SEGMENTS_TOUCH, point.a);
    assert_int_equal(segments_intersect(point, (Segment){{0, 0}, {3, 2}}, NULL), SEGMENTS_DISJOINT);
}

TEST(one_float_off_a_long_line_is_off_it) {
    Vec2 from = {-4000, -4000}, to = {4000, 4000};
    assert_int_equal(orientation(from, to, (Vec2){1e-20f, 1e-20f}), 0);
    assert_int_equal(orientation(from, to, (Vec2){1e-20f, nextafterf(1e-20f, 1)}), 1);
    assert_int_equal(orientation(from, to, (Vec2){1e-20f, nextafterf(1e-20f, 0)}), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vertical_segment_needs_no_slope),
        cmocka_unit_test(parallel_segments_never_meet),
        cmocka_unit_test(collinear_segments_overlap_touch_or_miss),
        cmocka_unit_test(a_segment_with_no_length_is_a_point),
        cmocka_unit_test(one_float_off_a_long_line_is_off_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
