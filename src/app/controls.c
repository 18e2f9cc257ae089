#include "app/controls.h"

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

void controls_read(Controls *controls, const Input *input, const Settings *settings,
                   const PlayerSnapshot *player) {
    Vec2 turn_rad =
        vec2_scale(input->look_counts, LOOK_RAD_PER_COUNT * settings_look_speed(settings));
    if (settings->invert_y) turn_rad.y = -turn_rad.y;
    controls->yaw_before_rad = angle_wrap(controls->yaw_rad);
    controls->pitch_before_rad = controls->pitch_rad;
    controls->yaw_rad = controls->yaw_before_rad + turn_rad.x;
    controls->pitch_rad = clamp(controls->pitch_rad - turn_rad.y, -MAX_PITCH_RAD, MAX_PITCH_RAD);

    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        if (input_pressed(input, ACTION_FLASHLIGHT + tool) && owns(player, tool))
            controls->tool = tool;
    int step = input_pressed(input, ACTION_NEXT_TOOL) - input_pressed(input, ACTION_PREVIOUS_TOOL);
    controls->tool = next_owned(player, controls->tool, step);

    controls->held = input_held(input);
    controls->latched |= input->pressed;
}

static int8_t axis(ActionSet active, Action positive, Action negative) {
    return (int8_t)(COMMAND_FULL_SPEED *
                    (action_in(active, positive) - action_in(active, negative)));
}

Command controls_command(Controls *controls, float frame_share) {
    ActionSet active = controls->held | controls->latched;
    Command command = {
        .forward = axis(active, ACTION_FORWARD, ACTION_BACKWARD),
        .strafe = axis(active, ACTION_RIGHT, ACTION_LEFT),
        .yaw_u16 = yaw_to_u16(lerp(controls->yaw_before_rad, controls->yaw_rad, frame_share)),
        .pitch_i16 =
            pitch_to_i16(lerp(controls->pitch_before_rad, controls->pitch_rad, frame_share)),
        .tool = (uint8_t)controls->tool,
    };
    if (action_in(active, ACTION_BEAM))
        command.buttons |= BUTTON_BEAM;
    else if (action_in(active, ACTION_USE))
        command.buttons |= controls->tool == TOOL_SHOVEL ? BUTTON_DIG : BUTTON_BEAM;
    if (action_in(active, ACTION_SPRINT)) command.buttons |= BUTTON_SPRINT;
    // One press is one battery, however long the key stays down.
    if (action_in(controls->latched, ACTION_BATTERY)) command.buttons |= BUTTON_BATTERY;
    controls->latched = 0;
    return command;
}
