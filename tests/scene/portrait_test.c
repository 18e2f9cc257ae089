// The catalogue against the game's own models.
#include "content/collection.h"
#include "content/themes/theme.h"
#include "scene/portrait.h"
#include "support/test.h"

enum { SIDE_PX = 48 };

TEST(every_find_and_ghost_has_a_portrait_that_fills_its_frame_and_is_in_colour) {
    Arena arena = {0};
    Assets *assets = assets_create(NULL);
    Texture picture = texture_blank(&arena, 1, SIDE_PX, SIDE_PX, TEXTURE_RGBA8);
    for (Section section = SECTION_FINDS; section <= SECTION_CREW; section++) {
        for (int i = 0; i < collection_count(section); i++) {
            CollectionEntry entry = collection_entry(section, i);
            assert_true(section == SECTION_CREW
                            ? portrait_of_ghost(&picture, assets, entry.model, entry.hue)
                            : portrait_of_prop(&picture, assets, entry.model));
            int covered = 0, bright = 0;
            for (int at = 0; at < SIDE_PX * SIDE_PX; at++) {
                const uint8_t *texel = texture_texel(&picture, at % SIDE_PX, at / SIDE_PX);
                covered += texel[3] > 127;
                bright += texel[0] + texel[1] + texel[2] > 200;
            }
            if (covered < SIDE_PX * SIDE_PX / 12 || covered > SIDE_PX * SIDE_PX * 9 / 10 ||
                bright < covered / 4)
                fail_msg("%s covers %d pixels, of which %d are bright", entry.name, covered,
                         bright);
        }
    }
    assets_destroy(assets);
    arena_free(&arena);
}

TEST(whatever_a_level_can_hold_has_an_entry_under_a_name_of_its_own) {
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        const ThemeDefaults *defaults = &theme_info(theme)->defaults;
        for (int i = 0; i < 2 * MAX_THEME_ITEMS; i++) {
            const char *model = (i % 2 ? defaults->items : defaults->rare_items)[i / 2];
            if (model && collection_index(SECTION_FINDS, model) < 0) fail_msg("%s has none", model);
        }
    }
    for (Section section = 0; section < SECTION_COUNT; section++)
        for (int i = 0; i < collection_count(section); i++)
            assert_int_equal(collection_index(section, collection_entry(section, i).name), i);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_find_and_ghost_has_a_portrait_that_fills_its_frame_and_is_in_colour),
        cmocka_unit_test(whatever_a_level_can_hold_has_an_entry_under_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
