#include "sim/logic/barriers.h"

#include "sim/fight/traps.h"
#include "sim/light/beam.h"
#include "sim/logic/parts.h"
#include "sim/space/objects.h"
#include "sim/space/part_space.h"

#define SPECTRAL_OPEN_S 0.4f
#define SPECTRAL_SHUT_S 0.8f
#define SPECTRAL_AIM_M 0.4f // the radius of what the beam must touch
#define PLATE_TRAVEL_S 0.12f
#define CLEARANCE_M 0.02f // someone who only leans on it is not in it

static float nearest_player_m(const Sim *sim, const Footprint *footprint) {
    float least_m = FLT_MAX;
    for (uint32_t i = 0; i < sim->world->player_count; i++)
        least_m =
            min_float(least_m, footprint_distance(footprint, sim->world->players[i].at_m, NULL));
    return least_m;
}

// Less than zero when it would be on top of someone there.
static float room_m(const Sim *sim, const Part *part, Vec2 at_m) {
    Footprint footprint = part_footprint(part, at_m);
    return nearest_player_m(sim, &footprint) - TUNING.player.radius_m;
}

// The beam may be on its middle, on either end, or on the edge that is nearest to a player.
static bool is_beamed(const Sim *sim, const Part *part) {
    if (!any_beam_shines(sim->world)) return false;
    Footprint footprint = part_footprint(part, part->place.at_m);
    for (int end = -1; end <= 1; end++) {
        float along_m = (float)end * max_float(part->half_size_m.x - SPECTRAL_AIM_M, 0);
        if (beam_is_on(sim, vec2_add_scaled(footprint.centre_m, footprint.axis, along_m),
                       SPECTRAL_AIM_M))
            return true;
    }
    for (uint32_t i = 0; i < sim->world->player_count; i++) {
        Vec2 at_m = sim->world->players[i].at_m, outward;
        float distance_m = footprint_distance(&footprint, at_m, &outward);
        if (distance_m > 0 &&
            beam_is_on(sim, vec2_add_scaled(at_m, outward, -distance_m), SPECTRAL_AIM_M))
            return true;
    }
    return false;
}

// Its `step` is the ticks that are left before it shuts.
static void charge_spectral(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    WorldPart *now = &sim->world->parts[index];
    timer_tick(&now->timer);
    if (is_beamed(sim, part)) {
        if (!now->memory) emit_at_part(sim, EVENT_REVEALED, index, 0);
        now->memory = 1;
        now->timer = timer_for_s(part->duration_s);
    }
    now->shown.step = now->timer.left_ticks;
}

static bool is_called_open(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    WorldPart *now = &sim->world->parts[index];
    bool signalled = signal_is_on(sim, part->when);
    switch (part->mode) {
    case BARRIER_OPEN_AFTER: return now->memory |= signalled;
    case BARRIER_SHUT_WHILE: return !signalled;
    case BARRIER_SPECTRAL: return signalled || !timer_done(now->timer);
    default: return signalled;
    }
}

void obstacle_start(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    PartSnapshot *shown = &sim->world->parts[index].shown;
    shown->on = is_called_open(sim, index);
    shown->progress = shown->on;
    if (shown->on && part->kind == PART_MOVER) shown->at_m = part->to_m;
}

void barrier_step(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    PartSnapshot *shown = &sim->world->parts[index].shown;
    bool spectral = part->mode == BARRIER_SPECTRAL;
    if (spectral) charge_spectral(sim, index);
    bool open = is_called_open(sim, index) ||
                (!part_blocks(part, shown) && room_m(sim, part, shown->at_m) < -CLEARANCE_M);
    part_set(sim, index, open);
    if (shown->progress == open) return;
    float travel_s = spectral ? (open ? SPECTRAL_OPEN_S : SPECTRAL_SHUT_S)
                              : (open ? BARRIER_OPEN_S : BARRIER_SHUT_S);
    shown->progress = approach(shown->progress, open, TICK_S / travel_s);
    object_sync_part(sim, index);
    if (shown->progress == open && !spectral && !part->spans)
        emit_at_part(sim, EVENT_PART_STOPPED, index, open);
}

// Its `step` is the way that it is going: 1 out, -1 back, and 0 while it rests or waits.
void mover_step(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    PartSnapshot *shown = &sim->world->parts[index].shown;
    bool out = is_called_open(sim, index);
    int32_t was_going = shown->step;
    shown->step = 0;
    if (shown->progress == out) return;
    float progress = approach(shown->progress, out, TICK_S / max_float(part->duration_s, TICK_S));
    Vec2 at_m = progress == 1 ? part->to_m
                              : vec2_lerp(part->place.at_m, part->to_m, smoothstep(0, 1, progress));
    // It may slide along someone who leans on its side.
    float room_then_m = room_m(sim, part, at_m);
    if (room_then_m < 0 && room_then_m < room_m(sim, part, shown->at_m) - 1e-5f) return;

    int32_t going = out ? 1 : -1;
    if (going != was_going) emit_at_part(sim, EVENT_PART_MOVED, index, out);
    shown->progress = progress;
    shown->at_m = at_m;
    object_sync_part(sim, index);
    Footprint footprint = part_footprint(part, at_m);
    if (part->blocks_sight) traps_crush_under(sim, &footprint);
    part_set(sim, index, progress == 1);
    if (progress == out)
        emit_at_part(sim, EVENT_PART_STOPPED, index, out);
    else
        shown->step = going;
}

static bool is_weighted(const Sim *sim, const Part *plate) {
    Footprint footprint = part_footprint(plate, plate->place.at_m);
    for (uint32_t i = 0; i < sim->world->part_count; i++) {
        const PartSnapshot *load = &sim->world->parts[i].shown;
        if (sim->level->parts.items[i].kind == PART_LOAD &&
            footprint_distance(&footprint, load->at_m, NULL) <= 0)
            return true;
    }
    return nearest_player_m(sim, &footprint) <= 0;
}

// One that lingers rises slowly, and so shows how long is left.
void plate_step(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    WorldPart *plate = &sim->world->parts[index];
    bool weighted = is_weighted(sim, part);
    timer_tick(&plate->timer);
    if (weighted) plate->timer = timer_for_s(part->duration_s);
    float depth = weighted ? 1 : 1 - timer_progress(plate->timer);
    plate->shown.progress = approach(plate->shown.progress, depth, TICK_S / PLATE_TRAVEL_S);
    part_set(sim, index, weighted || !timer_done(plate->timer));
}
