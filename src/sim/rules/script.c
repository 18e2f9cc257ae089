#include "sim/rules/script.h"

#include "sim/ghosts/ghost.h"
#include "sim/ghosts/spawn.h"
#include "sim/rules/things.h"

#define IN_VIEW_COS 0.8f

static bool holds_a_player(const World *world, Box2 area_m) {
    for (uint32_t i = 0; i < world->player_count; i++)
        if (box2_contains(area_m, world->players[i].at_m)) return true;
    return false;
}

static bool a_ghost_is_seen(const Sim *sim, GhostKind kind) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        const Ghost *ghost = &sim->ghosts[i];
        if (!ghost->id || ghost->kind != kind || !ghost->sees_player || !ghost_is_exposed(ghost))
            continue;
        const Player *player = ghost_target(sim, ghost);
        Vec2 toward = vec2_normalize(vec2_sub(ghost->at_m, player->at_m));
        if (vec2_dot(toward, yaw_to_direction(player->yaw_rad)) > IN_VIEW_COS) return true;
    }
    return false;
}

static bool trigger_holds(const Sim *sim, const LevelEvent *event) {
    World *world = sim->world;
    if (world->doors_opened < event->doors_opened) return false;
    if (event->when && !signal_is_on(sim, event->when)) return false;
    switch (event->trigger) {
    case TRIGGER_ENTER: return holds_a_player(world, event->area_m);
    case TRIGGER_ITEMS: return world->collected >= event->count;
    case TRIGGER_SEEN: return a_ghost_is_seen(sim, event->ghost_kind);
    case TRIGGER_DOORS: return world->doors_opened >= event->count;
    case TRIGGER_SIGNAL: return true;
    default: return world->tick / TICKS_PER_S >= event->count;
    }
}

static void switch_lamps(const Sim *sim, const LevelEvent *event, LampState state) {
    if (event->group == 0 || event->group >= LAMP_GROUP_COUNT) return;
    Lamps *lamps = &sim->world->lamps[event->group];
    lamps->passing = state;
    lamps->duration = timer_for_s(event->duration_s);
    if (timer_done(lamps->duration)) lamps->lasting = state;
}

static void perform(const Sim *sim, uint32_t index) {
    const LevelEvent *event = &sim->level->events.items[index];
    emit(sim, EVENT_SCRIPT, index, 0, event->at_m);
    switch (event->action) {
    case SCRIPT_LIGHTS_OUT: switch_lamps(sim, event, LAMPS_OUT); break;
    case SCRIPT_LIGHTS_ON: switch_lamps(sim, event, LAMPS_ON); break;
    case SCRIPT_LIGHTS_FLICKER: switch_lamps(sim, event, LAMPS_FLICKERING); break;
    case SCRIPT_GHOST: spawn_extra(sim, event->ghost_kind, event->at_m); break;
    case SCRIPT_DOOR_SLAM:
        for (uint32_t i = 0; i < sim->level->things.count; i++) {
            const Thing *thing = &sim->level->things.items[i];
            if (thing->kind == THING_DOOR && thing->id == event->target_id) door_slam(sim, i);
        }
        break;
    default: break;
    }
}

void scripts_step(const Sim *sim) {
    World *world = sim->world;
    for (int group = 0; group < LAMP_GROUP_COUNT; group++)
        timer_tick(&world->lamps[group].duration);
    for (uint32_t i = 0; i < world->script_count; i++) {
        const LevelEvent *event = &sim->level->events.items[i];
        Script *script = &world->scripts[i];
        if (script->triggered) {
            if (timer_tick(&script->delay)) perform(sim, i);
        } else if (trigger_holds(sim, event)) {
            *script = (Script){true, timer_for_s(event->delay_s)};
            if (timer_done(script->delay)) perform(sim, i);
        }
    }
}
