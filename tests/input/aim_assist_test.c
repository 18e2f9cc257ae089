#include "input/aim_assist.h"
#include "support/game_rig.h"
#include "support/sim_rig.h"

// The player, beaming, faces east from (2.5, 2.5).
static SimRig *ghost_at(float x, float y) {
    SimRig *rig = sim_rig_open(THEME_LIBRARY, 20, 12);
    sim_rig_start(rig, 1);
    rig->now.players[0].beaming = true;
    rig->now.ghost_count = 1;
    rig->now.ghosts[0] = (GhostSnapshot){1, .state = GHOST_HUNTING, .at_m = {x, y}};
    return rig;
}

static float yaw_after_a_second(const SimRig *rig, int frames) {
    Vec2 look_rad = {0, 0};
    for (int i = 0; i < frames; i++)
        look_rad = vec2_add(look_rad, aim_assist_turn_rad(&rig->level, &rig->now, look_rad.x,
                                                          look_rad.y, 1 / (float)frames));
    return look_rad.x;
}

TEST(the_beam_settles_on_a_ghost_that_is_nearly_in_it_at_any_frame_rate) {
    SimRig *rig = ghost_at(7.5f, 3.5f);
    assert_float_equal(yaw_after_a_second(rig, 15), atanf(0.2f), 0.005f);
    assert_float_equal(yaw_after_a_second(rig, 144), atanf(0.2f), 0.005f);
}

TEST(nothing_pulls_without_the_beam_or_toward_what_is_far_aside_or_hidden) {
    SimRig *rig = ghost_at(7.5f, 3.5f);
    rig->now.players[0].beaming = false;
    assert_true(yaw_after_a_second(rig, 60) == 0);
    assert_true(yaw_after_a_second(ghost_at(14.5f, 3.5f), 60) == 0);
    assert_true(yaw_after_a_second(ghost_at(5.5f, 5.5f), 60) == 0);

    rig = ghost_at(7.5f, 3.5f);
    rig->now.ghosts[0].state = GHOST_LURKING;
    assert_true(yaw_after_a_second(rig, 60) == 0);
    rig = ghost_at(7.5f, 3.5f);
    sim_rig_fill(rig, 5, 1, 1, 5, CELL_SHELF);
    assert_true(yaw_after_a_second(rig, 60) == 0);
}

#define FACING_RAD (PI / 4 + 0.2f)

// Faces a little aside from the middle of a crowded room, and beams in bursts with hands off the
// view.
static float drift_while_beaming_rad(Key beam, bool assisted, const char *record) {
    App *app = rig_start("crowded-room.tmx", record);
    app->profile.settings.aim_assist = assisted;
    app->session.controls.yaw_rad = FACING_RAD;
    float most_rad = 0;
    for (int i = 0; i < 20 && app->screens.top.screen == &PLAY_SCREEN; i++) {
        input_key(app_input(app), beam, i % 2);
        rig_wait(app, 1);
        most_rad = max_float(most_rad, fabsf(app->session.controls.yaw_rad - FACING_RAD));
    }
    rig_stop(app);
    return most_rad;
}

TEST(it_helps_a_pad_and_not_a_mouse_and_the_replay_still_verifies) {
    assert_near(drift_while_beaming_rad(KEY_MOUSE_LEFT, true, NULL), 0);
    assert_near(drift_while_beaming_rad(KEY_PAD_RIGHT_TRIGGER, false, NULL), 0);
    const char *path = files_path("assisted.ovr");
    assert_true(drift_while_beaming_rad(KEY_PAD_RIGHT_TRIGGER, true, path) > 0.05f);

    Replay replay;
    assert_true(replay_load(files_arena(), path, &replay, &(Error){0}));
    Verification *verification = ARENA_NEW(files_arena(), Verification, 1);
    replay_verify(&replay, verification);
    assert_int_equal(verification->verdict, VERDICT_VERIFIED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_beam_settles_on_a_ghost_that_is_nearly_in_it_at_any_frame_rate),
        cmocka_unit_test(nothing_pulls_without_the_beam_or_toward_what_is_far_aside_or_hidden),
        cmocka_unit_test(it_helps_a_pad_and_not_a_mouse_and_the_replay_still_verifies),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
