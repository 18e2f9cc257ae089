// aim_assist.h: while the beam is on, the view drifts toward a ghost that is nearly in it. It turns
// the camera as a hand would, before a Command is made, so rules and replays know nothing of it.
#pragma once

#include "sim/snapshot.h"

// How far to turn right and up in this much time. It is slower than any stick, so that the player
// can always pull away.
Vec2 aim_assist_turn_rad(const Level *level, const Snapshot *now, float yaw_rad, float pitch_rad,
                         float elapsed_s);
