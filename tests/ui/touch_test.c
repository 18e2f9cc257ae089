#include "support/game_rig.h"
#include "support/test.h"

#include <string.h>

#include "bot/bot.h"

enum { LEFT_THUMB = 7, RIGHT_THUMB = 9 };
static const Vec2 STICK_AT = {200, 500};
static const Rect WINDOW = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};

static void put(App *app, int32_t id, FingerPhase phase, Vec2 at) {
    app_finger(app, id, phase, at, CANVAS_WIDTH, CANVAS_HEIGHT);
}

static void finger(App *app, int32_t id, FingerPhase phase, Vec2 at) {
    put(app, id, phase, at);
    rig_frame(app);
}

static void tap(App *app, Vec2 at) {
    finger(app, RIGHT_THUMB, FINGER_DOWN, at);
    finger(app, RIGHT_THUMB, FINGER_UP, at);
}

static Vec2 button(App *app, TouchButton which) {
    TouchContext context = app_touch_context(app);
    TouchPlace place = touch_place(&context, which, WINDOW);
    assert_true(place.radius > 0);
    return place.centre;
}

static Vec2 item(App *app, const char *label) {
    for (int i = 0; i < app->screens.top.menu.count; i++)
        if (strcmp(app->screens.top.menu.items[i].label, label) == 0)
            return rect_centre(app->screens.top.menu.items[i].rect);
    fail_msg("no item is labelled %s", label);
    return (Vec2){0, 0};
}

TEST(run_lasts_until_the_stick_is_let_go) {
    App *app = rig_start("quiet-room.tmx", NULL);
    const PlayerSnapshot *player = snapshot_player(&app->session.run->now);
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
    const PlayerSnapshot *player = snapshot_player(&app->session.run->now);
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
    assert_string_equal(app->key_names.of_action[ACTION_PRIMARY].text, "Dig");
    rig_stop(app);
}

TEST(a_tap_chooses_and_a_swipe_does_not) {
    App *app = rig_start("quiet-room.tmx", NULL);
    tap(app, button(app, TOUCH_PAUSE));
    rig_wait(app, 1);
    assert_ptr_equal(app->screens.top.screen, &PAUSE_SCREEN);

    Vec2 resume = item(app, "Resume"), above = {resume.x, resume.y - TOUCH_TARGET - 8};
    finger(app, RIGHT_THUMB, FINGER_DOWN, resume);
    finger(app, RIGHT_THUMB, FINGER_MOVED, above);
    finger(app, RIGHT_THUMB, FINGER_UP, resume);
    assert_ptr_equal(app->screens.top.screen, &PAUSE_SCREEN);
    assert_int_equal(app->screens.top.menu.focus, 1);

    tap(app, resume);
    assert_ptr_equal(app->screens.top.screen, &PLAY_SCREEN);
    rig_frame(app);
    assert_false(snapshot_player(&app->session.run->now)->beaming);
    rig_stop(app);
}

// Two thumbs that do as a bot commands.
typedef struct {
    App *app;
    TouchButton held; // by the right thumb; TOUCH_BUTTON_COUNT while it only looks
    Vec2 right_at;
} Thumbs;

static void shift_right_thumb(Thumbs *thumbs, TouchButton to) {
    const Vec2 clear_of_buttons = {700, 150};
    put(thumbs->app, RIGHT_THUMB, FINGER_UP, thumbs->right_at);
    thumbs->held = to;
    thumbs->right_at = to == TOUCH_BUTTON_COUNT ? clear_of_buttons : button(thumbs->app, to);
    put(thumbs->app, RIGHT_THUMB, FINGER_DOWN, thumbs->right_at);
}

static void obey(Thumbs *thumbs, Command command) {
    App *app = thumbs->app;
    Vec2 walk = {command.strafe, (float)-command.forward};
    // Short of the rim, or the stick would follow the thumb.
    float scale = 0.99f * TOUCH_STICK_RADIUS / max_float(vec2_length(walk), COMMAND_FULL_SPEED);
    put(app, LEFT_THUMB, FINGER_MOVED, vec2_add_scaled(STICK_AT, walk, scale));

    bool digs = command.buttons & BUTTON_DIG;
    if (!(command.buttons & BUTTON_SPRINT) == app->touch.running)
        shift_right_thumb(thumbs, TOUCH_RUN);
    if (command.buttons & BUTTON_BATTERY &&
        snapshot_player(&app->session.run->now)->spare_batteries > 0)
        shift_right_thumb(thumbs, TOUCH_BATTERY);
    if (!digs && command.tool != app->session.controls.tool) shift_right_thumb(thumbs, TOUCH_TOOL);
    TouchButton wanted = command.buttons & BUTTON_BEAM ? TOUCH_BEAM
                         : digs                        ? TOUCH_DIG
                                                       : TOUCH_BUTTON_COUNT;
    if (thumbs->held != wanted) shift_right_thumb(thumbs, wanted);

    Vec2 turn_rad = {angle_wrap(command_angle_rad(command.yaw_u16) - app->session.controls.yaw_rad),
                     app->session.controls.pitch_rad - command_angle_rad(command.pitch_i16)};
    thumbs->right_at = vec2_add_scaled(thumbs->right_at, turn_rad,
                                       1 / (TOUCH_LOOK_COUNTS_PER_UNIT * LOOK_RAD_PER_COUNT));
    put(app, RIGHT_THUMB, FINGER_MOVED, thumbs->right_at);
}

TEST(two_thumbs_can_dig_up_a_find_and_win) {
    App *app = rig_start("buried-coins.tmx", NULL);
    const Snapshot *now = &app->session.run->now;
    Bot *bot = bot_start(files_arena(), &app->session.run->level, SKILL_EXPERT);
    Thumbs thumbs = {app};
    put(app, LEFT_THUMB, FINGER_DOWN, STICK_AT);
    shift_right_thumb(&thumbs, TOUCH_BUTTON_COUNT);
    while (now->outcome == OUTCOME_PLAYING && now->tick < 20 * TICKS_PER_S) {
        assert_ptr_equal(app->screens.top.screen, &PLAY_SCREEN);
        obey(&thumbs, bot_command(bot, now));
        rig_frame(app);
    }
    assert_int_equal(now->outcome, OUTCOME_WON);
    rig_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(run_lasts_until_the_stick_is_let_go),
        cmocka_unit_test(dig_takes_the_shovel_and_beam_still_beams),
        cmocka_unit_test(a_tap_chooses_and_a_swipe_does_not),
        cmocka_unit_test(two_thumbs_can_dig_up_a_find_and_win),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
