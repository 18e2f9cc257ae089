// beam.h: what the beams fall on in this tick: the players' flashlights, the fixed beams, and both
// after they have bounced.
#pragma once

#include "sim/context.h"
#include "sim/light/beam_path.h"

typedef struct {
    bool on;
    bool bounced;   // off a mirror
    Player *player; // whose it is; NULL for a fixed beam
} BeamTouch;

// Follows every beam through the mirrors, into World.beams. The questions below go by that.
void beams_trace(const Sim *sim);

bool any_beam_shines(const World *world);

BeamCone flashlight_cone(const Sim *sim);

// As beam_cone_miss, for a player's flashlight, which may be off.
float beam_miss(const Sim *sim, const Player *player, BeamTarget target);

// Where several fall on it, a player's counts before a fixed one, and a bounced before a straight.
BeamTouch beam_touch(const Sim *sim, BeamTarget target);

BeamTarget ghost_beam_target(const Sim *sim, const Ghost *ghost);

// As beam_touch, but a fixed beam burns only a ghost that has a player in sight.
BeamTouch beam_on_ghost(const Sim *sim, const Ghost *ghost);

// For something that stands on the ground there, and is as tall as a door.
bool beam_is_on(const Sim *sim, Vec2 at_m, float radius_m);
