// A level's signals and parts: from Tiled, and through the packed form.
#include "base/rng.h"
#include "base/trig.h"
#include "level/level_file.h"
#include "level/pack.h"
#include "sim/sim.h"
#include "support/drawn_map.h"

#define TWO_ROOMS                                                                                  \
    "##########\n"                                                                                 \
    "#....#...#\n"                                                                                 \
    "#........#\n"                                                                                 \
    "#....#...#\n"                                                                                 \
    "#....#...#\n"                                                                                 \
    "##########\n"
#define LEVER(id, signal) POINT(id, "prop", 2, 4, WITH("kind", lever) WITH("sends", signal))
#define DOOR(id, signal) POINT(id, "door", 5.5, 2.5, WITH("when", signal))
#define GATE(id, inputs, signal, ...)                                                              \
    POINT(id, "gate", 3, 1.2, WITH_TEXT("inputs", inputs) WITH("sends", signal) __VA_ARGS__)

static Level imported(const char *objects) {
    return drawn_map_import((DrawnMap){TWO_ROOMS, objects});
}

static void assert_fails(const char *objects, const char *cause) {
    assert_mentions(drawn_map_try((DrawnMap){TWO_ROOMS, objects}).error.message, cause);
}

TEST(a_door_that_waits_for_a_lever_is_a_barrier_in_its_doorway) {
    Level level = imported(LEVER(1, Big Door) DOOR(2, big_door));
    Part lever = part_with_id(&level, 1), door = part_with_id(&level, 2);
    assert_int_equal(level.signals.count, 1);
    assert_true(lever.kind == PART_SWITCH && lever.mode == SWITCH_TOGGLE);
    assert_true(door.kind == PART_BARRIER && door.when == lever.sends && door.blocks_sight);
    assert_true(door.place.at_m.x == 5.5f && door.half_size_m.x == 0.5f);
    assert_null(level_find_thing(&level, THING_DOOR));
}

TEST(a_misspelt_signal_is_named_at_both_ends_with_the_nearest) {
    Imported map = drawn_map_try((DrawnMap){TWO_ROOMS, LEVER(1, cellar) DOOR(2, celar)});
    assert_int_equal(map.warnings.count, 2);
    assert_mentions(
        map.warnings.items[0],
        "object 1 (prop): nothing waits for the signal 'cellar'; the nearest is 'celar'");
    assert_mentions(map.warnings.items[1],
                    "object 2 (door): nothing sends the signal 'celar'; the nearest is 'cellar'");
}

TEST(a_beacon_must_point_to_something_buried_and_a_surge_must_be_called) {
    Imported map = drawn_map_try((DrawnMap){TWO_ROOMS, POINT(1, "item", 2, 2, "")
                                                           POINT(2, "beacon", 3, 3, WITH("to", 1))
                                                               POINT(3, "surge", 3, 2, "")});
    assert_int_equal(map.warnings.count, 2);
    assert_mentions(map.warnings.items[0], "object 1, which is not a 'buried'");
    assert_mentions(map.warnings.items[1], "object 3 (surge): it has no 'when'");
}

TEST(a_switch_in_a_sequence_can_be_worked_again_unless_the_maker_says_otherwise) {
    Level level = imported(LEVER(1, a) POINT(2, "prop", 3, 4, WITH("sends", b) WITH("mode", once))
                               GATE(3, "a, b, a", c, WITH("mode", order)) DOOR(4, c));
    assert_true(part_with_id(&level, 1).mode == SWITCH_PULSE &&
                part_with_id(&level, 1).duration_s > 0);
    assert_int_equal(part_with_id(&level, 2).mode, SWITCH_ONCE);
}

