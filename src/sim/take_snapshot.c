// From the World to what a player could know of it.
#include <string.h>

#include "sim/ghosts/ghost.h"
#include "sim/hunt/directions.h"
#include "sim/light/lamplight.h"
#include "sim/player/use.h"
#include "sim/rules/things.h"
#include "sim/rules/tide.h"
#include "sim/sim.h"

static PlayerSnapshot describe_player(const Sim *sim, const Player *player) {
    bool digging = !timer_done(player->shovel.stroke);
    PlayerSnapshot out = {
        .at_m = player->at_m,
        .velocity_m_s = player->velocity_m_s,
        .yaw_rad = player->yaw_rad,
        .pitch_rad = player->pitch_rad,
        .health = player->health,
        .hit_by = (int32_t)player->hit_by,
        .fittings = sim->world->options.fittings,
        .max_health = difficulty(sim)->health,
        .battery = player->flashlight.charge,
        .stamina = player->stamina,
        .beaming = player->flashlight.beaming,
        .locked_out = player->flashlight.locked_out,
        .sprinting = player->sprinting,
        .out_of_breath = player->out_of_breath,
        .tool = player->tool,
        .spare_batteries = player->flashlight.spares,
        .pieces = sim->world->pieces,
        .digging = digging,
        .dig_progress = digging ? timer_progress(player->shovel.stroke) : 0,
        .dig_at_m = player->shovel.at_m,
        .detector_signal = player->detector.signal,
        .detector_tier = player->detector.tier,
        .act = use_in_reach(sim, player),
        .act_progress = use_progress(player),
        .load = player->load,
        .paced_from = player->paced_from,
        .kindling = player->flashlight.kindling,
        .kindled = player->flashlight.kindled,
        .in_lamplight = lamplight_at(sim, player->at_m),
        .hooked = (int32_t)player->line.ghost_id,
        .tension = player->line.tension,
    };
    for (int tool = 0; tool < TOOL_COUNT; tool++) out.has_tool[tool] = has_tool(player, tool);
    for (int lock = 0; lock < LOCK_COUNT; lock++) out.has_key[lock] = sim->world->keys >> lock & 1;
    return out;
}

static GhostSnapshot describe_ghost(const Sim *sim, const Ghost *ghost) {
    return (GhostSnapshot){
        .id = ghost->id,
        .kind = ghost->kind,
        .state = ghost->state,
        .progress = ghost->timer.total_ticks ? timer_progress(ghost->timer) : 0,
        .at_m = ghost->at_m,
        .yaw_rad = ghost->yaw_rad,
        .health = ghost->health,
        .in_beam = ghost->in_beam,
        .guarded = ghost_is_guarded(sim, ghost),
        .seeping = ghost->seeping,
        .carried = ghost->carried,
        .lair = ghost->lair,
        .focus = ghost->focus,
        .part = ghost->part,
        .flames = ghost_flame_count(ghost),
    };
}

void sim_snapshot(const Sim *sim, Snapshot *out) {
    World *world = sim->world;
    out->tick = world->tick;
    out->outcome = world->outcome;
    out->player_count = world->player_count;
    for (uint32_t i = 0; i < world->player_count; i++)
        out->players[i] = describe_player(sim, &world->players[i]);
    out->score = world->score;
    out->score.chain_left = 1 - timer_progress(world->chain);
    out->collected = world->collected;
    out->total = world->total;
    out->required_collected = world->required_collected;
    out->required_total = world->required_total;
    out->kills = world->kills;
    out->doors_opened = world->doors_opened;
    out->ticks_left = world->time_limit.left_ticks;
    out->sea_level_m = tide_sea_level_m(sim);
    for (GhostKind kind = 0; kind < GHOST_KIND_COUNT; kind++)
        out->boss_phases[kind] = world->fights[kind].phase;
    out->pressure = world->director.pressure;
    const Cat *cat = &world->cat;
    out->cat = (CatSnapshot){cat->state, cat->at_m, cat->yaw_rad, cat->speed_m_s};
    for (int group = 0; group < LAMP_GROUP_COUNT; group++)
        out->lamps[group] = lamp_group_state(sim, group);
    out->beam_count = world->beam_count;
    memcpy(out->beams, world->beams, world->beam_count * sizeof(BeamLeg));

    out->ghost_count = 0;
    for (uint32_t i = 0; i < world->slot_count && i < MAX_GHOSTS; i++)
        if (sim->ghosts[i].id)
            out->ghosts[out->ghost_count++] = describe_ghost(sim, &sim->ghosts[i]);

    out->thing_count = world->thing_count;
    for (uint32_t i = 0; i < world->thing_count; i++) {
        const WorldThing *thing = &world->things[i];
        out->things[i] = (ThingSnapshot){thing->state, thing->locked, thing->progress};
        if (thing->state == THING_HIDDEN) continue;
        out->things[i].at_m = thing->at_m;
        out->things[i].chest = thing_has_chest(&sim->level->things.items[i]);
        out->things[i].yaw_rad = thing->yaw_rad;
    }
    out->direction_count = directions_held(world, out->directions);
    out->hole_count = world->hole_count;
    memcpy(out->holes, world->holes, world->hole_count * sizeof(Hole));
    out->prop_count = sim->level->props.count;
    memcpy(out->props, world->props, out->prop_count);
    out->part_count = world->part_count;
    for (uint32_t i = 0; i < world->part_count; i++) out->parts[i] = world->parts[i].shown;
    out->hazard_count = 0;
    for (uint32_t i = 0; i < MAX_HAZARDS; i++) {
        out->hazards[i] = world->hazards[i].shown;
        if (out->hazards[i].kind != HAZARD_NONE) out->hazard_count = i + 1;
    }
}

void sim_debug_snapshot(const Sim *sim, DebugSnapshot *out) {
    World *world = sim->world;
    out->box_count = out->buried_count = 0;
    const Grid *grid = &sim->space->grid;
    GridSearch search = grid_search(grid, box2_around(world->players[0].at_m, (Vec2){16, 16}));
    for (uint32_t id; out->box_count < MAX_DEBUG_BOXES && grid_next(&search, &id);)
        out->boxes_m[out->box_count++] = grid->objects[id].box_m;
    for (uint32_t i = 0; i < world->thing_count; i++)
        if (world->things[i].state == THING_HIDDEN)
            out->buried_m[out->buried_count++] = world->things[i].at_m;
    // The start is never buried, so there is room for one more.
    const Ghost *burrowed = ghost_find_burrowed(sim);
    if (burrowed) out->buried_m[out->buried_count++] = burrowed->mark_m;
}
