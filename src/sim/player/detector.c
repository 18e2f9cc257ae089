#include "sim/player/detector.h"

#include "sim/ghosts/ghost.h"
#include "sim/player/flashlight.h"
#include "sim/rules/things.h"

static void listen(Player *player, Vec2 buried_m, float range_m, int tier) {
    float signal = 1 - vec2_distance(buried_m, player->shovel.at_m) / range_m;
    if (signal <= player->detector.signal) return;
    player->detector.signal = signal;
    player->detector.tier = (uint8_t)clamp_int(tier, 1, TIER_COUNT);
}

void detector_step(const Sim *sim, Player *player) {
    World *world = sim->world;
    Detector *detector = &player->detector;
    detector->signal = 0;
    detector->tier = 0;
    if (player->tool != TOOL_DETECTOR || player->flashlight.locked_out) return;
    flashlight_drain(sim, player, TUNING.detector.battery_s);

    const Ghost *burrowed = ghost_find_burrowed(sim);
    if (burrowed) {
        // It drowns out all else, or the player might dig for coins while it waits.
        listen(player, burrowed->mark_m, TUNING.detector.range_m, TIER_COUNT);
    } else {
        for (uint32_t i = 0; i < world->thing_count; i++) {
            const Thing *thing = &sim->level->things.items[i];
            if (!thing_is_buried(sim, i)) continue;
            float range_m = thing->kind == THING_TREASURE ? TUNING.detector.treasure_range_m
                                                          : TUNING.detector.range_m;
            listen(player, world->things[i].at_m, range_m, thing->tier);
        }
    }
    if (detector->signal == 0) return;

    // Squared, so that the last steps make the greatest difference.
    detector->beep_phase +=
        TICK_S * lerp(TUNING.detector.slow_beeps_s, TUNING.detector.fast_beeps_s,
                      detector->signal * detector->signal);
    if (detector->beep_phase < 1) return;
    detector->beep_phase -= 1;
    emit(sim, EVENT_DETECTOR_BEEP, 0, detector->tier, player->shovel.at_m);
}
