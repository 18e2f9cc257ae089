#include "sim/rules/surge.h"

#include "sim/logic/parts.h"

void surge_step(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    PartSnapshot *shown = &sim->world->parts[index].shown;
    if (signal_is_on(sim, part->when)) part_set(sim, index, true);
    if (!shown->on || shown->progress == 1) return;
    bool was_rolling = shown->progress < SURGE_BREAKS_AT;
    shown->progress = approach(shown->progress, 1,
                               SURGE_BREAKS_AT * TICK_S / max_float(part->duration_s, TICK_S));
    if (was_rolling && shown->progress >= SURGE_BREAKS_AT)
        emit_at_part(sim, EVENT_PART_STOPPED, index, 1);
}

float surges_rise_m(const Sim *sim) {
    float rise_m = 0;
    for (uint32_t i = 0; i < sim->world->part_count; i++) {
        const Part *part = &sim->level->parts.items[i];
        if (part->kind != PART_SURGE) continue;
        float progress = sim->world->parts[i].shown.progress;
        rise_m += part->height_m * smoothstep(0.8f * SURGE_BREAKS_AT, 1, progress);
    }
    return rise_m;
}
