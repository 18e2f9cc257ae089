// The pictures that are shown while levels load.
#include <string.h>

#include "os/file.h"
#include "support/game_rig.h"
#include "support/test.h"

// One red pixel.
static const uint8_t GIF[] = {'G', 'I', 'F', '8', '9', 'a', 1, 0,    1, 0, 0x80, 0,
                              0,   255, 0,   0,   0,   0,   0, ',',  0, 0, 0,    0,
                              1,   0,   1,   0,   0,   2,   2, 0x44, 1, 0, ';'};

static bool is_drawn(const App *app, const Texture *texture) {
    for (uint32_t i = 0; i < app->scene.overlay.quad_count; i++)
        if (app->scene.overlay.textures[i] == texture) return true;
    return false;
}

// The level's card is on screen, and what was said on the way there is in `*warnings`.
static App *at_the_card_of(const char *level, const char **warnings) {
    rig_catch_warnings();
    App *app = app_create(&(AppDesc){.level = level}, &(Error){0});
    rig_frame(app);
    *warnings = rig_caught_warnings();
    assert_ptr_equal(app->screens.top.screen, &LEVEL_CARD_SCREEN);
    return app;
}

static void write_file(const char *relative, const uint8_t *data, size_t size) {
    assert_true(file_write(files_path(relative), (Bytes){data, size}, &(Error){0}));
}

TEST(a_gif_named_bmp_is_shown) {
    write_file("cards/library-1.bmp", GIF, sizeof GIF);
    const char *warnings;
    App *app = at_the_card_of("library-1", &warnings);
    const Texture *picture = app->screens.memory.cards.chapters[0].card.picture;
    assert_non_null(picture);
    assert_memory_equal(texture_pixels(picture, files_arena()), ((uint8_t[]){255, 0, 0, 255}), 4);
    assert_true(is_drawn(app, picture));
    assert_null(strstr(warnings, "cards/"));
    rig_stop(app);
}

TEST(a_missing_card_is_plain_with_one_warning_and_the_level_still_starts) {
    const char *warnings;
    App *app = at_the_card_of("library-2", &warnings);
    const char *warning = strstr(warnings, "cards/library-2");
    assert_non_null(warning);
    assert_null(strstr(warning + 1, "cards/library-2"));
    assert_true(is_drawn(app, assets_image(app->assets, "ui/ghost.png")));
    rig_wait_for(app, &PLAY_SCREEN);
    rig_stop(app);
}

TEST(a_damaged_card_is_plain_and_named_in_a_warning) {
    write_file("cards/library-3.png", GIF, 4);
    const char *warnings;
    App *app = at_the_card_of("library-3", &warnings);
    assert_non_null(strstr(warnings, "cards/library-3.png"));
    assert_null(app->screens.memory.cards.chapters[2].card.picture);
    rig_stop(app);
}

TEST(a_level_from_a_file_has_its_card_beside_it) {
    write_file("levels/beach-1.gif", GIF, sizeof GIF);
    const char *warnings;
    App *app = at_the_card_of(files_path("levels/beach-1.tmx"), &warnings);
    assert_non_null(app->screens.memory.cards.file.picture);
    assert_true(is_drawn(app, app->screens.memory.cards.file.picture));
    rig_stop(app);
}

TEST(the_window_answers_while_a_level_loads) {
    const char *warnings;
    App *app = at_the_card_of("library-4", &warnings);
    assert_true(rig_tap(app, KEY_F11).full_screen);
    assert_false(run_is_ready(app->session.run));
    rig_stop(app);
}

static double reading_s;

// Each look at it takes ten milliseconds.
static double slow_clock_s(void) { return reading_s += 0.01; }

TEST(a_frame_loads_in_several_steps_and_stops_when_its_time_is_up) {
    const char *warnings;
    App *app = at_the_card_of("library-4", &warnings);
    app->devices.clock_s = slow_clock_s;
    rig_frame(app);
    assert_true(reading_s > 0.025 && reading_s < 0.06);
    assert_false(run_is_ready(app->session.run));
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gif_named_bmp_is_shown),
        cmocka_unit_test(a_missing_card_is_plain_with_one_warning_and_the_level_still_starts),
        cmocka_unit_test(a_damaged_card_is_plain_and_named_in_a_warning),
        cmocka_unit_test(a_level_from_a_file_has_its_card_beside_it),
        cmocka_unit_test(the_window_answers_while_a_level_loads),
        cmocka_unit_test(a_frame_loads_in_several_steps_and_stops_when_its_time_is_up),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
