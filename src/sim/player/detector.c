// The metal detector. Its coil is where the shovel would land, so the place where the needle
// peaks is the place to dig. It follows whatever it hears loudest.
#include "sim/ghosts.h"

static void listen(World *world, Vec2 buried_m, float range_m, int tier) {
    float signal = 1 - vec2_distance(buried_m, world->shovel.at_m) / range_m;
    if (signal <= world->detector.signal) return;
    world->detector.signal = signal;
    world->detector.tier = (uint8_t)clamp_int(tier, 1, TIER_COUNT);
}

void detector_step(const Sim *sim) {
    World *world = sim->world;
    Detector *detector = &world->detector;
    detector->signal = 0;
    detector->tier = 0;
    if (world->player.tool != TOOL_DETECTOR || world->flashlight.locked_out) return;
    flashlight_drain(sim, TUNING.detector.battery_s);

    if (captain_is_burrowed(world)) {
        // He drowns out all else, or the player might dig for coins while he waits.
        listen(world, world->ghosts[world->fights[GHOST_CAPTAIN].slot].mark_m,
               TUNING.detector.range_m, TIER_COUNT);
    } else {
        for (uint32_t i = 0; i < world->thing_count; i++) {
            const Thing *thing = &sim->level->things.items[i];
            if (world->things[i].state != THING_HIDDEN) continue;
            float range_m = thing->kind == THING_TREASURE ? TUNING.detector.treasure_range_m
                                                          : TUNING.detector.range_m;
            listen(world, world->things[i].at_m, range_m, thing->tier);
        }
    }
    if (detector->signal == 0) return;

    // Squared, so that the last steps make the greatest difference.
    detector->beep_phase +=
        TICK_S * lerp(TUNING.detector.slow_beeps_s, TUNING.detector.fast_beeps_s,
                      detector->signal * detector->signal);
    if (detector->beep_phase < 1) return;
    detector->beep_phase -= 1;
    emit(sim, EVENT_DETECTOR_BEEP, 0, detector->tier, world->shovel.at_m);
}
