// The events that a level scripts, and the lamps that they put out. Lines of text, sounds, flying
// books and lightning change no rule: the view takes those from EVENT_SCRIPT.
#include "sim/ghosts.h"

static bool trigger_holds(const World *world, const LevelEvent *event) {
    if (world->doors_opened < event->doors_opened) return false;
    switch (event->trigger) {
    case TRIGGER_ENTER: return box2_contains(event->area_m, world->player.at_m);
    case TRIGGER_ITEMS: return world->collected >= event->count;
    case TRIGGER_DOORS: return world->doors_opened >= event->count;
    default: return world->tick / TICKS_PER_S >= event->count;
    }
}

static void switch_lamps(World *world, const LevelEvent *event, LampState state) {
    if (event->group == 0 || event->group >= LAMP_GROUP_COUNT) return;
    Lamps *lamps = &world->lamps[event->group];
    lamps->passing = state;
    lamps->duration = timer_for_s(event->duration_s);
    if (timer_done(lamps->duration)) lamps->lasting = state;
}

static void perform(const Sim *sim, uint32_t index) {
    const LevelEvent *event = &sim->level->events.items[index];
    emit(sim, EVENT_SCRIPT, index, 0, event->at_m);
    switch (event->action) {
    case SCRIPT_LIGHTS_OUT: switch_lamps(sim->world, event, LAMPS_OUT); break;
    case SCRIPT_LIGHTS_ON: switch_lamps(sim->world, event, LAMPS_ON); break;
    case SCRIPT_LIGHTS_FLICKER: switch_lamps(sim->world, event, LAMPS_FLICKERING); break;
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
        } else if (trigger_holds(world, event)) {
            *script = (Script){true, timer_for_s(event->delay_s)};
            if (timer_done(script->delay)) perform(sim, i);
        }
    }
}
