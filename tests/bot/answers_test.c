// The bots against each kind of ghost and each awkward find, in the real sim.
#include "support/furnished_rig.h"
#include "support/test.h"

static const Skill FIGHTERS[] = {SKILL_EXPERT, SKILL_CASUAL};

static void assert_wins(SimRig *rig, Skill skill) {
    Bot *bot = sim_rig_play(rig, skill, 400);
    if (rig->now.outcome != OUTCOME_WON)
        fail_msg("%s: %s", SKILL_NAMES[skill], bot_explain(bot, &rig->now, &rig->arena));
}

// Starts late enough for the ghosts to be awake.
static void start_with(SimRig *rig, GhostKind kind, float x, float y) {
    sim_rig_ghost(rig, x, y, 21);
    rig->level.events.items[rig->level.events.count - 1].ghost_kind = kind;
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 21.5f);
}

static void hang_picture(SimRig *rig, float x, float y, float yaw_rad) {
    Prop *frame = sim_rig_prop(rig, SHAPE_NONE, (Vec2){x, y}, (Vec2){0.5f, 0.05f}, yaw_rad);
    frame->picture = "ship";
}

TEST(the_casual_bot_explores_rooms_and_comes_back_to_a_door_with_its_key) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 36, 20);
    rig->level.ghost_count = 2;
    for (int y = 4; y < 18; y += 3) sim_rig_fill(rig, 1 + y % 2 * 3, y, 14, 1, CELL_SHELF);
    sim_rig_thing(rig, THING_KEY, 5, 18)->lock = 1;
    sim_rig_partition(rig, 18, 2, 1);
    sim_rig_partition(rig, 27, 17, 0);
    sim_rig_thing(rig, THING_ITEM, 29, 2);
    sim_rig_start(rig, 1);
    assert_wins(rig, SKILL_CASUAL);
    assert_true(sim_rig_count(rig, EVENT_GHOST_KILLED) > 0);
}

TEST(the_casual_bot_digs_where_its_page_says) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 50, 40);
    uint32_t page_id = sim_rig_thing(rig, THING_CLUE, 8, 3)->id;
    sim_rig_buried(rig, THING_TREASURE, (Box2){{18, 4}, {23, 9}})->clue_id = page_id;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        sim_rig_start(rig, seed);
        assert_wins(rig, SKILL_CASUAL);
        assert_true(sim_rig_last(rig, EVENT_CHEST_STRUCK).tick < 30 * TICKS_PER_S);
        assert_in_range(rig->now.hole_count, 1, 3);
    }
}

TEST(with_no_page_the_casual_bot_follows_the_cat_to_the_treasure) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 60, 60);
    sim_rig_buried(rig, THING_TREASURE, (Box2){{28, 28}, {32, 32}});
    for (int cat = 0; cat <= 1; cat++) {
        rig->level.cat = cat;
        sim_rig_start(rig, 1);
        sim_rig_play(rig, SKILL_CASUAL, 100);
        assert_int_equal(sim_rig_count(rig, EVENT_CHEST_STRUCK), cat);
    }
}

TEST(a_find_just_behind_a_shut_door_is_fetched) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 12, 10);
    sim_rig_partition(rig, 9, 4, 1)->place.at_m.x = 9.1f;
    sim_rig_fill(rig, 10, 1, 1, 8, CELL_WALL);
    sim_rig_prop(rig, SHAPE_BOX, (Vec2){9.7f, 4.5f}, (Vec2){0.5f, 0.3f}, 0);
    rig->level.things.items[1].place.at_m = (Vec2){2, 8};
    sim_rig_thing(rig, THING_KEY, 5, 2)->lock = 1;
    sim_rig_thing(rig, THING_ITEM, 9.6f, 4.5f);
    sim_rig_start(rig, 1);
    assert_wins(rig, SKILL_EXPERT);
}

TEST(a_find_that_a_thief_has_moved_is_recovered_by_every_skill) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skill == SKILL_IDLE) continue;
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 20);
        sim_rig_fill(rig, 8, 6, 14, 1, CELL_SHELF);
        sim_rig_thing(rig, THING_ITEM, 9.5f, 2.5f);
        start_with(rig, GHOST_THIEF, 14, 2.5f);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_SNATCHED, 20));
        assert_wins(rig, skill);
        Vec2 taken_m = sim_rig_last(rig, EVENT_ITEM_COLLECTED).event.at_m;
        assert_true(vec2_distance(taken_m, (Vec2){9.5f, 2.5f}) > 1);
    }
}

