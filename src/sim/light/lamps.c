#include "sim/light/lamps.h"

#include "sim/light/beam.h"
#include "sim/logic/parts.h"
#include "sim/rules/props.h"

static bool awaits_light(const Sim *sim, uint32_t prop) {
    return prop_has(sim, prop, PROP_DARK) && !prop_has(sim, prop, PROP_GONE);
}

static Event lamp_event(const Sim *sim, EventKind kind, uint32_t prop) {
    return (Event){kind, prop, 0, lamp_target(&sim->level->props.items[prop]).at_m};
}

void lamp_light(const Sim *sim, uint32_t prop, const Player *player) {
    if (!awaits_light(sim, prop)) return;
    prop_set(sim, prop, PROP_DARK, false);
    emit_by(sim, player, lamp_event(sim, EVENT_LAMP_LIT, prop));
}

void lamp_snuff(const Sim *sim, uint32_t prop) {
    if (sim->level->props.items[prop].light.kind != LIGHT_LAMP ||
        prop_has(sim, prop, PROP_DARK | PROP_GONE))
        return;
    prop_set(sim, prop, PROP_DARK, true);
    emit_by(sim, NULL, lamp_event(sim, EVENT_LAMP_SNUFFED, prop));
}

// A beam is a player's, or else the PART_BEAM that is 1 less than `source`.
static bool legs_touch(const Sim *sim, const Player *player, int32_t source, BeamTarget target) {
    const World *world = sim->world;
    for (uint32_t i = 0; i < world->beam_count; i++) {
        const BeamLeg *leg = &world->beams[i];
        bool its = player ? leg->player == player - world->players + 1
                          : !leg->player && leg->source == source;
        if (its && beam_leg_touches(sim->space, leg, target.at_m, target.radius_m)) return true;
    }
    return false;
}

// 1 + the index of the dead lamp that a beam is on, or 0. It keeps to the one that it has begun.
static int32_t choose_lamp(const Sim *sim, const Player *player, int32_t source, int32_t begun) {
    int32_t best = 0;
    float least = FLT_MAX;
    for (uint32_t i = 0; i < sim->lamp_map->count; i++) {
        const MappedLamp *lamp = &sim->lamp_map->lamps[i];
        if (!awaits_light(sim, lamp->prop)) continue;
        if (player && !sim->world->beam_count &&
            vec2_distance(player->at_m, lamp->at_m) > flashlight_cone(sim).reach_m)
            continue;
        BeamTarget target = lamp_target(&sim->level->props.items[lamp->prop]);
        float miss = player ? beam_miss(sim, player, target) : FLT_MAX;
        if (miss > 1 && legs_touch(sim, player, source, target)) miss = 1;
        if (miss <= 1 && (int32_t)lamp->prop + 1 == begun) return begun;
        if (miss >= least) continue;
        least = miss;
        best = (int32_t)lamp->prop + 1;
    }
    return best;
}

// One tick of a beam's work on the lamp `chosen`, which may be none. True when it catches.
static bool kindle(const Sim *sim, int32_t chosen, float rate, int32_t *kindling, float *kindled) {
    if (chosen && chosen != *kindling) {
        *kindling = chosen;
        *kindled = 0;
    }
    *kindled += TICK_S / (chosen ? TUNING.lamps.kindle_s / rate : -TUNING.lamps.cool_s);
    bool caught = *kindled >= 1;
    if (caught || *kindled <= 0 || !awaits_light(sim, (uint32_t)*kindling - 1)) {
        *kindling = 0;
        *kindled = 0;
    }
    return caught;
}

static void kindle_by_player(const Sim *sim, Player *player) {
    Flashlight *light = &player->flashlight;
    int32_t chosen = light->beaming ? choose_lamp(sim, player, 0, light->kindling) : 0;
    if (!kindle(sim, chosen, fitted(sim, STAT_KINDLE_RATE), &light->kindling, &light->kindled))
        return;
    lamp_light(sim, (uint32_t)chosen - 1, player);
    light->charge = min_float(light->charge + TUNING.lamps.refund, 1);
}

static void kindle_by_part(const Sim *sim, uint32_t index) {
    PartSnapshot *beam = &sim->world->parts[index].shown;
    int32_t chosen = beam->on ? choose_lamp(sim, NULL, (int32_t)index + 1, beam->step) : 0;
    if (kindle(sim, chosen, 1, &beam->step, &beam->progress))
        lamp_light(sim, (uint32_t)chosen - 1, NULL);
}

static bool room_is_lit(const World *world, uint32_t room) {
    return world->rooms_lit[room / 64] >> room % 64 & 1;
}

// A lamp that has fallen is not waited for.
static void light_rooms(const Sim *sim) {
    World *world = sim->world;
    const LampMap *map = sim->lamp_map;
    bool waits[LEVEL_MAX_ROOMS] = {0};
    for (uint32_t i = 0; i < map->count; i++)
        waits[map->lamps[i].room] |= sim->level->props.items[map->lamps[i].prop].dead &&
                                     awaits_light(sim, map->lamps[i].prop);
    for (uint32_t i = 0; i < map->count; i++) {
        const MappedLamp *lamp = &map->lamps[i];
        uint32_t room = lamp->room;
        if (!sim->level->props.items[lamp->prop].dead || waits[room] || room_is_lit(world, room))
            continue;
        world->rooms_lit[room / 64] |= (uint64_t)1 << room % 64;
        emit(sim, EVENT_ROOM_LIT, room, 0, lamp->at_m);
    }
}

static void step_part(const Sim *sim, uint32_t index) {
    const Part *part = &sim->level->parts.items[index];
    WorldPart *now = &sim->world->parts[index];
    if (part->kind == PART_BEAM) kindle_by_part(sim, index);
    if (part->kind == PART_ROOM) part_set(sim, index, room_is_lit(sim->world, part->subject));
    if (part->kind != PART_LAMP) return;
    // Only the signal's coming on lights it, so that it can be put out like any other.
    bool signalled = part->when && signal_is_on(sim, part->when);
    if (signalled && !now->memory) lamp_light(sim, part->subject, NULL);
    now->memory = signalled;
    part_set(sim, index, !prop_has(sim, part->subject, PROP_DARK | PROP_GONE));
}

void lamps_step(const Sim *sim) {
    World *world = sim->world;
    for (uint32_t i = 0; i < world->player_count; i++) kindle_by_player(sim, &world->players[i]);
    for (uint32_t i = 0; i < world->part_count; i++) step_part(sim, i);
    if (!sim->lamp_map->has_dead_lamps || world->rooms_checked == world->props_hash) return;
    world->rooms_checked = world->props_hash;
    light_rooms(sim);
}
