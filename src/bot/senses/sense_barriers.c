// Barriers and movers: the true ground follows them at once, and the known ground as they are seen.
#include "bot/senses/senses.h"

#include "level/machines.h"
#include "sim/space/part_space.h"

#define SLID_M 0.5f // a mover on its way is charted anew after this far

void sense_true_barriers(Senses *senses) {
    const Level *level = senses->level;
    for (uint32_t i = 0; i < level->parts.count; i++) {
        if (!part_is_obstacle(&level->parts.items[i])) continue;
        const PartSnapshot *shown = &senses->now->parts[i];
        FixtureSource *source = &senses->fixtures.items[i];
        if (shown->progress != source->progress)
            space_set_part(&senses->ground.space, level, i, shown);
        source->opening = shown->progress > source->progress;
        source->progress = shown->progress;
    }
}

void sense_floods(const Senses *senses, Knowledge *known) {
    for (uint32_t i = 0; i < senses->level->parts.count; i++)
        if (part_is_machine(&senses->level->parts.items[i], MACHINE_FLOOD) &&
            senses->now->parts[i].step)
            known->slid_tick = senses->now->tick;
}

void sense_barrier(const Senses *senses, Knowledge *known, uint32_t index, bool is_new) {
    const Part *part = &senses->level->parts.items[index];
    const PartSnapshot *shown = &senses->now->parts[index];
    KnownFixture *barrier = &known->fixtures[index];
    space_set_part(&known->layout.space, senses->level, index, shown);
    bool changed = is_new;
    if (barrier->slides) {
        float off_m = vec2_distance(shown->at_m, fixture_at_m(barrier));
        changed |= off_m > (shown->progress > 0 && shown->progress < 1 ? SLID_M : 0);
        if (changed) barrier->footprint = part_footprint(part, shown->at_m);
        if (off_m > 0) known->slid_tick = senses->now->tick;
    } else {
        // One that has begun to open can be made for.
        bool open = !part_blocks(part, shown) || senses->fixtures.items[index].opening;
        changed |= barrier->on != open;
        if (open && !barrier->on) barrier->opened_tick = senses->now->tick;
        known->shuttings += barrier->on && !open;
        barrier->on = open;
    }
    known->layout.barriers_changed |= changed && barrier->kind == FIXTURE_BARRIER;
}

// What is spectral is no bar, since it gives way to the beam.
void sense_chart_barriers(Knowledge *known) {
    WalkMap *map = &known->layout.map;
    for (int i = 0; i < map->width * map->height; i++) map->spots[i] &= (uint8_t)~SPOT_BARRED;
    for (uint32_t i = 0; i < known->fixture_count; i++)
        if (known->fixtures[i].kind == FIXTURE_BARRIER && !known->fixtures[i].on)
            walk_map_bar(map, &known->fixtures[i].footprint, true);
    known->layout.barriers_changed = false;
}
