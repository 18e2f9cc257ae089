#include "sim/hunt/beacons.h"

#include "sim/logic/parts.h"

#define SWEEP_RAD (0.8f * TAU)
#define TURN_S 14.0f // once it has nothing to show

static void sweep(const Sim *sim, uint32_t index, Vec2 buried_m) {
    const Part *part = &sim->level->parts.items[index];
    PartSnapshot *shown = &sim->world->parts[index].shown;
    shown->progress = approach(shown->progress, 1, TICK_S / max_float(part->duration_s, TICK_S));
    float left = 1 - shown->progress;
    shown->yaw_rad = angle_wrap(direction_to_yaw(vec2_sub(buried_m, part->place.at_m)) -
                                SWEEP_RAD * left * left);
    shown->step = left == 0;
    if (shown->step) emit_at_part(sim, EVENT_PART_STOPPED, index, 1);
}

void beacon_step(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    WorldPart *now = &sim->world->parts[index];
    now->memory |= !part->when || signal_is_on(sim, part->when);
    const WorldThing *thing = part->subject ? &sim->world->things[part->subject - 1] : NULL;
    bool points = thing && thing->state != THING_TAKEN;
    part_set(sim, index, now->memory && (points || part->mode == BEACON_TURNS));
    now->shown.step &= points;
    if (!now->shown.on) return;
    if (!points)
        now->shown.yaw_rad = angle_wrap(now->shown.yaw_rad + TAU * TICK_S / TURN_S);
    else if (!now->shown.step)
        sweep(sim, index, thing->at_m);
}
