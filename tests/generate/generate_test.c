#include <string.h>

#include "check/check.h"
#include "generate/generate.h"
#include "generate/menace.h"
#include "level/import/import.h"
#include "level/pack.h"
#include "support/files.h"
#include "support/test.h"

static Level generated(Arena *arena, GenerateDesc desc) {
    Level level;
    Error error = {0};
    if (!generate_level(arena, &desc, &level, &error)) fail_msg("%s", error.message);
    return level;
}

static Bytes packed(Arena *arena, const Level *level) {
    Writer writer = {arena};
    level_pack(level, &writer);
    return writer_bytes(&writer);
}

static uint64_t hash_of(Bytes bytes) {
    uint64_t hash = 0xCBF29CE484222325u;
    for (size_t i = 0; i < bytes.size; i++) hash = (hash ^ bytes.data[i]) * 0x100000001B3u;
    return hash;
}

static int count_things(const Level *level, ThingKind kind) {
    int count = 0;
    for (uint32_t i = 0; i < level->things.count; i++) count += level->things.items[i].kind == kind;
    return count;
}

static int count_finds(const Level *level, bool required) {
    int count = 0;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        count += (thing->kind == THING_ITEM || thing->kind == THING_TREASURE) &&
                 thing->required == required;
    }
    return count;
}

// A shared name must mean one level for ever. To change one, add a version.
TEST(a_name_gives_the_map_that_it_always_has) {
    static const struct {
        const char *name;
        uint64_t hash;
    } PINNED[] = {
        {"library-g1-1-56-5", 0x67A204F500146774u},
        {"library-g1-2-24-1", 0x359C9656A82C9353u},
        {"library-g1-18446744073709551615-90-20", 0x0687A60B734E837Du},
        {"beach-g1-1-64-5", 0x4C1959C35809E496u},
        {"beach-g1-2-24-1", 0x0F31B04771351650u},
        {"beach-g1-18446744073709551615-90-20", 0xDB97D7B95CDCB950u},
        {"library-g2-1-56-5", 0x451E756196FB22B5u},
        {"library-g2-2-24-1", 0x82E5F52686680A41u},
        {"library-g2-18446744073709551615-90-20", 0x41B52F5BD9E5FF02u},
        {"beach-g2-1-64-5", 0xF45DFB1D18F2CE74u},
        {"beach-g2-2-24-1", 0x9ED4AD9A9EE545B8u},
        {"beach-g2-18446744073709551615-90-20", 0x166D55891E5BF9F9u},
    };
    Arena arena = {0};
    int changed = 0;
    for (size_t i = 0; i < COUNT_OF(PINNED); i++) {
        GenerateDesc desc;
        GeneratedMap map;
        assert_true(generate_parse_name(PINNED[i].name, &desc, &(Error){0}));
        assert_true(generate_map(&arena, &desc, &map, &(Error){0}));
        if (hash_of(map.tmx) == PINNED[i].hash) continue;
        print_error("%s is now 0x%016llX\n", PINNED[i].name, (unsigned long long)hash_of(map.tmx));
        changed++;
    }
    assert_int_equal(changed, 0);
    arena_free(&arena);
}

TEST(the_written_map_loads_without_a_warning_as_the_very_same_level) {
    for (int i = 0; i < 12; i++) {
        Arena arena = {0};
        GenerateDesc desc = {(uint8_t)(i % THEME_COUNT), (uint64_t)i, 24 + 5 * i, 1 + i * 3 / 2};
        GeneratedMap map;
        Error error = {0};
        assert_true(generate_map(&arena, &desc, &map, &error));
        TiledMap read;
        Level loaded, direct = generated(&arena, desc);
        Warnings warnings = {0};
        assert_true(
            tiled_load(&arena, NULL, files_write_bytes("generated.tmx", map.tmx), &read, &error));
        assert_true(level_import(&arena, &read, &loaded, &warnings, &error));
        if (warnings.count > 0) fail_msg("%s", warnings.items[0]);
        Bytes expected = packed(&arena, &direct), got = packed(&arena, &loaded);
        assert_int_equal(got.size, expected.size);
        assert_memory_equal(got.data, expected.data, got.size);
        arena_free(&arena);
    }
}

TEST(each_seed_gives_a_level_of_its_own) {
    Arena arena = {0};
    uint64_t hashes[8];
    for (size_t i = 0; i < COUNT_OF(hashes); i++) {
        // They differ only in the high bits.
        Level level = generated(&arena, (GenerateDesc){i % 2, (uint64_t)(i / 2) << 60, 32});
        hashes[i] = hash_of(packed(&arena, &level));
        for (size_t j = 0; j < i; j++) assert_true(hashes[i] != hashes[j]);
    }
    arena_free(&arena);
}

