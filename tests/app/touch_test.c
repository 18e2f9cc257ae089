#include "support/game_rig.h"
#include "support/test.h"

#include <string.h>

enum { LEFT_THUMB = 7, RIGHT_THUMB = 9 };
static const Rect WINDOW = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};

static void finger(App *app, int32_t id, FingerPhase phase, Vec2 at) {
    touch_finger(app, id, phase, at, CANVAS_WIDTH, CANVAS_HEIGHT);
    rig_frame(app);
}

static void tap(App *app, Vec2 at) {
    finger(app, RIGHT_THUMB, FINGER_DOWN, at);
    finger(app, RIGHT_THUMB, FINGER_UP, at);
}

static Vec2 button(const App *app, TouchButton which) {
    TouchPlace place = touch_place(app, which, WINDOW);
    assert_true(place.radius > 0);
    return place.centre;
}

static Vec2 item(const App *app, const char *label) {
    for (int i = 0; i < app->visit.menu.count; i++)
        if (strcmp(app->visit.menu.items[i].label, label) == 0)
            return rect_centre(app->visit.menu.items[i].rect);
    fail_msg("no item is labelled %s", label);
    return (Vec2){0, 0};
}

TEST(run_lasts_until_the_stick_is_let_go) {
    App *app = rig_start("quiet-room.tmx", NULL);
    const PlayerSnapshot *player = &app->run->now.player;
    finger(app, LEFT_THUMB, FINGER_DOWN, (Vec2){200, 500});
    finger(app, LEFT_THUMB, FINGER_MOVED, (Vec2){200, 400});
    rig_wait(app, 0.2f);
    assert_true(vec2_dot(player->velocity_m_s, yaw_to_direction(player->yaw_rad)) > 1);
    assert_false(player->sprinting);
    tap(app, button(app, TOUCH_RUN));
    assert_true(player->sprinting);

    finger(app, LEFT_THUMB, FINGER_CANCELLED, (Vec2){200, 400});
    rig_wait(app, 0.5f);
    assert_true(vec2_length(player->velocity_m_s) < 0.01f);
    finger(app, LEFT_THUMB, FINGER_DOWN, (Vec2){200, 500});
    finger(app, LEFT_THUMB, FINGER_MOVED, (Vec2){200, 600});
    rig_wait(app, 0.2f);
    assert_false(player->sprinting);
    rig_stop(app);
}

TEST(dig_takes_the_shovel_and_beam_still_beams) {
    App *app = rig_start("sandpit.tmx", NULL);
    const PlayerSnapshot *player = &app->run->now.player;
    finger(app, LEFT_THUMB, FINGER_DOWN, (Vec2){200, 500});
    finger(app, LEFT_THUMB, FINGER_MOVED, (Vec2){200, 400});
    for (int i = 0; i < 5 * TICKS_PER_S && !player->has_tool[TOOL_SHOVEL]; i++) rig_frame(app);
    finger(app, LEFT_THUMB, FINGER_UP, (Vec2){200, 400});

    finger(app, RIGHT_THUMB, FINGER_DOWN, button(app, TOUCH_DIG));
    rig_wait(app, 0.5f);
    assert_true(player->digging && !player->beaming);
    finger(app, RIGHT_THUMB, FINGER_UP, button(app, TOUCH_DIG));
    finger(app, RIGHT_THUMB, FINGER_DOWN, button(app, TOUCH_BEAM));
    rig_wait(app, 1);
    assert_true(player->beaming && !player->digging);
    finger(app, RIGHT_THUMB, FINGER_UP, button(app, TOUCH_BEAM));

    tap(app, button(app, TOUCH_TOOL));
    assert_int_not_equal(player->tool, TOOL_SHOVEL);
    assert_string_equal(app_key(app, ACTION_USE), "Dig");
    rig_stop(app);
}

TEST(a_tap_chooses_and_a_swipe_does_not) {
    App *app = rig_start("quiet-room.tmx", NULL);
    tap(app, button(app, TOUCH_PAUSE));
    rig_wait(app, 1);
    assert_ptr_equal(app->visit.screen, &PAUSE_SCREEN);

    Vec2 resume = item(app, "Resume"), above = {resume.x, resume.y - 60};
    finger(app, RIGHT_THUMB, FINGER_DOWN, resume);
    finger(app, RIGHT_THUMB, FINGER_MOVED, above);
    finger(app, RIGHT_THUMB, FINGER_UP, resume);
    assert_ptr_equal(app->visit.screen, &PAUSE_SCREEN);
    assert_int_equal(app->visit.menu.focus, 1);

    tap(app, resume);
    assert_ptr_equal(app->visit.screen, &PLAY_SCREEN);
    rig_frame(app);
    assert_false(app->run->now.player.beaming);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(run_lasts_until_the_stick_is_let_go),
        cmocka_unit_test(dig_takes_the_shovel_and_beam_still_beams),
        cmocka_unit_test(a_tap_chooses_and_a_swipe_does_not),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
