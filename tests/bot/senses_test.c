// What a bot with human limits can and cannot know, shown by its commands and by what reaches its
// brain. Ghosts here are written into the snapshot, so that they do exactly what a test needs and
// the sim is not touched.
#include <string.h>

#include "bot/bot_state.h"
#include "support/sim_rig.h"
#include "support/test.h"

enum { TRACE_TICKS = 5 * TICKS_PER_S, APPEAR_TICK = 30, NEVER = TRACE_TICKS };

typedef struct {
    Command commands[TRACE_TICKS];
    Vec2 at_m[TRACE_TICKS];
} Trace;

typedef struct {
    Skill skill;
    uint64_t seed;
    GhostSnapshot ghost; // from APPEAR_TICK on, if it has an id
    bool flat;           // the battery is locked out
} Trial;

static Trace run(SimRig *rig, Trial trial) {
    Arena arena = {0};
    Trace trace;
    sim_rig_start(rig, 1);
    Bot *bot = bot_start(&arena, &rig->level, trial.skill);
    bot_seed(bot, trial.seed);
    for (int tick = 0; tick < TRACE_TICKS; tick++) {
        if (trial.ghost.id && tick >= APPEAR_TICK) {
            GhostSnapshot *ghost = &rig->now.ghosts[rig->now.ghost_count++];
            *ghost = trial.ghost;
            ghost->progress = saturate((float)(tick - APPEAR_TICK) / TICKS_PER_S);
        }
        rig->now.players[0].locked_out |= trial.flat;
        rig->now.players[0].beaming &= !trial.flat;
        trace.commands[tick] = rig->command = bot_command(bot, &rig->now);
        trace.at_m[tick] = snapshot_player(&rig->now)->at_m;
        sim_rig_step(rig);
    }
    arena_free(&arena);
    return trace;
}

static int first_difference(Trace a, Trace b) {
    int tick = 0;
    while (tick < TRACE_TICKS && !memcmp(&a.commands[tick], &b.commands[tick], sizeof(Command)))
        tick++;
    return tick;
}

// A long hall with a book at its far end. Behind the south wall is another, joined at that end.
static SimRig *halls(void) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 40, 16);
    sim_rig_fill(rig, 0, 5, 36, 1, CELL_WALL);
    sim_rig_thing(rig, THING_ITEM, 38, 2.5f);
    return rig;
}

static Trace run_with_book_at(Skill skill, float x, float y) {
    SimRig *rig = halls();
    sim_rig_thing(rig, THING_ITEM, x, y);
    return run(rig, (Trial){skill});
}

static GhostSnapshot deckhand(GhostState state, float x, float y) {
    return (GhostSnapshot){.id = 1, .state = state, .at_m = {x, y}, .yaw_rad = PI, .health = 1};
}

TEST(a_find_behind_a_wall_changes_nothing_but_one_in_view_does) {
    Trace plain = run(halls(), (Trial){SKILL_CASUAL});
    assert_int_equal(first_difference(plain, run_with_book_at(SKILL_CASUAL, 4, 6.5f)), NEVER);
    assert_true(first_difference(plain, run_with_book_at(SKILL_CASUAL, 9, 4)) < TICKS_PER_S);
}

TEST(a_find_at_its_back_changes_nothing_until_it_turns_but_the_expert_knows) {
    for (int human = 0; human <= 1; human++) {
        Trial trial = {human ? SKILL_CASUAL : SKILL_EXPERT};
        SimRig *rig = halls();
        sim_rig_set_start(rig, 25, 2.5f);
        Trace plain = run(rig, trial);
        sim_rig_thing(rig, THING_ITEM, 21, 2.5f);
        int tick = first_difference(plain, run(rig, trial));
        assert_true(human ? tick > 3 * TICKS_PER_S : tick == 0);
    }
}