TEST(lamps_follow_their_room_which_follows_the_map) {
    Level level = drawn_map_import((DrawnMap){
        TWO_ROOMS,
        AREA(1, "room", 6, 1, 3, 4, WITH("lit", true)) POINT(2, "lamp", 2, 2, "")
            POINT(3, "lamp", 3, 2, WITH("lit", true)) POINT(4, "lamp", 8.8, 3, WITH("kind", sconce))
                POINT(5, "lamp", 3, 3, WITH("kind", none)),
        WITH("lit", false)});
    assert_true(prop_with_id(&level, 2).dead);
    assert_false(prop_with_id(&level, 3).dead || prop_with_id(&level, 4).dead);
    assert_false(prop_with_id(&level, 5).dead); // nobody could find it to light it
}

TEST(a_mover_faces_by_its_long_side_and_slides_its_own_length_unless_told) {
    Level level = imported(LEVER(1, a) AREA(2, "mover", 1, 1, 1, 2, WITH("when", a)));
    Part mover = part_with_id(&level, 2);
    assert_near(mover.place.yaw_rad, 0);
    assert_true(mover.half_size_m.x == 1 && mover.half_size_m.y == 0.5f);
    assert_near(mover.to_m.x, 1.5f);
    assert_near(mover.to_m.y, 4);
}

TEST(gates_are_put_after_those_that_send_to_them) {
    Level level = imported(GATE(1, "c", d, "") GATE(2, "b", c, "") GATE(3, "a", b, "") LEVER(4, a)
                               DOOR(5, d));
    for (uint32_t i = 0; i < 3; i++) assert_int_equal(level.parts.items[2 + i].id, 3 - i);
}

TEST(a_circle_of_gates_is_refused_by_naming_one_that_is_in_it) {
    assert_fails(GATE(1, "b", after, "") GATE(2, "b", b, ""),
                 "object 2 (gate): its signal 'b' comes back to it");
    assert_fails(GATE(1, "a", b, "") GATE(2, "b", a, ""), "gates may not form a circle");
}

TEST(what_makes_no_sense_is_refused_with_its_cause) {
    assert_fails(POINT(1, "gate", 2, 2, ""), "object 1 (gate): it needs 'inputs'");
    assert_fails(GATE(1, "a,b,c,d,e,f,g,h,i", j, ""), "more than the limit of 8 inputs");
    assert_fails(POINT(1, "item", 2, 2, WITH_TEXT("when", "a, b")), "a 'gate' combines several");
    assert_fails(POINT(1, "item", 2, 2, WITH("given", true)), "it needs a 'when'");
    assert_fails(POINT(1, "item", 2, 2, WITH("when", a) WITH("hidden", true)), "cannot both");
    assert_fails(POINT(1, "door", 5.5, 2.5, WITH("when", a) WITH("lock", 1)), "not by both");
    assert_fails(POINT(1, "event", 2, 2, WITH("trigger", signal)), "needs a signal's name");
    assert_fails(AREA(1, "mover", 1, 1, 1, 4, WITH("when", a)), "it would slide off the map");
    assert_fails(POINT(1, "plate", 20, 2, ""), "object 1: it is at (20, 2), outside the map");
}

TEST(a_level_past_a_limit_is_refused) {
    assert_fails(repeated(LEVER(0, a), LEVEL_MAX_PARTS + 1), "the limit of 256 parts of logic");
    assert_fails(repeated(POINT(0, "beam", 2, 2, ""), LEVEL_MAX_BEAMS + 1),
                 "number of beams is 17");
    const char *items = "";
    for (int i = 0; i <= LEVEL_MAX_SIGNALS; i++)
        items = arena_format(files_arena(), "%s" POINT(0, "item", 2, 2, WITH_TEXT("when", "s%d")),
                             items, i);
    assert_fails(items, "the limit of 255 signals");
}

static Level sampler(void) {
    Level level;
    assert_true(level_load(files_arena(), NULL,
                           test_source_path(files_arena(), "tests/samples/logic.tmx"), &level,
                           &(Error){0}));
    return level;
}

static Writer packed(const Level *level) {
    Writer writer = {files_arena()};
    level_pack(level, &writer);
    return writer;
}

static bool unpack(Arena *arena, Writer file, Level *level, Error *error) {
    return level_unpack(arena, &(Reader){"a.ovl", writer_bytes(&file), .error = error}, level);
}

