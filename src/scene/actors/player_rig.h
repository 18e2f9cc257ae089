// player_rig.h: the player as they feel themselves: an eye that bobs, dips and flinches, and hands
// whose flashlight and tools trail a little behind it.
#pragma once

#include "scene/actors/draw_context.h"
#include "scene/view.h"

// All of it is blended between ticks, so all of it is floats.
typedef enum {
    RIG_GROUND_M,
    RIG_STRIDE_RAD, // half a turn a step
    RIG_PACE,       // 0 standing, 1 walking, more sprinting
    RIG_KICK_RAD,   // the eye's nod on a spring
    RIG_SHAKE,
    RIG_PUNCH,    // the view narrows for a kill
    RIG_LEAN_RAD, // against a hooked ghost
    RIG_FALLEN,
    RIG_LAG_YAW_RAD,
    RIG_LAG_PITCH_RAD,
    RIG_FOCUS,
    RIG_BRIGHTNESS,
    RIG_CALM_BRIGHTNESS, // stands in for that where flashes are not wanted
    RIG_SHOVEL_OUT,
    RIG_DETECTOR_OUT,
    RIG_STROKE, // through a dig, 0 to 1
    RIG_NEEDLE,
    RIG_BEEP,
    RIG_POKING,
    RIG_STOOP, // over a chest
    RIG_COUNT
} RigChannel;

typedef struct {
    float before[RIG_COUNT], now[RIG_COUNT];
    float kick_rad_s;
    Timer blink; // keeps a hammered button from strobing the flashlight
    const NodeModel *tools[TOOL_COUNT], *spadeful;
    const Texture *lens_pattern;
} PlayerRig;

PlayerRig player_rig_start(const LevelGeometry *geometry, const Snapshot *first);
void player_rig_tick(PlayerRig *rig, const TickContext *tick);

// Shakes it at least this hard, 0 to 1.
static inline void player_rig_shake(PlayerRig *rig, float shake) {
    rig->now[RIG_SHAKE] = max_float(rig->now[RIG_SHAKE], shake);
}

static inline float player_rig_value(const PlayerRig *rig, const DrawContext *context,
                                     RigChannel channel) {
    if (channel == RIG_BRIGHTNESS && context->comfort.no_flashes) channel = RIG_CALM_BRIGHTNESS;
    return lerp(rig->before[channel], rig->now[channel], context->blend);
}

// How many times as wide as a plain one's the flashlight's cone looks.
float player_rig_lens(const DrawContext *context, float focus);

// Sets the scene's camera and spotlight.
void player_rig_aim(const PlayerRig *rig, const DrawContext *context, const ViewFrame *frame);

// hands.c
void player_rig_draw_hands(const PlayerRig *rig, const DrawContext *context);

// Where the flashlight's fist is, in the camera's axes.
Vec3 player_rig_flashlight_at(const PlayerRig *rig, const DrawContext *context);
