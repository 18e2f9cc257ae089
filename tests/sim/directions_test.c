// A page's directions are true, can be followed, and are quicker than sweeping.
#include "generate/generate.h"
#include "sim/context.h"
#include "sim/hunt/bearings.h"
#include "support/sim_rig.h"
#include "support/test.h"

enum { PAGE = 2, BURIED = 3 };

static void add_landmark(SimRig *rig, const char *model, float x, float y) {
    const PropInfo *info = prop_info(model);
    Prop *prop = sim_rig_prop(rig, info->shape, (Vec2){x, y}, info->half_size_m, 0);
    prop->model = model;
    prop->height_m = info->height_m;
}

// The page lies three metres ahead of the start.
static SimRig *open_beach(DirectionStyle style, int landmarks) {
    static const struct {
        const char *model;
        Vec2 at_m;
    } MARKS[] = {{"mast", {12, 9}}, {"anchor", {31, 12}}, {"signpost", {14, 27}}};
    SimRig *rig = sim_rig_open(THEME_BEACH, 40, 34);
    sim_rig_thing(rig, THING_CLUE, 5.5f, 2.5f)->directions = style;
    sim_rig_buried(rig, THING_TREASURE, (Box2){{6, 7}, {36, 31}})->clue_id = PAGE + 1;
    for (int i = 0; i < landmarks; i++)
        add_landmark(rig, MARKS[i].model, MARKS[i].at_m.x, MARKS[i].at_m.y);
    return rig;
}

static Directions read_page(SimRig *rig, uint64_t seed) {
    sim_rig_start(rig, seed);
    sim_rig_walk_to(rig, 5.5f, 2.5f);
    assert_int_equal(rig->now.direction_count, 1);
    return rig->now.directions[0];
}

TEST(directions_are_known_only_once_the_page_is_held) {
    SimRig *rig = open_beach(DIRECTIONS_CHART, 3);
    sim_rig_start(rig, 1);
    sim_rig_wait(rig, 1);
    assert_int_equal(rig->now.direction_count, 0);
    Directions chart = read_page(rig, 1);
    assert_true(chart.thing == BURIED && chart.page == PAGE);
    assert_float_equal(vec2_distance(chart.cross_m, sim_rig_true_place(rig, 0)), 0, 1e-6f);
}

TEST(a_style_that_cannot_be_had_gives_way_to_another) {
    assert_int_equal(read_page(open_beach(DIRECTIONS_SIGHT_LINES, 3), 1).style,
                     DIRECTIONS_SIGHT_LINES);
    assert_int_equal(read_page(open_beach(DIRECTIONS_SIGHT_LINES, 1), 1).style, DIRECTIONS_PACES);
    assert_int_equal(read_page(open_beach(DIRECTIONS_PACES, 0), 1).style, DIRECTIONS_CHART);
    SimRig *rig = open_beach(DIRECTIONS_PACES, 1);
    add_landmark(rig, "mast", 30, 20); // which of the two would the page mean?
    assert_int_equal(read_page(rig, 1).style, DIRECTIONS_CHART);
}

// By the compass and the count of paces alone, as a player would.
TEST(whoever_walks_the_paces_and_digs_strikes_the_chest) {
    SimRig *rig = open_beach(DIRECTIONS_PACES, 3);
    const PlayerSnapshot *player = snapshot_player(&rig->now);
    uint32_t points_seen = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        Directions page = read_page(rig, seed);
        const Prop *start = mark_prop(&rig->level, page.lines[0].mark);
        float yaw_rad = ((float)page.lines[0].point * 22.5f - 90) * RAD_PER_DEG;
        Vec2 foot_m = vec2_add_scaled(start->place.at_m, yaw_to_direction(yaw_rad), 1.6f);
        assert_int_equal(player->paced_from, 0);
        for (int tries = 0; tries < 3 && !sim_rig_walk_to(rig, foot_m.x, foot_m.y); tries++)
            continue;
        assert_int_equal(player->paced_from, page.lines[0].mark);

        rig->command = (Command){COMMAND_FULL_SPEED, 0, yaw_to_u16(yaw_rad), pitch_to_i16(-0.8f)};
        for (int i = 0; i < 600 && paces_from(start, player->at_m) < page.paces; i++)
            sim_rig_step(rig);
        rig->command.forward = 0;
        rig->command.buttons = BUTTON_DIG;
        assert_true(sim_rig_wait_for(rig, EVENT_CHEST_STRUCK, 3));
        points_seen |= 1u << page.lines[0].point;
    }
    assert_true(__builtin_popcount(points_seen) >= 4);
}

