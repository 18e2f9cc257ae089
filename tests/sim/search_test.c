// Searching furniture: the one press, what stops it, and what comes out.
#include "content/props/jokes.h"
#include "support/sim_rig.h"
#include "support/test.h"

static void furnish(SimRig *rig, const char *model, float x, float y) {
    const PropInfo *info = prop_info(model);
    Prop *prop = sim_rig_prop(rig, info->shape, (Vec2){x, y}, info->half_size_m, PI);
    prop->model = model;
    prop->use = (uint8_t)use_kind(model);
}

static Thing *stash(SimRig *rig, ThingKind kind, Box2 area_m) {
    Thing *thing = sim_rig_thing(rig, kind, box2_centre(area_m).x, box2_centre(area_m).y);
    thing->stashed = true;
    thing->area_m = area_m;
    return thing;
}

static void press(SimRig *rig, unsigned buttons) {
    rig->command.buttons |= (uint8_t)buttons;
    sim_rig_step(rig);
    rig->command.buttons &= (uint8_t)~buttons;
}

static const PlayerSnapshot *me(const SimRig *rig) { return snapshot_player(&rig->now); }

// The player faces a safe, which holds the level's one find.
static SimRig *open_at_safe(Theme theme) {
    SimRig *rig = sim_rig_open(theme, 16, 12);
    furnish(rig, "safe", 3.8f, 2.5f);
    stash(rig, THING_ITEM, (Box2){{3, 2}, {5, 3}});
    return rig;
}

TEST(a_prop_that_is_made_searchable_hides_a_find_and_gives_it_up) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 12);
    Prop *prop = sim_rig_prop(rig, SHAPE_BOX, (Vec2){3.8f, 2.5f}, (Vec2){0.4f, 0.4f}, PI);
    prop->model = "dresser";
    prop->searchable = true;
    prop->use = (uint8_t)prop_use_info(prop)->kind;
    stash(rig, THING_ITEM, (Box2){{3, 2}, {5, 3}});
    sim_rig_start(rig, 1);
    assert_int_equal(rig->now.props[0], PROP_TELL);
    press(rig, BUTTON_USE);
    assert_true(sim_rig_wait_for(rig, EVENT_ITEM_COLLECTED, 3));
    assert_int_equal(sim_rig_last(rig, EVENT_USED).tick, 1 + SECONDS_TO_TICKS(0.9f));
    assert_int_equal(rig->now.props[0], PROP_USED);
}

TEST(one_press_searches_to_the_end_and_the_find_comes_to_the_player) {
    SimRig *rig = open_at_safe(THEME_LIBRARY);
    sim_rig_start(rig, 1);
    assert_int_equal(me(rig)->act.kind, ACT_PROP);
    assert_int_equal(rig->now.props[0], PROP_TELL);
    assert_int_equal(rig->now.things[2].state, THING_HIDDEN);
    press(rig, BUTTON_USE);
    assert_true(sim_rig_wait_for(rig, EVENT_ITEM_COLLECTED, 3));
    assert_int_equal(sim_rig_last(rig, EVENT_USED).tick, 1 + SECONDS_TO_TICKS(1.5f));
    assert_int_equal(sim_rig_last(rig, EVENT_ITEM_COLLECTED).event.how, FOUND_SEARCHED);
    assert_int_equal(rig->now.props[0], PROP_USED);
    assert_int_equal(me(rig)->act.kind, ACT_NONE);
}

TEST(nothing_is_offered_behind_the_player_out_of_reach_or_through_a_fence) {
    for (int why = 0; why < 3; why++) {
        SimRig *rig = open_at_safe(THEME_LIBRARY);
        if (why == 1) sim_rig_set_start(rig, 1.9f, 2.5f);
        if (why == 2) sim_rig_fence(rig, (Vec2){3.1f, 1}, (Vec2){3.1f, 5});
        sim_rig_start(rig, 1);
        if (why == 0) rig->command.yaw_u16 = yaw_to_u16(PI);
        sim_rig_step(rig);
        assert_int_equal(me(rig)->act.kind, ACT_NONE);
    }
}

TEST(an_extra_has_no_tell_until_the_way_out_is_open) {
    SimRig *rig = open_at_safe(THEME_LIBRARY);
    furnish(rig, "desk", 9.5f, 8.5f);
    stash(rig, THING_ITEM, (Box2){{9, 8}, {10, 9}})->required = false;
    sim_rig_start(rig, 1);
    assert_int_equal(rig->now.props[1], 0);
    press(rig, BUTTON_USE);
    assert_true(sim_rig_wait_for(rig, EVENT_EXIT_OPENED, 4));
    assert_int_equal(rig->now.props[1], PROP_TELL);
}

