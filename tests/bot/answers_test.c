// The bots against each kind of ghost and each awkward find, in the real sim.
#include "support/sim_rig.h"
#include "support/test.h"

static const Skill FIGHTERS[] = {SKILL_EXPERT, SKILL_CASUAL};

static void assert_wins(Stage *stage, Skill skill) {
    Bot *bot = stage_play(stage, skill, 400);
    if (stage->now.outcome != OUTCOME_WON)
        fail_msg("%s: %s", SKILL_NAMES[skill], bot_explain(bot, &stage->now, &stage->arena));
}

// Starts late enough for the ghosts to be awake.
static void start_with(Stage *stage, GhostKind kind, float x, float y) {
    stage_ghost(stage, x, y, 21);
    stage->level.events.items[stage->level.events.count - 1].ghost_kind = kind;
    stage_start(stage, 1);
    stage_wait(stage, 21.5f);
}

static void hang_picture(Stage *stage, float x, float y, float yaw_rad) {
    Prop *frame = stage_prop(stage, SHAPE_NONE, (Vec2){x, y}, (Vec2){0.5f, 0.05f}, yaw_rad);
    frame->picture = "ship";
}

TEST(the_casual_bot_explores_rooms_and_comes_back_to_a_door_with_its_key) {
    Stage *stage = stage_open(THEME_LIBRARY, 36, 20);
    stage->level.ghost_count = 2;
    for (int y = 4; y < 18; y += 3) stage_fill(stage, 1 + y % 2 * 3, y, 14, 1, CELL_SHELF);
    stage_thing(stage, THING_KEY, 5, 18)->lock = 1;
    stage_partition(stage, 18, 2, 1);
    stage_partition(stage, 27, 17, 0);
    stage_thing(stage, THING_ITEM, 29, 2);
    stage_start(stage, 1);
    assert_wins(stage, SKILL_CASUAL);
    assert_true(stage_count(stage, EVENT_GHOST_KILLED) > 0);
}

TEST(the_casual_bot_digs_where_its_page_says) {
    Stage *stage = stage_open(THEME_BEACH, 50, 40);
    uint32_t page_id = stage_thing(stage, THING_CLUE, 8, 3)->id;
    stage_buried(stage, THING_TREASURE, (Box2){{18, 4}, {23, 9}})->clue_id = page_id;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        stage_start(stage, seed);
        assert_wins(stage, SKILL_CASUAL);
        assert_true(stage_last(stage, EVENT_UNEARTHED).tick < 30 * TICKS_PER_S);
        assert_in_range(stage->now.hole_count, 1, 3);
    }
}

TEST(with_no_page_the_casual_bot_follows_the_cat_to_the_treasure) {
    Stage *stage = stage_open(THEME_BEACH, 60, 60);
    stage_buried(stage, THING_TREASURE, (Box2){{28, 28}, {32, 32}});
    for (int cat = 0; cat <= 1; cat++) {
        stage->level.cat = cat;
        stage_start(stage, 1);
        stage_play(stage, SKILL_CASUAL, 100);
        assert_int_equal(stage_count(stage, EVENT_UNEARTHED), cat);
    }
}

TEST(a_find_just_behind_a_shut_door_is_fetched) {
    Stage *stage = stage_open(THEME_LIBRARY, 12, 10);
    stage_partition(stage, 9, 4, 1)->place.at_m.x = 9.1f;
    stage_fill(stage, 10, 1, 1, 8, CELL_WALL);
    stage_prop(stage, SHAPE_BOX, (Vec2){9.7f, 4.5f}, (Vec2){0.5f, 0.3f}, 0);
    stage->level.things.items[1].place.at_m = (Vec2){2, 8};
    stage_thing(stage, THING_KEY, 5, 2)->lock = 1;
    stage_thing(stage, THING_ITEM, 9.6f, 4.5f);
    stage_start(stage, 1);
    assert_wins(stage, SKILL_EXPERT);
}

TEST(a_find_that_a_thief_has_moved_is_recovered_by_every_skill) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skill == SKILL_IDLE) continue;
        Stage *stage = stage_open(THEME_LIBRARY, 30, 20);
        stage_fill(stage, 8, 6, 14, 1, CELL_SHELF);
        stage_thing(stage, THING_ITEM, 9.5f, 2.5f);
        start_with(stage, GHOST_THIEF, 14, 2.5f);
        assert_true(stage_wait_for(stage, EVENT_GHOST_SNATCHED, 20));
        assert_wins(stage, skill);
        Vec2 taken_m = stage_last(stage, EVENT_ITEM_COLLECTED).event.at_m;
        assert_true(vec2_distance(taken_m, (Vec2){9.5f, 2.5f}) > 1);
    }
}

TEST(a_lurker_is_driven_from_its_picture) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        Stage *stage = stage_open(THEME_LIBRARY, 30, 12);
        stage_fill(stage, 5, 1, 1, 8, CELL_WALL);
        hang_picture(stage, 14, 1.05f, PI / 2);
        stage_thing(stage, THING_ITEM, 14, 2.5f);
        start_with(stage, GHOST_LURKER, 20, 8);
        assert_true(stage_wait_for(stage, EVENT_GHOST_HID, 20));
        assert_wins(stage, FIGHTERS[i]);
        assert_int_equal(stage_last(stage, EVENT_GHOST_EMERGED).event.value, 1);
    }
}

TEST(a_brute_is_awaited_and_countered) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        Stage *stage = stage_open(THEME_LIBRARY, 30, 5);
        start_with(stage, GHOST_BRUTE, 7, 2.5f);
        stage_wait(stage, 2);
        assert_wins(stage, FIGHTERS[i]);
        assert_true(stage_count(stage, EVENT_GHOST_STAGGERED) > 0);
        assert_int_equal(stage_last(stage, EVENT_GHOST_KILLED).event.value, GHOST_BRUTE);
    }
}

TEST(the_first_mate_is_beaten_through_her_three_phases) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        Stage *stage = stage_open(THEME_LIBRARY, 22, 16);
        stage->options.difficulty = DIFFICULTY_STORY;
        for (int x = 4; x < 20; x += 6) {
            hang_picture(stage, (float)x, 1.05f, PI / 2);
            hang_picture(stage, (float)x, 14.95f, -PI / 2);
        }
        stage_thing(stage, THING_MATE, 12, 8);
        stage_start(stage, 1);
        assert_wins(stage, FIGHTERS[i]);
        assert_true(stage_count(stage, EVENT_GHOST_EMERGED) > 0);
        assert_true(stage_count(stage, EVENT_GHOST_THREW) > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_casual_bot_explores_rooms_and_comes_back_to_a_door_with_its_key),
        cmocka_unit_test(the_casual_bot_digs_where_its_page_says),
        cmocka_unit_test(with_no_page_the_casual_bot_follows_the_cat_to_the_treasure),
        cmocka_unit_test(a_find_just_behind_a_shut_door_is_fetched),
        cmocka_unit_test(a_find_that_a_thief_has_moved_is_recovered_by_every_skill),
        cmocka_unit_test(a_lurker_is_driven_from_its_picture),
        cmocka_unit_test(a_brute_is_awaited_and_countered),
        cmocka_unit_test(the_first_mate_is_beaten_through_her_three_phases),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