TEST(another_landmark_does_not_take_over_the_count_that_a_page_needs) {
    SimRig *rig = open_beach(DIRECTIONS_PACES, 1);
    add_landmark(rig, "cannon", 5, 6);
    add_landmark(rig, "cannon", 20, 4);
    read_page(rig, 1);
    sim_rig_walk_to(rig, 6.8f, 6);
    assert_int_equal(snapshot_player(&rig->now)->paced_from, 2);
    sim_rig_walk_to(rig, 11, 9);
    sim_rig_walk_to(rig, 6.8f, 6);
    assert_int_equal(snapshot_player(&rig->now)->paced_from, 1);
}

// Without straying more than three metres from the line.
static void assert_walkable(const Sim *sim, Vec2 from_m, Vec2 to_m) {
    static WalkMap map;
    map = *sim->walk_map;
    for (int spot = 0; spot < map.width * map.height; spot++) {
        Vec2 at_m = path_place(&map, spot);
        bool near = vec2_distance(segment_nearest((Segment){from_m, to_m}, at_m), at_m) < 3;
        map.spots[spot] &= near ? (uint8_t)~SPOT_REACHED : 0;
    }
    walk_map_flood(&map, sim->space, from_m, SPOT_LOCKS);
    assert_true(walk_map_spot(&map, to_m) & SPOT_REACHED);
}

// Reckoned afresh from the words, with the C library's trigonometry.
static void assert_true_of(const Sim *sim, const Directions *directions) {
    const Level *level = sim->level;
    Vec2 true_m = sim->world->things[directions->thing].at_m;
    assert_true(box2_contains(level->things.items[directions->thing].area_m, true_m));
    assert_true(space_can_dig(sim->space, level, true_m, true_m));
    if (directions->style == DIRECTIONS_CHART) {
        assert_float_equal(vec2_distance(directions->cross_m, true_m), 0, 1e-6f);
        return;
    }
    for (int i = 0; i < (directions->style == DIRECTIONS_PACES ? 1 : 2); i++) {
        SightLine line = directions->lines[i];
        const Prop *mark = mark_prop(level, line.mark);
        Vec2 way = {sinf((float)line.point * PI / 8), -cosf((float)line.point * PI / 8)};
        if (line.behind)
            way = vec2_normalize(
                vec2_sub(mark->place.at_m, mark_prop(level, line.behind)->place.at_m));
        Vec2 offset_m = vec2_sub(true_m, mark->place.at_m);
        assert_true(vec2_dot(offset_m, way) > 0 && fabsf(vec2_cross(offset_m, way)) < 0.2f);

        bool paced = directions->style == DIRECTIONS_PACES;
        float near_m = paced ? landmark_foot_m(mark) + 0.3f : vec2_length(mark->half_size_m) + 1.3f;
        assert_true(space_line_is_clear(sim->space, true_m,
                                        vec2_add_scaled(mark->place.at_m, way, near_m),
                                        paced ? BLOCKS_REACH : BLOCKS_SIGHT));
        if (paced) assert_walkable(sim, vec2_add_scaled(mark->place.at_m, way, near_m), true_m);
        if (paced)
            assert_int_equal(paces_from(mark, vec2_add_scaled(true_m, way, -DIG_AHEAD_M)),
                             directions->paces);
    }
}

static Box2 widened(const Level *level, Box2 area_m) {
    Box2 map_m = {{0, 0}, {(float)level->width, (float)level->height}};
    Box2 wide_m = box2_around(box2_centre(area_m), (Vec2){7, 7});
    return (Box2){box2_nearest(map_m, wide_m.min), box2_nearest(map_m, wide_m.max)};
}

static void try_every_style(SimRig *rig, int counts[DIRECTION_STYLE_COUNT]) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        uint32_t clued = 0;
        for (uint32_t i = 0; i < rig->level.things.count; i++) {
            Thing *thing = &rig->level.things.items[i];
            if (thing->kind == THING_CLUE) thing->directions = (uint8_t)(1 + seed % 3);
            clued += thing->clue_id != 0;
            // Half of the time, it may be anywhere in a wide area.
            if (seed == 3 && thing->clue_id) thing->area_m = widened(&rig->level, thing->area_m);
        }
        sim_rig_start(rig, seed);
        assert_int_equal(rig->sim->world->direction_count, clued);
        for (uint32_t i = 0; i < clued; i++) {
            assert_true_of(rig->sim, &rig->sim->world->directions[i]);
            counts[rig->sim->world->directions[i].style]++;
        }
    }
}