TEST(beaming_or_walking_off_stops_a_search_and_it_can_be_begun_again) {
    for (int walks = 0; walks < 2; walks++) {
        SimRig *rig = open_at_safe(THEME_LIBRARY);
        sim_rig_start(rig, 1);
        press(rig, BUTTON_USE);
        sim_rig_wait(rig, 0.2f);
        if (walks) {
            rig->command.forward = -COMMAND_FULL_SPEED;
        } else {
            press(rig, BUTTON_BEAM);
            assert_true(me(rig)->beaming);
        }
        assert_false(sim_rig_wait_for(rig, EVENT_USED, 2));
        assert_int_equal(rig->now.props[0], PROP_TELL);
        sim_rig_walk_to(rig, 2.6f, 2.5f);
        sim_rig_face(rig, (Vec2){3.8f, 2.5f});
        press(rig, BUTTON_USE);
        assert_true(sim_rig_wait_for(rig, EVENT_USED, 2));
    }
}

TEST(a_beam_that_was_left_on_goes_out_for_the_search_and_does_not_stop_it) {
    SimRig *rig = open_at_safe(THEME_LIBRARY);
    sim_rig_start(rig, 1);
    rig->command.buttons = BUTTON_BEAM;
    sim_rig_wait(rig, 0.2f);
    press(rig, BUTTON_USE);
    assert_false(me(rig)->beaming);
    assert_true(sim_rig_wait_for(rig, EVENT_USED, 2));
    assert_true(me(rig)->beaming);
}

TEST(a_hit_stops_a_search) {
    SimRig *rig = open_at_safe(THEME_LIBRARY);
    sim_rig_ghost(rig, 2.5f, 7, 21);
    sim_rig_start(rig, 1);
    assert_true(sim_rig_wait_for(rig, EVENT_GHOST_WINDUP, 40));
    press(rig, BUTTON_USE);
    assert_true(sim_rig_wait_for(rig, EVENT_PLAYER_HIT, 1.4f));
    assert_true(me(rig)->act_progress > 0);
    sim_rig_step(rig);
    assert_true(me(rig)->act_progress == 0);
    assert_int_equal(sim_rig_count(rig, EVENT_USED), 0);
}

TEST(the_seed_moves_a_key_about_but_never_behind_its_own_door) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 12);
    sim_rig_partition(rig, 8, 2, 1);
    furnish(rig, "desk", 5, 4);
    furnish(rig, "armchair", 5, 8);
    furnish(rig, "globe", 3, 8);
    furnish(rig, "desk", 12, 4);
    stash(rig, THING_KEY, (Box2){{1, 1}, {15, 11}})->lock = 1;
    unsigned holders = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        sim_rig_start(rig, seed);
        for (uint32_t i = 0; i < rig->now.prop_count; i++)
            if (rig->now.props[i] & PROP_TELL) holders |= 1u << i;
    }
    assert_int_equal(holders, 3);
}

TEST(things_share_furniture_only_when_they_must_and_lie_in_the_open_without_any) {
    for (int pieces = 0; pieces <= 2; pieces++) {
        SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 12);
        for (int i = 0; i < pieces; i++) furnish(rig, "safe", 3.8f + 5 * (float)i, 2.5f);
        for (int i = 0; i < 2; i++) stash(rig, THING_ITEM, (Box2){{3, 2}, {12, 6}});
        for (uint64_t seed = 0; seed < 6; seed++) {
            sim_rig_start(rig, seed);
            assert_int_equal(rig->now.things[2].state, pieces ? THING_HIDDEN : THING_PRESENT);
            press(rig, BUTTON_USE);
            sim_rig_wait(rig, 3);
            assert_int_equal(rig->now.collected, pieces ? 3 - pieces : 0);
        }
    }
}

TEST(only_what_is_needed_has_a_tell_and_the_cat_leads_to_the_rest_too) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 16, 12);
    furnish(rig, "sofa", 6.5f, 3);
    stash(rig, THING_ITEM, (Box2){{6, 2}, {7, 4}})->required = false;
    rig->level.cat = true;
    sim_rig_start(rig, 1);
    assert_int_equal(rig->now.props[0], 0);
    assert_true(sim_rig_wait_for(rig, EVENT_CAT_CALLED, 70));
    assert_int_equal(sim_rig_last(rig, EVENT_CAT_CALLED).event.id, 2);
    sim_rig_wait(rig, 4);
    assert_true(vec2_distance(rig->now.cat.at_m, (Vec2){6.5f, 3}) < 2.6f);
}

