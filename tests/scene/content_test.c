// The rows of content/ agree with each other and with the rules.
#include "sim/ghost_queries.h"
#include "sound/sounds.h"
#include "support/test.h"

TEST(no_two_lessons_share_a_stored_number) {
    uint32_t used = (2u << LESSON_JOURNAL) - 1;
    used |= 1u << LESSON_CAT | 1u << LESSON_MAP | 1u << LESSON_STOW_DETECTOR;
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        for (int i = 0; i < MAX_GHOST_LESSONS; i++) {
            const LessonInfo *lesson = &ghost_info(kind)->lessons[i];
            if (lesson->cue == GHOST_CUE_NONE) continue;
            assert_true(lesson->number < LESSON_COUNT && lesson->prompt);
            assert_false(used >> lesson->number & 1);
            used |= 1u << lesson->number;
        }
}

TEST(every_kind_has_or_borrows_every_sound) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        for (GhostSound sound = 0; sound < GHOST_SOUND_COUNT; sound++)
            assert_non_null(sound_info(ghost_sound(kind, sound))->name);
}

TEST(the_bosses_are_the_kinds_that_have_a_thing_to_rise_from) {
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        bool has_thing = false;
        for (ThingKind thing = 0; thing < THING_KIND_COUNT; thing++)
            has_thing |= thing_kind_boss(thing) == kind;
        assert_int_equal(ghost_kind_is_boss(kind), has_thing);
    }
}

TEST(what_a_theme_or_a_prop_names_exists) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const ThemeDefaults *usual = &theme_info(theme)->defaults;
        assert_true(prop_info(usual->prop) && prop_info(usual->lamp) && prop_info(usual->picture) &&
                    prop_info(usual->sign));
    }
    for (uint32_t i = 0; prop_info_at(i); i++) {
        const PropInfo *info = prop_info_at(i);
        assert_ptr_equal(prop_info(info->name), info);
        if (info->sound.name) assert_int_not_equal(sound_named(info->sound.name), SOUND_COUNT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_lessons_share_a_stored_number),
        cmocka_unit_test(every_kind_has_or_borrows_every_sound),
        cmocka_unit_test(the_bosses_are_the_kinds_that_have_a_thing_to_rise_from),
        cmocka_unit_test(what_a_theme_or_a_prop_names_exists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
