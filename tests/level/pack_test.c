#include "base/rng.h"
#include "level/pack.h"
#include "sim/sim.h"
#include "support/drawn_map.h"

// A little of everything that a level can hold.
static Level sample(void) {
    return drawn_map_import((DrawnMap){
        "~::::R\n~==:::\n~:::::\n",
        AREA(1, "room", 3, 0, 3, 2, WITH("name", Cave) WITH("ceilingHeight", 3)) POINT(
            2, "lamp", 4.5, 2.5, WITH("text", Hush)) LINE(3, "fence", 1, 2, "0,0 1,0.5", "")
            POINT(4, "door", 3.5, 1.5, WITH("lock", 2) WITH("angle", 30) WITH("width", 1.5))
                AREA(5, "buried", 3, 1, 2, 2, WITH("contains", key) WITH("lock", 2) WITH("clue", 6))
                    POINT(6, "clue", 2.5, 0.5, WITH("text", Dig here) WITH("sketch", anchor))
                        POINT(7, "event", 2, 1,
                              WITH("action", ghost) WITH("sound", bell) WITH("ghost", thief))
                            POINT(8, "treasure", 1.5, 0.5, "") POINT(9, "captain", 5.5, 2.5, ""),
        WITH("theme", beach) WITH("title", The cove) WITH("lurkers", 2)
            WITH("ghostModel", captain)});
}

static Writer packed(const Level *level) {
    Writer writer = {files_arena()};
    level_pack(level, &writer);
    return writer;
}

static bool unpack(Arena *arena, Writer file, Level *level, Error *error) {
    return level_unpack(arena, &(Reader){"cove.ovl", writer_bytes(&file), .error = error}, level);
}

static void assert_refused(const Level *level, const char *cause) {
    Error unpacking = {0}, validating = {0};
    assert_false(unpack(files_arena(), packed(level), &(Level){0}, &unpacking));
    assert_mentions(unpacking.message, "cove.ovl: byte ");
    assert_mentions(unpacking.message, cause);
    assert_false(level_validate(level, "cove.tmx", &validating));
    assert_mentions(validating.message, cause);
}

TEST(a_level_comes_back_as_it_was_packed) {
    Level level = sample(), copy;
    Writer first = packed(&level);
    assert_true(unpack(files_arena(), first, &copy, &(Error){0}));
    assert_string_equal(copy.title, "The cove");
    assert_memory_equal(copy.cells, level.cells, 18 * sizeof(Cell));
    assert_string_equal(copy.rooms.items[1].name, "Cave");
    assert_true(prop_with_id(&copy, 2).light.radius_m == prop_with_id(&level, 2).light.radius_m);
    assert_true(copy.walls.items[0].line_m.b.y == 2.5f);
    assert_true(thing_with_id(&copy, 5).buried && thing_with_id(&copy, 5).clue_id == 6);
    assert_string_equal(thing_with_id(&copy, 6).text, "Dig here");
    assert_string_equal(copy.events.items[0].sound, "bell");
    assert_true(copy.ghost_shares[GHOST_LURKER] == 2 && copy.cat &&
                copy.events.items[0].ghost_kind == GHOST_THIEF);
    assert_string_equal(copy.ghost_models[COMMON_GHOST_KIND], "captain");
    Writer second = packed(&copy);
    assert_int_equal(second.size, first.size);
    assert_memory_equal(second.data, first.data, first.size);
}

TEST(a_level_from_another_release_says_so) {
    Level level = sample();
    Writer file = packed(&level);
    file.data[4] = 99;
    Error error = {0};
    assert_false(unpack(files_arena(), file, &level, &error));
    assert_mentions(error.message, "this level is in format 99");
}

TEST(a_level_that_is_cut_short_anywhere_is_refused) {
    Level level = sample();
    for (Writer file = packed(&level); file.size-- > 0;) {
        Error error = {0};
        Arena arena = {0};
        assert_false(unpack(&arena, file, &level, &error));
        assert_mentions(error.message, "the file ends inside");
        arena_free(&arena);
    }
}

TEST(unpacking_and_validating_refuse_the_same_faults) {
    Level level = sample();
    level.cells[7].room = 2;
    assert_refused(&level, "cell 7: its room is 2, and must be from 0 to 1");
    level = sample();
    level.things.items[1].lock = 0;
    assert_refused(&level, "object 5: its lock is 0");
    level = sample();
    level.props.items[0].model = "../../etc/passwd";
    assert_refused(&level, "object 2: its model's name may hold only letters");
    level = sample();
    level.things.count--;
    assert_refused(&level, "needs an object of class 'exit'");
    level = sample();
    level.ghost_count = -1;
    assert_refused(&level, "the number of ghosts");
    level = sample();
    level.ghost_shares[GHOST_BRUTE] = 2;
    assert_refused(&level, "its ghosts of special kinds are more than its 3 ghosts");
    level = sample();
    level.events.items[0].ghost_kind = GHOST_MATE;
    assert_refused(&level, "object 7: an event cannot raise a boss");
    level.events.items[0].ghost_kind = 255;
    assert_refused(&level, "object 7: its kind of ghost is 255");
}

TEST(whatever_damaged_level_is_accepted_can_be_played) {
    Level original = sample();
    Rng rng = {5};
    Sim *sim = sim_create(files_arena());
    Events *events = ARENA_NEW(files_arena(), Events, 1);
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
        Writer file = packed(&original);
        uint32_t at = rng_below(&rng, (uint32_t)file.size);
        file.data[at] = (uint8_t)rng_next(&rng);
        Level level;
        Arena arena = {0};
        if (unpack(&arena, file, &level, &(Error){0})) {
            accepted++;
            sim_start(sim, &level, (SimOptions){.seed = 1});
            for (int tick = 0; tick < 2 * TICKS_PER_S; tick++)
                sim_step(sim, &(Command){COMMAND_FULL_SPEED, .buttons = BUTTON_DIG}, events);
        }
        arena_free(&arena);
    }
    assert_in_range(accepted, 50, 350);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_comes_back_as_it_was_packed),
        cmocka_unit_test(a_level_from_another_release_says_so),
        cmocka_unit_test(a_level_that_is_cut_short_anywhere_is_refused),
        cmocka_unit_test(unpacking_and_validating_refuse_the_same_faults),
        cmocka_unit_test(whatever_damaged_level_is_accepted_can_be_played),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