TEST(neither_shovel_nor_detector_nor_thief_finds_what_is_stashed) {
    SimRig *rig = open_at_safe(THEME_BEACH);
    rig->level.cat = false;
    sim_rig_buried(rig, THING_ITEM, (Box2){{13, 9}, {14, 10}});
    sim_rig_ghost_of(rig, GHOST_THIEF, 8, 8, 1);
    sim_rig_start(rig, 1);
    rig->command.tool = TOOL_DETECTOR;
    rig->command.pitch_i16 = pitch_to_i16(-1.3f);
    sim_rig_step(rig);
    assert_int_equal(me(rig)->tool, TOOL_DETECTOR);
    assert_true(me(rig)->detector_signal == 0);
    rig->command.buttons = BUTTON_DIG;
    sim_rig_wait(rig, 2);
    assert_true(sim_rig_count(rig, EVENT_DIG_BITE) >= HOLE_FULL_STROKES);
    assert_int_equal(sim_rig_count(rig, EVENT_DIG_THUD), 0);
    rig->command.buttons = 0;
    sim_rig_walk_to(rig, 2.5f, 9);
    assert_false(sim_rig_wait_for(rig, EVENT_GHOST_SNATCHED, 60));
    assert_int_equal(rig->now.things[2].state, THING_HIDDEN);
}

TEST(a_long_row_of_desks_pays_little_warns_of_each_fright_and_repeats_no_joke) {
    enum { DESKS = 110 };
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 2 * DESKS + 6, 7);
    for (int i = 0; i < DESKS; i++) furnish(rig, "desk", 2.5f + 2 * (float)i, 4.2f);
    sim_rig_start(rig, 5);
    int counts[YIELD_COUNT] = {0};
    uint64_t jokes = 0;
    for (int i = 0; i < DESKS; i++) {
        sim_rig_walk_to(rig, 2.5f + 2 * (float)i, 2.6f);
        rig->command.yaw_u16 = yaw_to_u16(PI / 2);
        press(rig, BUTTON_USE);
        assert_true(sim_rig_wait_for(rig, EVENT_USED, 2));
        LoggedEvent began = sim_rig_last(rig, EVENT_USE_BEGAN),
                    used = sim_rig_last(rig, EVENT_USED);
        counts[used.event.value]++;
        assert_int_equal(began.event.value, used.event.value == YIELD_FRIGHT);
        assert_int_equal(used.tick - began.tick, began.event.value ? 90 : 54);
        if (used.event.value != YIELD_JOKE) continue;
        assert_true(joke_suits(used.event.how, "desk"));
        assert_false(jokes >> used.event.how & 1);
        jokes |= (uint64_t)1 << used.event.how;
    }
    assert_int_equal(counts[YIELD_JOKE], 3);
    assert_in_range(counts[YIELD_FRIGHT], 4, 20);
    assert_int_equal(rig->now.score.coins, 2 * rig->level.score[0]);
    assert_int_equal(rig->now.score.total, rig->now.score.coins);
    assert_int_equal(me(rig)->health, me(rig)->max_health);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prop_that_is_made_searchable_hides_a_find_and_gives_it_up),
        cmocka_unit_test(one_press_searches_to_the_end_and_the_find_comes_to_the_player),
        cmocka_unit_test(an_extra_has_no_tell_until_the_way_out_is_open),
        cmocka_unit_test(nothing_is_offered_behind_the_player_out_of_reach_or_through_a_fence),
        cmocka_unit_test(beaming_or_walking_off_stops_a_search_and_it_can_be_begun_again),
        cmocka_unit_test(a_beam_that_was_left_on_goes_out_for_the_search_and_does_not_stop_it),
        cmocka_unit_test(a_hit_stops_a_search),
        cmocka_unit_test(the_seed_moves_a_key_about_but_never_behind_its_own_door),
        cmocka_unit_test(
            things_share_furniture_only_when_they_must_and_lie_in_the_open_without_any),
        cmocka_unit_test(only_what_is_needed_has_a_tell_and_the_cat_leads_to_the_rest_too),
        cmocka_unit_test(neither_shovel_nor_detector_nor_thief_finds_what_is_stashed),
        cmocka_unit_test(a_long_row_of_desks_pays_little_warns_of_each_fright_and_repeats_no_joke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