// A gate, a socket or a sensor that something waits for.
static int count_puzzles(const Level *level) {
    int count = 0;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        PartKind kind = level->parts.items[i].kind;
        count += kind == PART_GATE || kind == PART_SOCKET || kind == PART_SENSOR;
    }
    return count;
}

static void expect_a_whole_level(GenerateDesc desc) {
    Arena arena = {0};
    Level level = generated(&arena, desc);
    assert_int_equal(level.theme, desc.theme);
    assert_int_equal(level.width, desc.side);
    assert_int_equal(level.height, desc.side);
    assert_in_range(count_finds(&level, true), 7, 20);
    assert_in_range(count_finds(&level, false), 2, 10);
    assert_in_range(count_things(&level, THING_CLUE), 1, 6);
    assert_in_range(count_things(&level, THING_KEY), 0, LOCK_COUNT);
    assert_in_range(level.events.count, 3, 16);
    assert_in_range(count_puzzles(&level), 1, 3);
    int stashed = 0, dead = 0;
    for (uint32_t i = 0; i < level.things.count; i++) stashed += level.things.items[i].stashed;
    for (uint32_t i = 0; i < level.props.count; i++) dead += level.props.items[i].dead;
    assert_true(stashed > 0 && dead > 0);
    arena_free(&arena);
}

TEST(the_second_version_keeps_the_layout_of_the_first) {
    Arena arena = {0};
    Level first = generated(&arena, (GenerateDesc){THEME_LIBRARY, 1, .version = 1});
    Level second = generated(&arena, (GenerateDesc){THEME_LIBRARY, 1});
    assert_int_equal(first.parts.count, 0);
    for (int i = 0; i < first.width * first.height; i++)
        assert_int_equal(first.cells[i].kind, second.cells[i].kind);
    arena_free(&arena);
}

TEST(every_size_has_finds_stashes_dead_lamps_and_a_puzzle) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        for (int side = GENERATE_MIN_SIDE; side <= 50; side += 2)
            expect_a_whole_level((GenerateDesc){theme, 7, side, 1 + side % GENERATE_MAX_MENACE});
        expect_a_whole_level((GenerateDesc){theme, 7, LEVEL_MAX_SIDE, GENERATE_MAX_MENACE});
    }
}

TEST(a_draft_that_fails_is_followed_by_another) {
    int redrawn = 0;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        Arena arena = {0};
        GeneratedMap map;
        GenerateDesc cramped = {THEME_BEACH, seed, GENERATE_MIN_SIDE};
        assert_true(generate_map(&arena, &cramped, &map, &(Error){0}));
        assert_int_equal(level_check(&arena, &map.level).count, 0);
        redrawn += map.attempts > 1;
        arena_free(&arena);
    }
    assert_true(redrawn > 0);
}

TEST(every_key_is_needed) {
    for (int i = 0; i < 6; i++) {
        Arena arena = {0};
        Level level = generated(&arena, (GenerateDesc){i % THEME_COUNT, (uint64_t)i, 0, 10});
        assert_in_range(count_things(&level, THING_KEY), 2, LOCK_COUNT);
        for (uint32_t k = 0; k < level.things.count; k++) {
            Thing *key = &level.things.items[k];
            if (key->kind != THING_KEY) continue;
            key->kind = THING_BATTERY;
            Problems problems = level_check(&arena, &level);
            key->kind = THING_KEY;
            bool required_is_shut_in = false;
            for (uint32_t p = 0; p < problems.count; p++)
                for (uint32_t t = 0; t < level.things.count; t++)
                    required_is_shut_in |= level.things.items[t].id == problems.items[p].object &&
                                           level.things.items[t].required;
            assert_true(required_is_shut_in);
        }
        arena_free(&arena);
    }
}

// Rooms have names and passages have none. With no loop there is one passage fewer than rooms.
TEST(a_library_has_loops_and_rooms_of_many_kinds) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Arena arena = {0};
        Level level = generated(&arena, (GenerateDesc){THEME_LIBRARY, seed});
        int rooms = 0, passages = 0, kinds = 0;
        for (uint32_t i = 1; i < level.rooms.count; i++) {
            const char *name = level.rooms.items[i].name;
            bool is_new = name[0] != '\0';
            for (uint32_t j = 1; j < i; j++) is_new &= strcmp(level.rooms.items[j].name, name) != 0;
            rooms += name[0] != '\0';
            passages += name[0] == '\0';
            kinds += is_new;
        }
        assert_true(passages >= rooms);
        assert_true(kinds >= 7);
        arena_free(&arena);
    }
}