TEST(directions_are_true_on_every_beach_and_for_every_seed) {
    int counts[DIRECTION_STYLE_COUNT] = {0};
    for (int i = 0; i < 17; i++) {
        SimRig *rig = sim_rig_open(THEME_BEACH, 4, 4);
        const char *name = i == 0 ? test_source_path(&rig->arena, "tests/levels/cove.tmx")
                           : i < 5
                               ? arena_format(&rig->arena, "beach-%d", i)
                               : arena_format(&rig->arena, "beach-g1-%d-%d-5", i, 40 + 8 * (i % 4));
        Error error = {0};
        if (!level_open(&rig->arena, NULL, name, &rig->level, &error))
            fail_msg("%s", error.message);
        try_every_style(rig, counts);
    }
    print_message("paces %d, sight lines %d, charts %d\n", counts[DIRECTIONS_PACES],
                  counts[DIRECTIONS_SIGHT_LINES], counts[DIRECTIONS_CHART]);
    for (int style = DIRECTIONS_PACES; style < DIRECTION_STYLE_COUNT; style++)
        assert_true(counts[style] >= 20);
}

// A landmark that is moved, or given a namesake, would quietly turn the lesson into a chart.
TEST(the_story_teaches_paces_and_then_sight_lines_on_every_seed) {
    static const struct {
        const char *level;
        DirectionStyle style;
    } LESSONS[] = {{"beach-1", DIRECTIONS_PACES}, {"beach-2", DIRECTIONS_SIGHT_LINES}};
    for (size_t i = 0; i < COUNT_OF(LESSONS); i++) {
        SimRig *rig = sim_rig_open(THEME_BEACH, 4, 4);
        assert_true(level_open(&rig->arena, NULL, LESSONS[i].level, &rig->level, &(Error){0}));
        for (uint64_t seed = 1; seed <= 10; seed++) {
            sim_rig_start(rig, seed);
            const World *world = rig->sim->world;
            int count = 0;
            for (uint32_t d = 0; d < world->direction_count; d++)
                count += world->directions[d].style == LESSONS[i].style;
            assert_true(count > 0);
        }
    }
}

// From taking the page to baring the chest. With no directions, the page gives only the area.
static float mean_hunt_s(DirectionStyle style, Skill skill) {
    enum { SEEDS = 16 };
    SimRig *rig = open_beach(style, 3);
    int32_t ticks = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        sim_rig_start(rig, seed);
        sim_rig_play(rig, skill, 400);
        assert_int_equal(rig->now.outcome, OUTCOME_WON);
        ticks +=
            sim_rig_last(rig, EVENT_CHEST_STRUCK).tick - sim_rig_last(rig, EVENT_CLUE_FOUND).tick;
    }
    return (float)ticks * TICK_S / SEEDS;
}

TEST(bots_that_read_are_far_quicker_than_those_that_sweep) {
    const Skill skills[] = {SKILL_EXPERT, SKILL_CASUAL};
    for (size_t i = 0; i < COUNT_OF(skills); i++) {
        float sweeping_s = mean_hunt_s(DIRECTIONS_NONE, skills[i]);
        for (int style = DIRECTIONS_PACES; style < DIRECTION_STYLE_COUNT; style++) {
            float reading_s = mean_hunt_s(style, skills[i]);
            print_message("skill %d, style %d: %.1f s, against %.1f s\n", skills[i], style,
                          reading_s, sweeping_s);
            assert_true(2 * reading_s < sweeping_s);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_are_known_only_once_the_page_is_held),
        cmocka_unit_test(a_style_that_cannot_be_had_gives_way_to_another),
        cmocka_unit_test(whoever_walks_the_paces_and_digs_strikes_the_chest),
        cmocka_unit_test(another_landmark_does_not_take_over_the_count_that_a_page_needs),
        cmocka_unit_test(directions_are_true_on_every_beach_and_for_every_seed),
        cmocka_unit_test(the_story_teaches_paces_and_then_sight_lines_on_every_seed),
        cmocka_unit_test(bots_that_read_are_far_quicker_than_those_that_sweep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
