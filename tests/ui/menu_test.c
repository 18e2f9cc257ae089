#include "support/test.h"
#include "ui/menu.h"

enum { TOP_LEFT, TOP_RIGHT, LOW_LEFT, LOW_RIGHT, SLIDER };

typedef struct {
    Menu menu;
    Input input;
} Form;

// Four buttons in a square, above a slider whose track runs from x = 100 to 200.
static Form form(void) {
    Form form = {.input.bindings = DEFAULT_BINDINGS};
    menu_add(&form.menu, (MenuItem){TOP_LEFT, "", {0, 0, 100, 50}});
    menu_add(&form.menu, (MenuItem){TOP_RIGHT, "", {120, 0, 100, 50}});
    menu_add(&form.menu, (MenuItem){LOW_LEFT, "", {0, 60, 100, 50}});
    menu_add(&form.menu, (MenuItem){LOW_RIGHT, "", {120, 60, 100, 50}});
    menu_add(&form.menu, (MenuItem){SLIDER, "", {0, 120, 220, 50}, true, {100, 145, 100, 0}});
    return form;
}

static MenuAnswer frame(Form *form) {
    MenuAnswer answer = menu_update(&form->menu, &form->input, form->input.pointer_px);
    input_end_frame(&form->input);
    return answer;
}

static MenuAnswer tap(Form *form, Key key) {
    input_key(&form->input, key, true);
    input_key(&form->input, key, false);
    return frame(form);
}

TEST(the_arrows_move_to_the_nearest_item_that_way_and_come_round_again) {
    Form f = form();
    assert_int_equal(tap(&f, KEY_RIGHT).id, TOP_RIGHT);
    assert_int_equal(tap(&f, KEY_DOWN).id, LOW_RIGHT);
    assert_int_equal(tap(&f, KEY_RIGHT).id, LOW_LEFT);
    assert_int_equal(tap(&f, KEY_UP).id, TOP_LEFT);
    assert_int_equal(tap(&f, KEY_UP).id, SLIDER);
}

TEST(confirm_chooses_the_item_in_focus_and_escape_goes_back) {
    Form f = form();
    tap(&f, KEY_DOWN);
    MenuAnswer answer = tap(&f, KEY_ENTER);
    assert_int_equal(answer.verb, MENU_CHOSEN);
    assert_int_equal(answer.id, LOW_LEFT);
    assert_int_equal(tap(&f, KEY_ESCAPE).verb, MENU_BACK);
}

TEST(a_pointer_takes_the_focus_by_moving_and_not_by_resting) {
    Form f = form();
    input_point(&f.input, (Vec2){150, 70});
    assert_int_equal(frame(&f).id, LOW_RIGHT);
    tap(&f, KEY_UP);
    assert_int_equal(frame(&f).id, TOP_RIGHT);
}

TEST(a_click_chooses_what_is_under_it_or_nothing) {
    Form f = form();
    input_point(&f.input, (Vec2){500, 500});
    assert_int_equal(tap(&f, KEY_MOUSE_LEFT).verb, MENU_NOTHING);
    input_point(&f.input, (Vec2){150, 10});
    MenuAnswer answer = tap(&f, KEY_MOUSE_LEFT);
    assert_int_equal(answer.verb, MENU_CHOSEN);
    assert_int_equal(answer.id, TOP_RIGHT);
}

TEST(left_and_right_adjust_a_slider_and_keep_the_focus) {
    Form f = form();
    tap(&f, KEY_UP);
    MenuAnswer answer = tap(&f, KEY_LEFT);
    assert_int_equal(answer.verb, MENU_ADJUSTED);
    assert_int_equal(answer.id, SLIDER);
    assert_int_equal(answer.step, -1);
}

TEST(a_drag_keeps_its_slider_wherever_the_pointer_strays) {
    Form f = form();
    input_point(&f.input, (Vec2){125, 145});
    input_key(&f.input, KEY_MOUSE_LEFT, true);
    assert_float_equal(frame(&f).share, 0.25f, 1e-6f);
    input_point(&f.input, (Vec2){210, 10});
    MenuAnswer answer = frame(&f);
    assert_int_equal(answer.id, SLIDER);
    assert_float_equal(answer.share, 1, 0);
    input_key(&f.input, KEY_MOUSE_LEFT, false);
    input_point(&f.input, (Vec2){150, 10});
    assert_int_equal(frame(&f).id, TOP_RIGHT);
}

TEST(a_held_arrow_repeats_but_not_into_the_next_screen) {
    Form f = form();
    input_key(&f.input, KEY_S, true);
    frame(&f);
    input_key(&f.input, KEY_S, true);
    assert_int_equal(frame(&f).id, SLIDER);
    input_change_screen(&f.input);
    input_key(&f.input, KEY_S, true);
    assert_int_equal(frame(&f).verb, MENU_NOTHING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arrows_move_to_the_nearest_item_that_way_and_come_round_again),
        cmocka_unit_test(confirm_chooses_the_item_in_focus_and_escape_goes_back),
        cmocka_unit_test(a_pointer_takes_the_focus_by_moving_and_not_by_resting),
        cmocka_unit_test(a_click_chooses_what_is_under_it_or_nothing),
        cmocka_unit_test(left_and_right_adjust_a_slider_and_keep_the_focus),
        cmocka_unit_test(a_drag_keeps_its_slider_wherever_the_pointer_strays),
        cmocka_unit_test(a_held_arrow_repeats_but_not_into_the_next_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