TEST(a_level_with_logic_packs_in_format_3_and_comes_back_the_same) {
    Level level = sampler(), copy;
    Writer first = packed(&level);
    assert_int_equal(first.data[4], 3);
    assert_true(unpack(files_arena(), first, &copy, &(Error){0}));
    Writer second = packed(&copy);
    assert_int_equal(second.size, first.size);
    assert_memory_equal(second.data, first.data, first.size);
}

static Part *to_spoil(Level *level, uint32_t id) {
    *level = sampler();
    Part *part = level->parts.items;
    while (part->id != id) part++;
    return part;
}

static void assert_refused(const Level *level, const char *cause) {
    Error error = {0};
    assert_false(unpack(files_arena(), packed(level), &(Level){0}, &error));
    assert_mentions(error.message, cause);
}

TEST(unpacking_refuses_logic_that_could_not_be_run) {
    Level level;
    to_spoil(&level, 4)->subject = 99;
    assert_refused(&level, "object 4: it speaks for number 99");
    to_spoil(&level, 21)->when = 200;
    assert_refused(&level, "object 21: its 'when' is 200");
    to_spoil(&level, 19)->count = 0;
    assert_refused(&level, "object 19: its steps is 0");
    to_spoil(&level, 25)->mode = GHOST_CAPTAIN;
    assert_refused(&level, "a boss cannot be one of the crew");
    Part *any = to_spoil(&level, 11);
    any->inputs[0] = part_with_id(&level, 10).sends;
    assert_refused(&level, "a gate must come before the gates that it sends to");
}

TEST(whatever_damaged_logic_is_accepted_can_be_played) {
    enum { LOGIC_BYTES = 2000 }; // it comes last
    Level original = sampler();
    Rng rng = {9};
    Sim *sim = sim_create(files_arena());
    Events *events = ARENA_NEW(files_arena(), Events, 1);
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
        Writer file = packed(&original);
        size_t at = file.size - 1 - rng_below(&rng, LOGIC_BYTES);
        file.data[at] = (uint8_t)rng_below(&rng, round % 2 ? 256 : PART_KIND_COUNT);
        Level level;
        Arena arena = {0};
        if (unpack(&arena, file, &level, &(Error){0})) {
            accepted++;
            sim_start(sim, &level, (SimOptions){.seed = 1});
            for (int tick = 0; tick < 2 * TICKS_PER_S; tick++) {
                Command command = {COMMAND_FULL_SPEED, .yaw_u16 = (uint16_t)(100 * tick),
                                   .buttons = tick % 2 ? BUTTON_USE | BUTTON_BEAM : BUTTON_BEAM};
                sim_step(sim, &command, events);
            }
        }
        arena_free(&arena);
    }
    assert_in_range(accepted, 50, 350);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_that_waits_for_a_lever_is_a_barrier_in_its_doorway),
        cmocka_unit_test(a_misspelt_signal_is_named_at_both_ends_with_the_nearest),
        cmocka_unit_test(
            a_switch_in_a_sequence_can_be_worked_again_unless_the_maker_says_otherwise),
        cmocka_unit_test(a_beacon_must_point_to_something_buried_and_a_surge_must_be_called),
        cmocka_unit_test(lamps_follow_their_room_which_follows_the_map),
        cmocka_unit_test(a_mover_faces_by_its_long_side_and_slides_its_own_length_unless_told),
        cmocka_unit_test(gates_are_put_after_those_that_send_to_them),
        cmocka_unit_test(a_circle_of_gates_is_refused_by_naming_one_that_is_in_it),
        cmocka_unit_test(what_makes_no_sense_is_refused_with_its_cause),
        cmocka_unit_test(a_level_past_a_limit_is_refused),
        cmocka_unit_test(a_level_with_logic_packs_in_format_3_and_comes_back_the_same),
        cmocka_unit_test(unpacking_refuses_logic_that_could_not_be_run),
        cmocka_unit_test(whatever_damaged_logic_is_accepted_can_be_played),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