TEST(it_does_not_know_the_shape_of_a_room_that_it_has_not_seen) {
    for (int human = 0; human <= 1; human++) {
        Trial trial = {human ? SKILL_CASUAL : SKILL_EXPERT};
        SimRig *rig = halls();
        rig->level.things.items[2].place.at_m = (Vec2){3, 10};
        Trace open = run(rig, trial);
        sim_rig_fill(rig, 20, 6, 1, 10, CELL_WALL); // now the book cannot be had
        assert_int_equal(first_difference(open, run(rig, trial)) == NEVER, human);
    }
}

TEST(a_quiet_ghost_behind_a_wall_changes_nothing_but_a_hunter_at_its_back_is_heard) {
    SimRig *rig = halls();
    sim_rig_set_start(rig, 8, 2.5f);
    Trace plain = run(rig, (Trial){SKILL_CASUAL});
    Trace walled = run(rig, (Trial){SKILL_CASUAL, .ghost = deckhand(GHOST_WANDERING, 9, 10)});
    assert_int_equal(first_difference(plain, walled), NEVER);
    Trace hunted = run(rig, (Trial){SKILL_CASUAL, .ghost = deckhand(GHOST_HUNTING, 4, 2.5f)});
    assert_true(first_difference(plain, hunted) < APPEAR_TICK + TICKS_PER_S);
}

TEST(it_takes_about_350_ms_to_react_and_never_less_than_250) {
    enum { SEEDS = 40 };
    SimRig *rig = halls();
    Trial trial = {SKILL_CASUAL, .ghost = deckhand(GHOST_HUNTING, 7, 3)};
    int total_ms = 0, slowest_ms = 0;
    for (trial.seed = 1; trial.seed <= SEEDS; trial.seed++) {
        Trace plain = run(rig, (Trial){SKILL_CASUAL, trial.seed});
        int delay_ms = (first_difference(plain, run(rig, trial)) - APPEAR_TICK) * 1000 / 60;
        assert_true(delay_ms >= 250);
        total_ms += delay_ms;
        slowest_ms = max_int(slowest_ms, delay_ms);
    }
    assert_in_range(total_ms / SEEDS, 310, 390);
    assert_true(slowest_ms > 450);
    trial.skill = SKILL_EXPERT;
    assert_int_equal(first_difference(run(rig, (Trial){SKILL_EXPERT}), run(rig, trial)),
                     APPEAR_TICK);
}

static float fastest_turn_deg_s(const Trace *trace) {
    float most_rad = 0;
    for (int tick = 1; tick < TRACE_TICKS; tick++) {
        int units = trace->commands[tick].yaw_u16 - trace->commands[tick - 1].yaw_u16;
        most_rad = max_float(most_rad, fabsf(angle_wrap(command_angle_rad(units))));
    }
    return most_rad * TICKS_PER_S / RAD_PER_DEG;
}

// From when it has turned until the battery begins to fail.
static float worst_aim_deg(const Trace *trace, Vec2 at_m) {
    float most_rad = 0;
    for (int tick = 2 * TICKS_PER_S; tick < 3 * TICKS_PER_S; tick++) {
        float wanted_rad = direction_to_yaw(vec2_sub(at_m, trace->at_m[tick]));
        float yaw_rad = command_angle_rad(trace->commands[tick].yaw_u16);
        most_rad = max_float(most_rad, fabsf(angle_wrap(yaw_rad - wanted_rad)));
    }
    return most_rad / RAD_PER_DEG;
}

TEST(it_turns_no_faster_than_270_degrees_a_second_and_its_aim_wanders) {
    SimRig *rig = halls();
    sim_rig_set_start(rig, 8, 2.5f);
    Trial trial = {SKILL_CASUAL, .ghost = deckhand(GHOST_HUNTING, 3.5f, 2.5f)};
    Trace trace = run(rig, trial);
    assert_in_range((int)fastest_turn_deg_s(&trace), 260, 270);
    assert_in_range((int)worst_aim_deg(&trace, trial.ghost.at_m), 3, 10);
    trial.skill = SKILL_EXPERT;
    trace = run(rig, trial);
    assert_true(fastest_turn_deg_s(&trace) > 500);
    assert_true(worst_aim_deg(&trace, trial.ghost.at_m) < 0.1f);
}

