// traps.h: the room as a weapon. Carts and kegs are shoved, bells rung and curtains thrown wide by
// Use. A chandelier comes down when a beam parts its chain, which a ghost nearby makes brittle, or
// when a slam shakes it.
#pragma once

#include "sim/fight/blow.h"
#include "sim/space/footprint.h"

void chandeliers_list(Sim *sim); // fills `sim->chandeliers`

// Would Use do anything to this prop, whose UseKind is a trap's?
bool trap_is_ready(const Sim *sim, uint32_t prop);
void trap_spring(const Sim *sim, const Player *player, uint32_t prop);

void chandeliers_shake(const Sim *sim, const Player *player, Vec2 at_m);

// Something heavy is rolling over this ground. Bosses and named crew are not caught so easily.
void traps_crush_under(const Sim *sim, const Footprint *footprint);

// For hazard.c and stacks.c.
Blow trap_crushing(const Sim *sim, const Hazard *hazard, KillHow how);
void chandeliers_step(const Sim *sim);
void trap_step(const Sim *sim, Hazard *hazard, bool over);
void powder_explode(const Sim *sim, Hazard *hazard, KillHow how);
// One whose beam is on a ball at this height above the ground, or NULL.
const Player *player_beaming_at(const Sim *sim, Vec2 at_m, float height_m, float radius_m);
