#include "input/controls.h"

#define STICK_RIM 0.95f    // worn sticks do not reach 1
#define PITCH_SHARE 0.6f   // sticks and keys look up and down more slowly than they turn
#define KEY_WIND_UP_S 0.3f // a turning key starts slowly, so that a tap can aim

Controls controls_start(const PlayerSnapshot *player) {
    return (Controls){.yaw_rad = player->yaw_rad,
                      .pitch_rad = player->pitch_rad,
                      .yaw_before_rad = player->yaw_rad,
                      .pitch_before_rad = player->pitch_rad,
                      .tool = player->tool};
}

static bool owns(const PlayerSnapshot *player, Tool tool) {
    return tool == TOOL_FLASHLIGHT || player->has_tool[tool];
}

static Tool next_owned(const PlayerSnapshot *player, Tool tool, int step) {
    do tool = (Tool)(((int)tool + TOOL_COUNT + step) % TOOL_COUNT);
    while (!owns(player, tool));
    return tool;
}

Vec2 stick_shaped(Vec2 tilt, float dead_zone, float curve) {
    float reach = saturate((vec2_length(tilt) - dead_zone) / (STICK_RIM - dead_zone));
    return vec2_scale(vec2_normalize(tilt), powf(reach, curve));
}

static int key_axis(ActionSet active, Action positive, Action negative) {
    return action_in(active, positive) - action_in(active, negative);
}

static float stick_axis(const Input *input, Action positive, Action negative) {
    return input_tilt(input, positive) - input_tilt(input, negative);
}

void controls_turn(Controls *controls, Vec2 turn_rad) {
    controls->yaw_rad += turn_rad.x;
    controls->pitch_rad = clamp(controls->pitch_rad + turn_rad.y, -MAX_PITCH_RAD, MAX_PITCH_RAD);
}

// Right and up, in radians a second at the usual sensitivity.
static Vec2 turning_by_keys(Controls *controls, ActionSet active, float elapsed_s) {
    Vec2 way = {(float)key_axis(active, ACTION_TURN_RIGHT, ACTION_TURN_LEFT),
                (float)key_axis(active, ACTION_LOOK_UP, ACTION_LOOK_DOWN)};
    controls->key_turning_s = vec2_length(way) > 0 ? controls->key_turning_s + elapsed_s : 0;
    float wound = saturate((controls->key_turning_s - elapsed_s / 2) / KEY_WIND_UP_S);
    return vec2_scale(way, KEY_TURN_RAD_PER_S * lerp(0.25f, 1, wound));
}

static void read_look(Controls *controls, const Input *input, const ControlOptions *options) {
    float elapsed_s = input->elapsed_s;
    float up = options->invert_y ? -1 : 1;
    Vec2 mouse = {input->look_counts.x, -up * input->look_counts.y};
    Vec2 stick = stick_shaped((Vec2){stick_axis(input, ACTION_TURN_RIGHT, ACTION_TURN_LEFT),
                                     up * stick_axis(input, ACTION_LOOK_UP, ACTION_LOOK_DOWN)},
                              options->dead_zone, options->response_curve);
    Vec2 keys = turning_by_keys(controls, input_held(input) | input->pressed, elapsed_s);
    Vec2 rad_per_s = vec2_add_scaled(keys, stick, STICK_TURN_RAD_PER_S);
    rad_per_s.y *= PITCH_SHARE;

    if (input->device != DEVICE_KEYBOARD || vec2_length(rad_per_s) > 0)
        controls->aims_coarsely = true;
    if (input->device != DEVICE_TOUCH && vec2_length(mouse) > 0) controls->aims_coarsely = false;

    controls->yaw_rad = controls->yaw_before_rad = angle_wrap(controls->yaw_rad);
    controls->pitch_before_rad = controls->pitch_rad;
    controls_turn(controls, vec2_scale(mouse, LOOK_RAD_PER_COUNT * controls_look_speed(options)));
    controls_turn(controls, vec2_scale(rad_per_s, elapsed_s * controls_turn_speed(options)));
}

static void read_tool(Controls *controls, const Input *input, const PlayerSnapshot *player) {
    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        if (input_pressed(input, ACTION_FLASHLIGHT + tool) && owns(player, tool))
            controls->tool = tool;
    int step = key_axis(input->pressed, ACTION_NEXT_TOOL, ACTION_PREVIOUS_TOOL);
    controls->tool = next_owned(player, controls->tool, step);
}