TEST(more_menace_is_never_easier) {
    Menace gentle = menace_of(1), before = gentle;
    assert_int_equal(gentle.ghost_shares[GHOST_THIEF] + gentle.ghost_shares[GHOST_LURKER] +
                         gentle.ghost_shares[GHOST_BRUTE] + gentle.locks,
                     0);
    for (int level = 2; level <= GENERATE_MAX_MENACE; level++) {
        Menace now = menace_of(level);
        assert_true(now.ghosts >= before.ghosts &&
                    now.ghost_shares[GHOST_THIEF] >= before.ghost_shares[GHOST_THIEF] &&
                    now.ghost_shares[GHOST_LURKER] >= before.ghost_shares[GHOST_LURKER] &&
                    now.ghost_shares[GHOST_BRUTE] >= before.ghost_shares[GHOST_BRUTE] &&
                    now.locks >= before.locks && now.darkness >= before.darkness);
        assert_true(now.time_share < before.time_share);
        assert_true(now.ghost_shares[GHOST_THIEF] + now.ghost_shares[GHOST_LURKER] +
                        now.ghost_shares[GHOST_BRUTE] <
                    now.ghosts);
        before = now;
    }
}

TEST(menace_reaches_the_level) {
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        Arena arena = {0};
        Level gentle = generated(&arena, (GenerateDesc){theme, 3, .menace = 1});
        Level grim = generated(&arena, (GenerateDesc){theme, 3, .menace = GENERATE_MAX_MENACE});
        assert_true(grim.ghost_count > gentle.ghost_count && grim.ambient < gentle.ambient);
        assert_int_equal(level_ghost_count(&gentle, GHOST_DECKHAND), gentle.ghost_count);
        assert_int_equal(level_ghost_count(&grim, GHOST_DECKHAND), 2);
        assert_true(grim.storm);
        assert_int_equal(count_things(&gentle, THING_KEY), 0);
        assert_true(count_things(&grim, THING_KEY) > 0);
        arena_free(&arena);
    }
}

TEST(a_name_gives_back_its_description_and_opens_as_its_level) {
    Arena arena = {0};
    GenerateDesc desc = {THEME_BEACH, UINT64_MAX, 30, 12}, parsed;
    const char *name = generate_name(&arena, &desc);
    assert_true(generate_parse_name(name, &parsed, &(Error){0}));
    assert_true(parsed.theme == THEME_BEACH && parsed.seed == UINT64_MAX && parsed.side == 30 &&
                parsed.menace == 12);
    Level opened, direct = generated(&arena, desc);
    assert_true(level_open(&arena, NULL, name, &opened, &(Error){0}));
    assert_true(hash_of(packed(&arena, &opened)) == hash_of(packed(&arena, &direct)));
    assert_true(level_open(&arena, NULL, "library-1", &opened, &(Error){0}));
    assert_int_equal(opened.theme, THEME_LIBRARY);
    arena_free(&arena);
}

TEST(a_bad_name_gets_a_message_that_says_why) {
    static const char *const CASES[][2] = {
        {"beach-g999-1-64-5", "version 999 of the generator"},
        {"beach-g1", "THEME-g2-SEED-SIZE-MENACE"},
        {"beach-g1-1-64", "THEME-g2-SEED-SIZE-MENACE"},
        {"beach-g1-1-64-5-", "THEME-g2-SEED-SIZE-MENACE"},
        {"beach-g1--1-64-5", "THEME-g2-SEED-SIZE-MENACE"},
        {"beach-g1-18446744073709551616-64-5", "THEME-g2-SEED-SIZE-MENACE"},
        {"library-g1-1-23-5", "24 to 256 tiles a side, not 23"},
        {"library-g1-1-257-5", "24 to 256 tiles a side, not 257"},
        {"library-g1-1-56-21", "menace is from 1 to 20, not 21"},
        {"library-g1-1-56-5.tmx", "No such file"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Arena arena = {0};
        Level level;
        Error error = {0};
        assert_false(level_open(&arena, NULL, CASES[i][0], &level, &error));
        assert_mentions(error.message, CASES[i][1]);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_gives_the_map_that_it_always_has),
        cmocka_unit_test(the_written_map_loads_without_a_warning_as_the_very_same_level),
        cmocka_unit_test(the_second_version_keeps_the_layout_of_the_first),
        cmocka_unit_test(each_seed_gives_a_level_of_its_own),
        cmocka_unit_test(every_size_has_finds_stashes_dead_lamps_and_a_puzzle),
        cmocka_unit_test(a_draft_that_fails_is_followed_by_another),
        cmocka_unit_test(every_key_is_needed),
        cmocka_unit_test(a_library_has_loops_and_rooms_of_many_kinds),
        cmocka_unit_test(more_menace_is_never_easier),
        cmocka_unit_test(menace_reaches_the_level),
        cmocka_unit_test(a_name_gives_back_its_description_and_opens_as_its_level),
        cmocka_unit_test(a_bad_name_gets_a_message_that_says_why),
    };
    return cmocka_run_group_tests(tests, files_set_up, files_tear_down);
}
