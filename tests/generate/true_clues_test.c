// Reads each page of a generated beach as a player would, and goes where it says.
#include <string.h>

#include "base/trig.h"
#include "generate/generate.h"
#include "scene/lighting/lighting.h"
#include "support/test.h"

typedef enum { INSIDE, BEFORE, TOWARD_THE_MOON, AWAY_FROM_THE_MOON } Way;

static const struct {
    const char *landmark, *named_as, *directions;
    Way way;
    float within_m; // of the landmark's middle
} READINGS[] = {
    {"wreck", "A ship", "stand amidships", INSIDE, 2},
    {"arch_rock", "rocky arch", "Stand underneath", INSIDE, 2},
    {"whale_bones", "The whale", "Step inside", INSIDE, 2},
    {"skull_rock", "head of stone", "before its grinning teeth", BEFORE, 6},
    {"cannon", "the gun", "before its muzzle", BEFORE, 5},
    {"twin_palms", "Two palms", "shadow", AWAY_FROM_THE_MOON, 4.5f},
    {"anchor", "An anchor", "shadow", AWAY_FROM_THE_MOON, 4.5f},
    {"campfire", "camp fire", "face the moon", TOWARD_THE_MOON, 4.5f},
    {"mast", "a mast", "toward the moon", TOWARD_THE_MOON, 4.5f},
};

static const Prop *the_only(const Level *level, const char *model) {
    const Prop *found = NULL;
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        bool has_a_mast = strcmp(model, "mast") == 0 && strcmp(prop->model, "wreck") == 0;
        if (strcmp(prop->model, model) != 0 && !has_a_mast) continue;
        assert_null(found);
        found = prop;
    }
    assert_non_null(found);
    return found;
}

// Gives which reading it was.
static size_t expect_true(const Level *level, const Thing *page, const Thing *buried) {
    size_t r = 0;
    while (r + 1 < COUNT_OF(READINGS) && !strstr(page->text, READINGS[r].named_as)) r++;
    assert_non_null(strstr(page->text, READINGS[r].named_as));
    assert_non_null(strstr(page->text, READINGS[r].directions));
    assert_string_equal(page->sketch, READINGS[r].landmark);

    Placement landmark = the_only(level, READINGS[r].landmark)->place;
    Vec2 moonward = vec2_normalize(vec3_to_map(TOWARD_MOON));
    Vec2 way = READINGS[r].way == BEFORE            ? yaw_to_direction(landmark.yaw_rad)
               : READINGS[r].way == TOWARD_THE_MOON ? moonward
                                                    : vec2_scale(moonward, -1);
    Box2 area_m = buried->area_m;
    for (int corner = 0; corner < 4; corner++) {
        Vec2 at_m = {corner & 1 ? area_m.min.x : area_m.max.x,
                     corner & 2 ? area_m.min.y : area_m.max.y};
        Vec2 from_m = vec2_sub(at_m, landmark.at_m);
        assert_true(vec2_length(from_m) <= READINGS[r].within_m);
        assert_true(READINGS[r].way == INSIDE || vec2_dot(from_m, way) > 0.3f);
    }
    Vec2 to_middle = vec2_normalize(vec2_sub(box2_centre(area_m), landmark.at_m));
    assert_true(READINGS[r].way == INSIDE || vec2_dot(to_middle, way) > 0.98f);
    return r;
}

TEST(each_page_names_a_landmark_that_has_no_twin_and_says_truly_where_to_dig) {
    int times_read[COUNT_OF(READINGS)] = {0};
    for (int seed = 1; seed <= 36; seed++) {
        Arena arena = {0};
        Level level;
        GenerateDesc desc = {THEME_BEACH, (uint64_t)seed, seed % 3 ? 0 : 21 + seed * 2,
                             1 + seed % 20};
        assert_true(generate_level(&arena, &desc, &level, &(Error){0}));
        const Thing *things = level.things.items;
        for (uint32_t i = 0; i < level.things.count; i++) {
            // The detector hears treasure only from close by, so it needs a page.
            assert_true(things[i].kind != THING_TREASURE || things[i].clue_id != 0);
            int leads = 0;
            for (uint32_t j = 0; j < level.things.count; j++) {
                if (things[j].clue_id != things[i].id) continue;
                if (things[i].directions == DIRECTIONS_NONE)
                    times_read[expect_true(&level, &things[i], &things[j])]++;
                leads++;
            }
            assert_int_equal(leads, things[i].kind == THING_CLUE);
        }
        arena_free(&arena);
    }
    for (size_t r = 0; r < COUNT_OF(READINGS); r++)
        if (times_read[r] == 0) fail_msg("no page named the %s", READINGS[r].landmark);
}

TEST(the_tools_lie_within_a_few_steps_of_the_start) {
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Arena arena = {0};
        Level level;
        assert_true(
            generate_level(&arena, &(GenerateDesc){THEME_BEACH, seed, 40}, &level, &(Error){0}));
        Vec2 start_m = level_find_thing(&level, THING_START)->place.at_m;
        assert_true(vec2_distance(level_find_thing(&level, THING_SHOVEL)->place.at_m, start_m) < 5);
        assert_true(vec2_distance(level_find_thing(&level, THING_DETECTOR)->place.at_m, start_m) <
                    5);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_page_names_a_landmark_that_has_no_twin_and_says_truly_where_to_dig),
        cmocka_unit_test(the_tools_lie_within_a_few_steps_of_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