ActionSet controls_toggling(const Input *input, const ControlOptions *options) {
    // A stick is hard to hold in while steering with it.
    Key sprint = input->bindings.keys[ACTION_SPRINT][PAD_SLOT];
    bool by_stick = input->device == DEVICE_PAD &&
                    (sprint == KEY_PAD_LEFT_STICK || sprint == KEY_PAD_RIGHT_STICK);
    return (options->toggle_sprint || by_stick ? ACTION_BIT(ACTION_SPRINT) : 0) |
           (options->toggle_beam ? ACTION_BIT(ACTION_PRIMARY) | ACTION_BIT(ACTION_BEAM) : 0);
}

void controls_read(Controls *controls, const Input *input, const ControlOptions *options,
                   const PlayerSnapshot *player) {
    const ActionSet beams = ACTION_BIT(ACTION_PRIMARY) | ACTION_BIT(ACTION_BEAM);
    const ActionSet walks = ACTIONS_BEFORE(ACTION_RIGHT + 1);
    read_look(controls, input, options);
    Tool tool_before = controls->tool;
    read_tool(controls, input, player);
    Vec2 tilt = {stick_axis(input, ACTION_RIGHT, ACTION_LEFT),
                 stick_axis(input, ACTION_BACKWARD, ACTION_FORWARD)};
    controls->stick_walk =
        vec2_add(stick_shaped(tilt, options->dead_zone, 1), input->sticks[STICK_TOUCH]);

    ActionSet held = input_held(input), toggles = controls_toggling(input, options);
    bool walking = held & walks || vec2_length(controls->stick_walk) > 0;
    // What was toggled on ends with its purpose, so that it never starts again by surprise.
    if (controls->was_walking && !walking) controls->toggled &= ~ACTION_BIT(ACTION_SPRINT);
    if (controls->tool != tool_before) controls->toggled &= ~beams;
    if (player->locked_out)
        controls->toggled &= controls->tool == TOOL_SHOVEL ? ~ACTION_BIT(ACTION_BEAM) : ~beams;
    controls->was_walking = walking;

    // The two ways to beam are one switch, except with the shovel, where each cuts the other off.
    ActionSet flips = input->pressed & toggles;
    if (flips & beams) {
        if (controls->tool != TOOL_SHOVEL && controls->toggled & beams) flips &= ~beams;
        controls->toggled &= ~beams | flips;
    }
    controls->toggled = (controls->toggled ^ flips) & toggles;
    controls->held = (held & ~toggles) | controls->toggled;
    controls->latched |= input->pressed & ~toggles;
}

static int8_t speed(int keys, float stick) {
    return (int8_t)lroundf(COMMAND_FULL_SPEED * clamp((float)keys + stick, -1, 1));
}

Command controls_command(Controls *controls, float frame_share) {
    ActionSet active = controls->held | controls->latched;
    Command command = {
        .forward =
            speed(key_axis(active, ACTION_FORWARD, ACTION_BACKWARD), -controls->stick_walk.y),
        .strafe = speed(key_axis(active, ACTION_RIGHT, ACTION_LEFT), controls->stick_walk.x),
        .yaw_u16 = yaw_to_u16(lerp(controls->yaw_before_rad, controls->yaw_rad, frame_share)),
        .pitch_i16 =
            pitch_to_i16(lerp(controls->pitch_before_rad, controls->pitch_rad, frame_share)),
        .tool = (uint8_t)controls->tool,
    };
    if (action_in(active, ACTION_BEAM))
        command.buttons |= BUTTON_BEAM;
    else if (action_in(active, ACTION_PRIMARY))
        command.buttons |= controls->tool == TOOL_SHOVEL ? BUTTON_DIG : BUTTON_BEAM;
    if (action_in(active, ACTION_SPRINT)) command.buttons |= BUTTON_SPRINT;
    // One press is one battery or one use, however long the key stays down.
    if (action_in(controls->latched, ACTION_INTERACT)) command.buttons |= BUTTON_USE;
    if (action_in(controls->latched, ACTION_BATTERY)) command.buttons |= BUTTON_BATTERY;
    controls->latched = 0;
    return command;
}
