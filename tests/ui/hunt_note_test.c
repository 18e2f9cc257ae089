// What the HUD says of a page's directions, of the treasure, and of a way that the sea will cut.
#include "sim/hunt/bearings.h"
#include "support/hud_rig.h"
#include "support/test.h"
#include "ui/hud/hud_state.h"

enum { PAGE = HUD_RIG_MATE, EAST = 4, SOUTH = 8 };

static Prop marks[3];

static void hand_over(Directions directions) {
    static const char *const MODELS[] = {"anchor", "mast", "signpost"};
    const Vec2 places_m[] = {hud_rig_place(-10, 0), hud_rig_place(0, -9), hud_rig_place(0, -18)};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        marks[i] = (Prop){.model = MODELS[i], .place = {places_m[i]}, .half_size_m = {0.5f, 0.5f}};
    rig.level.props.items = marks;
    rig.level.props.count = COUNT_OF(marks);
    rig.things[PAGE].kind = THING_CLUE;
    directions.thing = HUD_RIG_ITEM;
    directions.page = PAGE;
    rig.now.directions[0] = directions;
    rig.now.direction_count = 1;
    hud_rig_tell((Event){EVENT_CLUE_FOUND, PAGE});
    hud_rig_wait(0.5f);
}

// A bit for each sentence that is ticked there.
static int ticks_at(float ahead_m, float right_m) {
    rig.now.players[0].at_m = hud_rig_place(ahead_m, right_m);
    hud_rig_wait(0.1f);
    int ticks = 0;
    for (int i = 0; i < 3; i++) ticks |= hud_direction_is_met(rig.hud, i) << i;
    return ticks;
}

TEST(paces_are_counted_and_ticked_off_until_the_thing_is_found) {
    hand_over((Directions){DIRECTIONS_PACES, {{1, .point = EAST, .seen = true}}, 10});
    assert_true(hud_rig_says("Start at “Anchor”.") && hud_rig_says("Walk east from it."));
    assert_int_equal(ticks_at(0, 0), 0);
    rig.now.players[0].paced_from = 1;
    assert_int_equal(ticks_at(-5, 3), 1);
    assert_int_equal(ticks_at(-4.5f, 0), 3);
    assert_true(hud_rig_says("5 paces"));
    assert_int_equal(ticks_at(0, 0), 7);
    rig.now.things[HUD_RIG_ITEM].state = THING_RISING;
    hud_rig_wait(0.5f);
    assert_false(hud_rig_says("Start at"));
}

TEST(a_sight_line_is_told_from_where_one_stands_and_is_not_ticked_unseen) {
    hand_over((Directions){DIRECTIONS_SIGHT_LINES, {{1, .point = EAST}, {2, 3, .seen = true}}});
    assert_true(hud_rig_says("Stand where “Anchor” lies to the west."));
    assert_true(hud_rig_says("Stand where “Mast” is in line with “Signpost”."));
    assert_int_equal(ticks_at(0, 0), 2);
    rig.now.directions[0].lines[0].seen = true;
    assert_int_equal(ticks_at(3, 0), 1);
    assert_int_equal(ticks_at(0, 0), 7);
}

TEST(a_chart_names_its_landmarks_and_never_says_that_one_is_there) {
    hand_over((Directions){DIRECTIONS_CHART, {{2}}, .cross_m = hud_rig_place(0, -4)});
    assert_true(hud_rig_says("Mast"));
    assert_int_equal(ticks_at(0, -4), 0);
}

TEST(the_compass_is_taught_once_its_landmark_has_been_seen) {
    rig.learnt = ~(1u << LESSON_COMPASS);
    hand_over((Directions){DIRECTIONS_PACES, {{1, .point = SOUTH}}, 10});
    assert_int_equal(hud_lesson(rig.hud), LESSON_COUNT);
    rig.now.directions[0].lines[0].seen = true;
    hud_rig_wait(1);
    assert_int_equal(hud_lesson(rig.hud), LESSON_COMPASS);
}

TEST(the_treasure_is_counted_apart_from_the_salvage) {
    rig.things[PAGE] = (Thing){.kind = THING_TREASURE, .required = true, .piece = 1};
    rig.now.required_total = rig.now.total = 8;
    hud_rig_wait(0.1f);
    assert_true(hud_rig_says("of 7") && hud_rig_says("0 of 1"));
    rig.now.required_collected = 7;
    hud_rig_tell((Event){EVENT_EXIT_REFUSED, HUD_RIG_EXIT, 1});
    hud_rig_wait(0.3f);
    assert_true(hud_rig_says("1 piece of the treasure is still to be found."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUD_RIG_TEST(paces_are_counted_and_ticked_off_until_the_thing_is_found),
        HUD_RIG_TEST(a_sight_line_is_told_from_where_one_stands_and_is_not_ticked_unseen),
        HUD_RIG_TEST(a_chart_names_its_landmarks_and_never_says_that_one_is_there),
        HUD_RIG_TEST(the_compass_is_taught_once_its_landmark_has_been_seen),
        HUD_RIG_TEST(the_treasure_is_counted_apart_from_the_salvage),
    };
    return cmocka_run_group_tests(tests, canvas_rig_set_up, canvas_rig_tear_down);
}
