#include "bot/hands.h"

#include "bot/skills.h"

// Quick, but slow enough that its replays can be watched.
#define EXPERT_TURN_RAD_S 11.0f
#define EXPERT_EASE 0.3f

static float turn(const Hands *hands, float from_rad, float to_rad) {
    float ease = hands->human ? HUMAN.hand.ease : EXPERT_EASE;
    float most_rad = (hands->human ? HUMAN.hand.turn_rad_s : EXPERT_TURN_RAD_S) * TICK_S;
    return from_rad + approach(0, ease * angle_wrap(to_rad - from_rad), most_rad);
}

static void wobble(Hands *hands, Intent *intent) {
    timer_tick(&hands->wobble);
    if (timer_done(hands->wobble)) {
        hands->wobble = timer_started(SECONDS_TO_TICKS(HUMAN.hand.wobble_s));
        hands->wobble_rad.x = rng_between(&hands->rng, -1, 1) * HUMAN.hand.wobble_rad;
        hands->wobble_rad.y = rng_between(&hands->rng, -0.5f, 0.5f) * HUMAN.hand.wobble_rad;
    }
    intent->yaw_rad += hands->wobble_rad.x;
    intent->pitch_rad += hands->wobble_rad.y;
}

// A spare goes in on the press, and a second press before the gauge has shown it would waste one.
static uint8_t press(Hands *hands, uint8_t buttons) {
    timer_tick(&hands->battery);
    if (!timer_done(hands->battery)) return buttons & (uint8_t)~BUTTON_BATTERY;
    if (buttons & BUTTON_BATTERY) hands->battery = timer_started(TICKS_PER_S / 2);
    return buttons;
}

static int8_t stick(float amount) { return (int8_t)(clamp(amount, -1, 1) * COMMAND_FULL_SPEED); }

Command hands_command(Hands *hands, Intent intent, const PlayerSnapshot *player) {
    if (hands->human && intent.aiming) wobble(hands, &intent);
    float yaw_rad = turn(hands, player->yaw_rad, intent.yaw_rad);
    Vec2 facing = yaw_to_direction(yaw_rad);
    return (Command){
        .forward = stick(vec2_dot(intent.move, facing)),
        .strafe = stick(vec2_dot(intent.move, vec2_right(facing))),
        .yaw_u16 = yaw_to_u16(yaw_rad),
        .pitch_i16 = pitch_to_i16(turn(hands, player->pitch_rad, intent.pitch_rad)),
        .buttons = press(hands, intent.buttons),
        .tool = intent.tool,
    };
}
