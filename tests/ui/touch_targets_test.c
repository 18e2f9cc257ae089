// Everything that a finger must hit is large enough on a phone on its side.
#include <string.h>

#include "support/game_rig.h"
#include "support/test.h"
#include "tools/preview/preview.h"
#include "ui/screens/options/options.h"

#define LEAST_PX 44.0f

static const DisplayMode PHONES[] = {{844, 390}, {667, 375}, {640, 360}};

static void assert_target(const char *where, Rect rect, Rect window, float px_per_unit) {
    bool inside = rect.x >= window.x - 1 && rect.x + rect.width <= window.x + window.width + 1 &&
                  rect.y >= window.y - 1 && rect.y + rect.height <= window.y + window.height + 1;
    if (!inside || min_float(rect.width, rect.height) * px_per_unit < LEAST_PX)
        fail_msg("%s: %g x %g at %g, %g", where, rect.width, rect.height, rect.x, rect.y);
}

static bool overlap(Rect a, Rect b) {
    a = rect_inset(a, 1);
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static void assert_targets(App *app, const char *where, DisplayMode phone) {
    app_frame(app, 0, phone.width_px, phone.height_px);
    Rect window = touch_window(phone.width_px, phone.height_px);
    float scale = (float)phone.height_px / window.height;
    const Menu *menu = &app->screens.top.menu;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (item->scrolled_out) continue;
        assert_target(where, item->rect, window, scale);
        for (const MenuItem *other = menu->items; other < item; other++)
            if (!other->scrolled_out && overlap(item->rect, other->rect))
                fail_msg("%s: '%s' overlaps '%s'", where, item->label, other->label);
    }
    for (int page = 0; menu->is_form && page < PAGE_COUNT; page++)
        assert_target(where, options_tab(rig_context(app), page), window, scale);
    for (TouchButton button = 0; button < TOUCH_BUTTON_COUNT; button++) {
        TouchContext context = app_touch_context(app);
        TouchPlace place = touch_place(&context, button, window);
        if (place.radius > 0)
            assert_target(where, rect_around(place.centre, 2 * place.radius, 2 * place.radius),
                          window, scale);
    }
}

TEST(every_target_of_every_screen_is_44_px_each_way_and_overlaps_no_other) {
    for (int i = 0; preview_name(i); i++) {
        const char *name = preview_name(i), *level = NULL;
        // These are play, in levels that the rig does not have.
        if (strstr("captain thief lurker brute first-mate detector directions compass", name))
            continue;
        if (strstr("death hit shift-over captions", name))
            level = test_source_path(files_arena(), "tests/levels/crowded-room.tmx");
        App *app = preview_create((PreviewDesc){name, level, .by_touch = true}, &(Error){0});
        assert_non_null(app);
        for (size_t phone = 0; phone < COUNT_OF(PHONES); phone++)
            assert_targets(app, name, PHONES[phone]);
        rig_stop(app);
    }
}

static void stroke(App *app, Vec2 from, Vec2 by) {
    for (int step = 0; step <= 9; step++) {
        FingerPhase phase = step == 0 ? FINGER_DOWN : step < 9 ? FINGER_MOVED : FINGER_UP;
        app_finger(app, 1, phase, vec2_add_scaled(from, by, (float)min_int(step, 8) / 8),
                   CANVAS_WIDTH, CANVAS_HEIGHT);
        rig_frame(app);
    }
}

TEST(a_first_tap_chooses_what_it_came_down_on_and_then_the_menus_grow) {
    App *app = rig_start(NULL, NULL);
    rig_wait_for(app, &TITLE_SCREEN);
    stroke(app, rect_centre(app->screens.top.menu.items[1].rect), (Vec2){0, 0});
    assert_ptr_equal(app->screens.top.screen, &LEVELS_SCREEN);
    screens_pop(&app->screens, &app->input);
    assert_targets(app, "the title", PHONES[0]);
    rig_tap(app, KEY_DOWN);
    assert_true(app->screens.top.menu.items[0].rect.height < TOUCH_TARGET);
    rig_stop(app);
}

TEST(a_finger_on_a_slider_scrolls_upward_and_slides_across) {
    App *app = preview_create((PreviewDesc){"options-controls", .by_touch = true}, &(Error){0});
    Rect track = app->screens.top.menu.items[2].track;
    Vec2 above_track = {rect_centre(track).x, track.y - 40};
    stroke(app, above_track, (Vec2){track.width / 2, 0});
    assert_true(app->profile.settings.controls.pad_sensitivity == 1);
    stroke(app, above_track, (Vec2){0, -120});
    assert_int_equal(app->screens.memory.options.first_row, 1);
    assert_true(app->profile.settings.controls.pad_sensitivity == 1);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_target_of_every_screen_is_44_px_each_way_and_overlaps_no_other),
        cmocka_unit_test(a_first_tap_chooses_what_it_came_down_on_and_then_the_menus_grow),
        cmocka_unit_test(a_finger_on_a_slider_scrolls_upward_and_slides_across),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
