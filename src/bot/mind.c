#include "bot/mind.h"

void mind_start(Mind *mind, Arena *arena, Knowledge *known, Traits traits) {
    const WalkMap *map = &known->chart.map;
    mind->traits = traits;
    mind->known = known;
    mind->now = &known->now;
    mind->player = &known->now.player;
    mind->notes = ARENA_NEW(arena, uint8_t, (size_t)map->width * (size_t)map->height);
    mind->route = route_create(arena, &known->chart.space, map);
    mind->hope = timer_started(TICKS_PER_S);
}

Intent mind_decide(Mind *mind) {
    Intent intent = {.yaw_rad = mind->player->yaw_rad};
    search_listen(mind);
    errand_run(mind, &intent);
    if (combat_react(mind, &intent)) {
        // Standing to fight is not being stuck, and a hole left unfinished may be dug again.
        mind->patience = (Timer){0};
        search_stop_digging(mind);
    }
    // The beam would stop the shovel and starve the detector, so even this habit yields to them.
    if (mind->traits.beam == BEAM_ALWAYS && !is_searching(mind) && intent.tool == TOOL_FLASHLIGHT)
        intent.buttons |= BUTTON_BEAM;
    return intent;
}