TEST(its_slips_come_from_its_own_seed) {
    SimRig *rig = halls();
    Trial trial = {SKILL_CASUAL, 1, deckhand(GHOST_HUNTING, 7, 3)};
    Trace first = run(rig, trial);
    assert_int_equal(first_difference(first, run(rig, trial)), NEVER);
    trial.seed = 2;
    assert_int_not_equal(first_difference(first, run(rig, trial)), NEVER);
}

// Counts the ticks on which a button was held, and lets go of it.
static int release(Trace *trace, uint8_t button) {
    int count = 0;
    for (int tick = 0; tick < TRACE_TICKS; tick++) {
        count += (trace->commands[tick].buttons & button) != 0;
        trace->commands[tick].buttons &= (uint8_t)~button;
    }
    return count;
}

TEST(the_two_habits_change_the_beam_and_nothing_of_how_it_runs_and_dodges) {
    SimRig *rig = halls();
    for (uint64_t seed = 1; seed <= 4; seed++) {
        GhostSnapshot ghost = deckhand(seed % 2 ? GHOST_WINDING_UP : GHOST_HUNTING, 4.5f, 2.5f);
        Trace traces[3];
        for (int habit = 0; habit < 3; habit++) {
            traces[habit] = run(rig, (Trial){SKILL_CASUAL + habit, seed, ghost, .flat = true});
            release(&traces[habit], BUTTON_BATTERY);
        }
        assert_int_equal(release(&traces[2], BUTTON_BEAM), TRACE_TICKS);
        assert_int_equal(first_difference(traces[0], traces[1]), NEVER);
        assert_int_equal(first_difference(traces[0], traces[2]), NEVER);
        assert_true(release(&traces[0], BUTTON_SPRINT) > 0);

        Trace armed = run(rig, (Trial){SKILL_CASUAL, seed, ghost});
        Trace unarmed = run(rig, (Trial){SKILL_NO_BEAM, seed, ghost});
        assert_true(release(&armed, BUTTON_BEAM) > 0);
        assert_int_equal(release(&unarmed, BUTTON_BEAM), 0);
    }
}

// What it comes to know in two seconds of standing at the start and looking east.
static const Knowledge *stand_and_look(SimRig *rig) {
    Bot *bot = bot_start(&rig->arena, &rig->level, SKILL_CASUAL);
    for (int tick = 0; tick < 2 * TICKS_PER_S; tick++, rig->now.tick++) bot_command(bot, &rig->now);
    return &bot->known;
}

static bool has_looked_at(SimRig *rig, int x, int y) {
    return known_map_cell(&stand_and_look(rig)->layout, x, y) & CELL_LOOKED;
}

// Cell (9, 8) is in view, 9 m off, and 40 degrees from where the flashlight points.
TEST(it_makes_out_the_ground_only_by_flashlight_lamp_moon_or_a_bright_night) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 20, 20);
    sim_rig_start(rig, 1);
    assert_true(has_looked_at(rig, 11, 5));
    assert_false(has_looked_at(rig, 9, 8));
    rig->now.players[0].beaming = true; // which narrows the cone
    assert_false(has_looked_at(rig, 11, 6));
    rig->level.ambient = 3;
    assert_true(has_looked_at(rig, 9, 8));

    rig->level.ambient = 1;
    sim_rig_prop(rig, SHAPE_NONE, (Vec2){8, 6}, (Vec2){0.2f, 0.2f}, 0)->light =
        (Light){LIGHT_LAMP, .group = 1, .strength = 1, .radius_m = 6};
    sim_rig_start(rig, 1);
    assert_true(has_looked_at(rig, 9, 8));
    rig->now.lamps[1] = LAMPS_OUT;
    assert_false(has_looked_at(rig, 9, 8));
    rig->now.lamps[1] = LAMPS_ON;
    rig->now.props[0] |= PROP_DARK;
    assert_false(has_looked_at(rig, 9, 8));

    rig = sim_rig_open(THEME_BEACH, 20, 20);
    sim_rig_start(rig, 1);
    assert_true(has_looked_at(rig, 9, 8));
}

