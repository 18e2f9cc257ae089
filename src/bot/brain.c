#include "bot/brain.h"

void brain_start(Brain *brain, Arena *arena, Knowledge *known, SkillTraits traits) {
    const WalkMap *map = &known->layout.map;
    brain->traits = traits;
    brain->known = known;
    brain->now = &known->now;
    brain->player = &known->now.player;
    brain->notes = ARENA_NEW(arena, uint8_t, (size_t)map->width * (size_t)map->height);
    brain->route = route_create(arena, &known->layout.space, map);
    errands_start(brain, arena);
    brain->give_up = timer_started(TICKS_PER_S);
}

Intent brain_decide(Brain *brain) {
    Intent intent = {.yaw_rad = brain->player->yaw_rad};
    brain->errands.recharging = false;
    search_listen(brain);
    task_run(brain, &intent);
    bool fighting = combat_react(brain, &intent);
    if (answers_react(brain, &intent) || fighting) {
        // Standing to fight is not being stuck, and a hole left unfinished may be dug again.
        brain->patience = (Timer){0};
        search_stop_digging(brain);
        errand_interrupt(brain);
    }
    // The beam would stop the shovel and starve the detector, so even this habit yields to them,
    // and to a lamp that needs charge.
    if (brain->traits.beam == BEAM_ALWAYS && !is_searching(brain) && !brain->errands.recharging &&
        intent.tool == TOOL_FLASHLIGHT)
        intent.buttons |= BUTTON_BEAM;
    return intent;
}