TEST(a_lurker_is_driven_from_its_picture) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 12);
        sim_rig_fill(rig, 5, 1, 1, 8, CELL_WALL);
        hang_picture(rig, 14, 1.05f, PI / 2);
        sim_rig_thing(rig, THING_ITEM, 14, 2.5f);
        start_with(rig, GHOST_LURKER, 20, 8);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HID, 20));
        assert_wins(rig, FIGHTERS[i]);
        assert_int_equal(sim_rig_last(rig, EVENT_GHOST_EMERGED).event.value, 1);
    }
}

TEST(a_brute_is_awaited_and_countered) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 5);
        start_with(rig, GHOST_BRUTE, 7, 2.5f);
        sim_rig_wait(rig, 2);
        assert_wins(rig, FIGHTERS[i]);
        assert_true(sim_rig_count(rig, EVENT_GHOST_STAGGERED) > 0);
        assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.value, GHOST_BRUTE);
    }
}

TEST(the_first_mate_is_beaten_through_her_three_phases) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 22, 16);
        rig->options.difficulty = DIFFICULTY_STORY;
        for (int x = 4; x < 20; x += 6) {
            hang_picture(rig, (float)x, 1.05f, PI / 2);
            hang_picture(rig, (float)x, 14.95f, -PI / 2);
        }
        sim_rig_thing(rig, THING_MATE, 12, 8);
        sim_rig_start(rig, 1);
        assert_wins(rig, FIGHTERS[i]);
        assert_true(sim_rig_count(rig, EVENT_GHOST_EMERGED) > 0);
        assert_true(sim_rig_count(rig, EVENT_GHOST_THREW) > 0);
    }
}

TEST(a_gunners_keg_is_sent_back) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 40, 5);
        start_with(rig, GHOST_GUNNER, 14, 2.5f);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_THREW, 10));
        assert_wins(rig, FIGHTERS[i]);
        assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.how, KILLED_BY_KEG);
    }
}

TEST(a_figurehead_is_faced_and_left_behind) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 50, 5);
        sim_rig_set_start(rig, 8.5f, 2.5f);
        start_with(rig, GHOST_FIGUREHEAD, 2, 2.5f);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 10));
        assert_wins(rig, FIGHTERS[i]);
        assert_true(sim_rig_count(rig, EVENT_GHOST_FROZE) > 0);
        assert_int_equal(sim_rig_count(rig, EVENT_PLAYER_HIT), 0);
    }
}

TEST(a_poltergeist_is_found_in_its_furniture) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 6);
        sim_rig_furniture(rig, "armchair", 15.5f, 1.5f);
        sim_rig_furniture(rig, "chair", 12.5f, 1.5f);
        start_with(rig, GHOST_POLTERGEIST, 17, 2.5f);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_HID, 10));
        assert_wins(rig, FIGHTERS[i]);
        assert_int_equal(sim_rig_last(rig, EVENT_GHOST_EMERGED).event.value, 1);
    }
}

TEST(a_snuffer_is_caught) {
    for (size_t i = 0; i < COUNT_OF(FIGHTERS); i++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 30, 6);
        sim_rig_dead_lamp(rig, 8.5f, 2.5f);
        sim_rig_ghost_of(rig, GHOST_SNUFFER, 16, 2.5f, 21);
        sim_rig_start(rig, 1);
        sim_rig_kindle(rig, 0);
        assert_true(sim_rig_wait_for(rig, EVENT_GHOST_CASTING, 30));
        assert_wins(rig, FIGHTERS[i]);
        assert_int_equal(sim_rig_last(rig, EVENT_GHOST_KILLED).event.value, GHOST_SNUFFER);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gunners_keg_is_sent_back),
        cmocka_unit_test(a_figurehead_is_faced_and_left_behind),
        cmocka_unit_test(a_poltergeist_is_found_in_its_furniture),
        cmocka_unit_test(a_snuffer_is_caught),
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
