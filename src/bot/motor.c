#include "bot/motor.h"

#include "bot/skills.h"

// Quick, but slow enough that its replays can be watched.
#define EXPERT_TURN_RAD_S 11.0f
#define EXPERT_EASE 0.3f

static float turn(const Motor *motor, float from_rad, float to_rad) {
    float ease = motor->human ? HUMAN.hand.ease : EXPERT_EASE;
    float most_rad = (motor->human ? HUMAN.hand.turn_rad_s : EXPERT_TURN_RAD_S) * TICK_S;
    return from_rad + approach(0, ease * angle_wrap(to_rad - from_rad), most_rad);
}

static void wobble(Motor *motor, Intent *intent) {
    timer_tick(&motor->wobble);
    if (timer_done(motor->wobble)) {
        motor->wobble = timer_started(SECONDS_TO_TICKS(HUMAN.hand.wobble_s));
        motor->wobble_rad.x = rng_between(&motor->rng, -1, 1) * HUMAN.hand.wobble_rad;
        motor->wobble_rad.y = rng_between(&motor->rng, -0.5f, 0.5f) * HUMAN.hand.wobble_rad;
    }
    intent->yaw_rad += motor->wobble_rad.x;
    intent->pitch_rad += motor->wobble_rad.y;
}

static uint8_t press_once(Timer *rest, uint8_t buttons, uint8_t button, int32_t rest_ticks) {
    timer_tick(rest);
    if (!timer_done(*rest)) return buttons & (uint8_t)~button;
    if (buttons & button) *rest = timer_started(rest_ticks);
    return buttons;
}

// A spare goes in on the press, and a second press before the gauge has shown it would waste one.
// Use must be let go of before it can be pressed again.
static uint8_t press(Motor *motor, uint8_t buttons) {
    buttons = press_once(&motor->battery, buttons, BUTTON_BATTERY, TICKS_PER_S / 2);
    return press_once(&motor->use, buttons, BUTTON_USE, TICKS_PER_S / 5);
}

static int8_t stick(float amount) { return (int8_t)(clamp(amount, -1, 1) * COMMAND_FULL_SPEED); }

Command motor_command(Motor *motor, Intent intent, const PlayerSnapshot *player) {
    if (motor->human && intent.aiming) wobble(motor, &intent);
    float yaw_rad = turn(motor, player->yaw_rad, intent.yaw_rad);
    Vec2 facing = yaw_to_direction(yaw_rad);
    return (Command){
        .forward = stick(vec2_dot(intent.move, facing)),
        .strafe = stick(vec2_dot(intent.move, vec2_right(facing))),
        .yaw_u16 = yaw_to_u16(yaw_rad),
        .pitch_i16 = pitch_to_i16(turn(motor, player->pitch_rad, intent.pitch_rad)),
        .buttons = press(motor, intent.buttons),
        .tool = intent.tool,
    };
}
