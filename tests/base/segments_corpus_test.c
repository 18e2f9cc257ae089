// Pairs of segments that were solved in exact arithmetic.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/segment.h"
#include "support/test.h"

static const char *const RELATIONS[] = {"disjoint", "cross", "touch", "overlap"};
static const char *path;

static Segment read_segment(char **text) {
    float numbers[4];
    for (int i = 0; i < 4; i++) numbers[i] = strtof(*text, text);
    return (Segment){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

static void check_pair(int row, Segment first, Segment second, const char *expected, Vec2 at) {
    Vec2 point;
    SegmentRelation relation = segments_intersect(first, second, &point);
    if (strcmp(RELATIONS[relation], expected) != 0)
        fail_msg("row %d: %s, not %s", row, RELATIONS[relation], expected);
    // A crossing may be a float's last digit out; an end is exact.
    float allowed = relation == SEGMENTS_CROSS ? FLT_EPSILON * (1 + vec2_length(at)) : 0;
    if ((relation == SEGMENTS_CROSS || relation == SEGMENTS_TOUCH) &&
        vec2_distance(point, at) > allowed)
        fail_msg("row %d: (%.9g, %.9g), not (%.9g, %.9g)", row, point.x, point.y, at.x, at.y);
}

TEST(every_pair_holds_in_either_order_and_direction) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char line[512];
    assert_non_null(fgets(line, sizeof line, file));
    int row = 0;
    while (fgets(line, sizeof line, file)) {
        char *text = line;
        Segment first = read_segment(&text);
        Segment second = read_segment(&text);
        const char *expected = strtok(text, "\t");
        Vec2 at;
        at.x = strtof(strtok(NULL, "\t"), NULL);
        at.y = strtof(strtok(NULL, "\t"), NULL);
        check_pair(++row, first, second, expected, at);
        check_pair(row, (Segment){second.b, second.a}, first, expected, at);
    }
    fclose(file);
    assert_true(row >= 400);
}

int main(void) {
    static Arena arena;
    path = test_corpus_path(&arena, "segments/pairs.tsv");
    if (!path) return TEST_SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_holds_in_either_order_and_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