TEST(in_the_dark_a_glint_and_a_ghost_show_but_a_door_does_not) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 20, 20);
    sim_rig_thing(rig, THING_ITEM, 8.5f, 7.5f);
    sim_rig_partition(rig, 10, 8, 0);
    sim_rig_start(rig, 1);
    rig->now.ghosts[rig->now.ghost_count++] = deckhand(GHOST_WANDERING, 9, 8);
    const Knowledge *known = stand_and_look(rig);
    assert_int_equal(known->things[2].where, WHERE_LYING);
    assert_true(known->now.ghosts[0].seen);
    assert_int_equal(known->things[3].where, WHERE_UNKNOWN);
}

TEST(it_cannot_tell_whether_a_buried_thing_or_a_piece_of_treasure_is_required) {
    SimRig *rig = sim_rig_open(THEME_BEACH, 20, 20);
    uint32_t page_id = sim_rig_thing(rig, THING_CLUE, 2.5f, 2.5f)->id;
    Thing *buried = sim_rig_buried(rig, THING_ITEM, (Box2){{6, 2}, {9, 4}});
    buried->clue_id = page_id;
    buried->required = false;
    sim_rig_thing(rig, THING_TREASURE, 8, 3)->required = false;
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 0.1f);
    const Knowledge *known = stand_and_look(rig);
    assert_int_equal(known->things[3].where, WHERE_BURIED);
    assert_true(known->things[3].needed && known->things[4].needed);
}

TEST(of_a_ghost_that_it_only_hears_it_knows_neither_the_cover_nor_the_guard) {
    KnownGhost heard[2];
    for (int covered = 0; covered <= 1; covered++) {
        SimRig *rig = halls();
        sim_rig_set_start(rig, 10.5f, 2.5f);
        if (covered) sim_rig_fill(rig, 7, 1, 1, 4, CELL_WALL); // at its back
        sim_rig_start(rig, 1);
        rig->now.ghosts[rig->now.ghost_count++] = deckhand(GHOST_HUNTING, 5.5f, 2.5f);
        rig->now.ghosts[0].guarded = covered;
        const Knowledge *known = stand_and_look(rig);
        assert_int_equal(known->now.ghost_count, 1);
        heard[covered] = known->now.ghosts[0];
    }
    assert_false(heard[0].seen);
    assert_int_equal(heard[0].in_the_open, heard[1].in_the_open);
    assert_int_equal(heard[0].guarded, heard[1].guarded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_find_behind_a_wall_changes_nothing_but_one_in_view_does),
        cmocka_unit_test(a_find_at_its_back_changes_nothing_until_it_turns_but_the_expert_knows),
        cmocka_unit_test(it_does_not_know_the_shape_of_a_room_that_it_has_not_seen),
        cmocka_unit_test(
            a_quiet_ghost_behind_a_wall_changes_nothing_but_a_hunter_at_its_back_is_heard),
        cmocka_unit_test(it_takes_about_350_ms_to_react_and_never_less_than_250),
        cmocka_unit_test(it_turns_no_faster_than_270_degrees_a_second_and_its_aim_wanders),
        cmocka_unit_test(its_slips_come_from_its_own_seed),
        cmocka_unit_test(the_two_habits_change_the_beam_and_nothing_of_how_it_runs_and_dodges),
        cmocka_unit_test(it_makes_out_the_ground_only_by_flashlight_lamp_moon_or_a_bright_night),
        cmocka_unit_test(in_the_dark_a_glint_and_a_ghost_show_but_a_door_does_not),
        cmocka_unit_test(it_cannot_tell_whether_a_buried_thing_or_a_piece_of_treasure_is_required),
        cmocka_unit_test(of_a_ghost_that_it_only_hears_it_knows_neither_the_cover_nor_the_guard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
