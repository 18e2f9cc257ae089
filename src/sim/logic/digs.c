#include "sim/logic/digs.h"

#include "sim/logic/parts.h"
#include "sim/space/part_space.h"
#include "sim/space/reach.h"

#define NEAR_ENOUGH_M 0.45f // about half a hole
#define SLUMP_S 0.25f       // for what a stroke has loosened to come away

bool digs_take_stroke(const Sim *sim, const Player *player) {
    bool taken = false;
    for (uint32_t i = 0; i < sim->world->part_count; i++) {
        const Part *part = &sim->level->parts.items[i];
        PartSnapshot *shown = &sim->world->parts[i].shown;
        if (part->kind != PART_DIG || shown->on) continue;
        Footprint footprint = part_footprint(part, part->place.at_m);
        if (footprint_distance(&footprint, player->shovel.at_m, NULL) > NEAR_ENOUGH_M ||
            !reach_footprint(sim->space, &footprint, player->at_m,
                             TUNING.dig.far_m + NEAR_ENOUGH_M))
            continue;
        emit(sim, EVENT_PART_MOVED, i, 1, player->shovel.at_m);
        part_set(sim, i, ++shown->step >= part->count);
        taken = true;
    }
    return taken;
}

void dig_step(const Sim *sim, uint32_t index) {
    PartSnapshot *shown = &sim->world->parts[index].shown;
    float stroke = 1 / (float)sim->level->parts.items[index].count;
    float goal = shown->on ? 1 : stroke * (float)shown->step;
    shown->progress = approach(shown->progress, goal, stroke * TICK_S / SLUMP_S);
}
