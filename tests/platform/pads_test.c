// The game played with SDL's virtual gamepad alone, through the desktop's own handling of events.
#include <string.h>

#include "platform/sdl/events.h"
#include "support/game_rig.h"
#include "ui/screens/options/options.h"

#define assert_screen(expected) assert_ptr_equal(app->screens.top.screen, &(expected))

static App *app;
static Pads pads;
static uint16_t heavy_motor, most_heavy_motor;

static int SDLCALL feel(void *unused, uint16_t heavy, uint16_t light) {
    (void)unused, (void)light;
    heavy_motor = heavy;
    if (heavy > most_heavy_motor) most_heavy_motor = heavy;
    return 0;
}

static void frame_of(double seconds) {
    events_pass_on(app, &pads);
    pads_rumble(&pads, app_frame(app, seconds, CANVAS_WIDTH, CANVAS_HEIGHT).rumble);
}

static void frame(void) { frame_of(TICK_S); }

static void wait_s(float seconds) {
    for (int i = 0; i < (int)(10 * seconds + 0.5f); i++) frame_of(0.1);
}

static void wait_for(const Screen *screen) {
    for (int i = 0; i < 1200 && app->screens.top.screen != screen; i++) frame_of(0.1);
    assert_screen(*screen);
}

// A trigger rests at -1.
static void tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, float amount) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, (int16_t)(amount * INT16_MAX)), 0);
}

static SDL_Joystick *plug_in(uint16_t vendor, uint16_t product) {
    int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .vendor_id = vendor,
                                   .product_id = product,
                                   .Rumble = feel});
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    frame();
    frame();
    return pad;
}

static SDL_Joystick *plug_in_xbox_pad(void) { return plug_in(0x045e, 0x028e); }

static void unplug(SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad))
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
    SDL_JoystickClose(pad);
    frame();
}

static void press(SDL_Joystick *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, (uint8_t)down), 0);
        frame();
    }
}

static void choose(SDL_Joystick *pad, const char *label) {
    const Menu *menu = &app->screens.top.menu;
    wait_s(0.5f);
    for (int i = 0; strcmp(menu->items[menu->focus].label, label) != 0; i++) {
        assert_true(i < menu->count);
        press(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    press(pad, SDL_CONTROLLER_BUTTON_A);
}

static void begin(App *started) {
    app = started;
    heavy_motor = most_heavy_motor = 0;
    pads_open(&pads);
    // This drops the arrival of any real pad that the machine has.
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
}

static void end(void) {
    SDL_Quit();
    rig_stop(app);
}

TEST(a_pad_alone_goes_from_the_first_start_through_the_options_and_wins_a_level) {
    begin(rig_start_at_home("first-start", NULL));
    SDL_Joystick *pad = plug_in_xbox_pad();
    wait_for(&CALIBRATION_SCREEN);
    press(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen(TITLE_SCREEN);
    assert_near(app->profile.settings.comfort.brightness, 0.55f);

    choose(pad, "Options");
    press(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    choose(pad, "Invert up and down");
    press(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    choose(pad, "Beam, whatever you hold");
    press(pad, SDL_CONTROLLER_BUTTON_B);
    assert_screen(OPTIONS_SCREEN);
    press(pad, SDL_CONTROLLER_BUTTON_B);

    choose(pad, "Begin the story");
    for (int i = 0; i < 30 && app->screens.top.screen != &LEVEL_CARD_SCREEN; i++)
        press(pad, SDL_CONTROLLER_BUTTON_A);
    wait_for(&PLAY_SCREEN);
    const PlayerSnapshot *player = snapshot_player(&app->session.run->now);
    assert_string_equal(app->key_names.of_action[ACTION_BEAM].text, "B");

    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTY, -1);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    wait_s(0.2f);
    assert_true(player->pitch_rad < -0.2f && player->beaming);
    tilt(pad, SDL_CONTROLLER_AXIS_RIGHTY, 0);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    wait_s(0.2f);
    assert_false(player->beaming);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
    wait_s(0.2f);
    assert_true(player->beaming);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 0);

    press(pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen(PAUSE_SCREEN);
    press(pad, SDL_CONTROLLER_BUTTON_START);
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    wait_for(&CLUE_SCREEN);
    wait_s(PAGE_GUARD_S); // A is Use too, so at first a stray
    press(pad, SDL_CONTROLLER_BUTTON_A);
    press(pad, SDL_CONTROLLER_BUTTON_Y);
    assert_screen(JOURNAL_SCREEN);
    press(pad, SDL_CONTROLLER_BUTTON_B);
    wait_for(&SECRET_SCREEN);
    wait_s(PAGE_GUARD_S);
    press(pad, SDL_CONTROLLER_BUTTON_A);
    wait_for(&RESULTS_SCREEN);
    assert_int_equal(app->session.run->now.outcome, OUTCOME_WON);
    wait_s(RUN_END_GUARD_S);
    for (int i = 0; i < 3; i++) press(pad, SDL_CONTROLLER_BUTTON_A); // past the night desk
    assert_string_equal(app->session.run->desc.name, "library-2");
    unplug(pad);
    end();
}

TEST(unplugging_the_pad_in_use_pauses_and_another_can_take_over) {
    begin(rig_start("quiet-room.tmx", NULL));
    SDL_Joystick *pad = plug_in_xbox_pad(), *spare = plug_in_xbox_pad();
    tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    wait_s(0.3f);
    unplug(spare);
    assert_screen(PLAY_SCREEN);
    assert_true(vec2_length(snapshot_player(&app->session.run->now)->velocity_m_s) > 1);
    unplug(pad);
    assert_screen(PAUSE_SCREEN);
    assert_string_equal(app->key_names.of_action[ACTION_MENU_CONFIRM].text, "Enter");

    pad = plug_in(0x054c, 0x09cc);
    choose(pad, "Resume");
    wait_s(1);
    assert_screen(PLAY_SCREEN);
    assert_near(vec2_length(snapshot_player(&app->session.run->now)->velocity_m_s), 0);
    assert_string_equal(app->key_names.of_action[ACTION_PRIMARY].text, "R2");
    unplug(pad);
    end();
}

TEST(a_hit_is_felt_as_hard_as_the_setting_says_and_then_dies_away) {
    begin(rig_start("crowded-room.tmx", NULL));
    app->profile.settings.rumble = 0.5f;
    SDL_Joystick *pad = plug_in_xbox_pad();
    press(pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(most_heavy_motor, 0);
    wait_for(&DEFEAT_SCREEN);
    assert_int_equal(most_heavy_motor, UINT16_MAX / 2);
    wait_s(1);
    assert_int_equal(heavy_motor, 0);
    unplug(pad);
    end();
}

TEST(a_level_that_is_dropped_on_the_window_is_played) {
    begin(rig_start("quiet-room.tmx", NULL));
    const char *path = test_source_path(files_arena(), "tests/levels/errand.tmx");
    SDL_Event drop = {.drop = {SDL_DROPFILE}};
    drop.drop.file = SDL_strdup(path); // whoever takes the event frees it
    SDL_PushEvent(&drop);
    frame();
    assert_string_equal(app->session.run->level.title, "An Errand");
    end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_pad_alone_goes_from_the_first_start_through_the_options_and_wins_a_level),
        cmocka_unit_test(unplugging_the_pad_in_use_pauses_and_another_can_take_over),
        cmocka_unit_test(a_hit_is_felt_as_hard_as_the_setting_says_and_then_dies_away),
        cmocka_unit_test(a_level_that_is_dropped_on_the_window_is_played),
    };
    return cmocka_run_group_tests(tests, rig_set_up, files_tear_down);
}
