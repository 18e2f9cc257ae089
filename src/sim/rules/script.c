#include "sim/rules/script.h"

#include "level/staging.h"
#include "sim/fight/stacks.h"
#include "sim/ghosts/director.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/spawn.h"
#include "sim/rules/props.h"
#include "sim/rules/things.h"

#define TOPPLE_WARNING_S 2.0f
#define IN_VIEW_COS 0.8f
#define OUT_OF_VIEW_COS 0.1f // beyond the edge of the widest screen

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

static bool has_the_look(const Sim *sim, const Player *player, const LevelEvent *event) {
    Vec2 toward = vec2_normalize(vec2_sub(event->at_m, player->at_m));
    float ahead = vec2_dot(toward, yaw_to_direction(player->yaw_rad));
    if (event->trigger == TRIGGER_LOOKED_AWAY) return ahead < OUT_OF_VIEW_COS;
    return ahead > IN_VIEW_COS &&
           space_line_is_clear(sim->space, player->at_m,
                               look_end_m(sim->level, player->at_m, event->at_m), BLOCKS_SIGHT);
}

static bool a_player_looks(const Sim *sim, const LevelEvent *event) {
    for (uint32_t i = 0; i < sim->world->player_count; i++) {
        const Player *player = &sim->world->players[i];
        if (box2_contains(event->area_m, player->at_m) && has_the_look(sim, player, event))
            return true;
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
    case TRIGGER_LOOKED_AT:
    case TRIGGER_LOOKED_AWAY: return a_player_looks(sim, event);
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

static uint32_t target_prop(const Sim *sim, const LevelEvent *event) {
    return (uint32_t)level_find_prop(sim->level, event->target_id);
}

static void stir(const Sim *sim, uint32_t index) {
    const Prop *prop = &sim->level->props.items[index];
    if (prop->use == USE_TOPPLE)
        stacks_topple(sim, NULL, index, yaw_to_direction(prop->place.yaw_rad),
                      TOPPLE_WARNING_S * difficulty(sim)->windup);
    else
        emit(sim, EVENT_PROP_STIRRED, index, 0, prop->place.at_m);
}

static void perform(const Sim *sim, uint32_t index) {
    const LevelEvent *event = &sim->level->events.items[index];
    emit(sim, EVENT_SCRIPT, index, 0, event->at_m);
    switch (event->action) {
    case SCRIPT_LIGHTS_OUT: switch_lamps(sim, event, LAMPS_OUT); break;
    case SCRIPT_LIGHTS_ON: switch_lamps(sim, event, LAMPS_ON); break;
    case SCRIPT_LIGHTS_FLICKER: switch_lamps(sim, event, LAMPS_FLICKERING); break;
    case SCRIPT_GHOST: spawn_extra(sim, event->ghost_kind, event->at_m); break;
    case SCRIPT_STIR: stir(sim, target_prop(sim, event)); break;
    case SCRIPT_APPEAR: prop_set(sim, target_prop(sim, event), PROP_GONE, false); break;
    case SCRIPT_VANISH: prop_set(sim, target_prop(sim, event), PROP_GONE, true); break;
    case SCRIPT_CALM: director_keep_calm(sim, event->duration_s); break;
    case SCRIPT_DOOR_SLAM:
        for (uint32_t i = 0; i < sim->level->things.count; i++) {
            const Thing *thing = &sim->level->things.items[i];
            if (thing->kind == THING_DOOR && thing->id == event->target_id) door_slam(sim, i);
        }
        break;
    default: break;
    }
}

void scripts_start(const Sim *sim) {
    for (uint32_t i = 0; i < sim->level->events.count; i++) {
        const LevelEvent *event = &sim->level->events.items[i];
        if (event->action == SCRIPT_APPEAR) prop_set(sim, target_prop(sim, event), PROP_GONE, true);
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
