// Following a page: to the landmark where the paces begin, then to the place, where it digs. If
// that gives nothing it sweeps ever wider around the hole.
#include "bot/brain.h"

#define AT_START_M 0.8f
#define DIG_FROM_M 1.4f
#define FIRST_SWEEP_M 2.5f
enum { WIDENINGS = 4 };

Vec2 directions_next_place(const Brain *brain, uint32_t index) {
    const KnownThing *thing = &brain->known->things[index];
    return thing->start_mark && brain->search.legs[index] == LEG_TO_START ? thing->start_m
                                                                          : thing->at_m;
}

static bool ground_is_known(const Brain *brain, Vec2 at_m) {
    return known_map_cell(&brain->known->layout, floor_to_int(at_m.x), floor_to_int(at_m.y)) &
           CELL_LOOKED;
}

// Marks a sweep of the smallest square around the place that has sand still in question.
static void add_sweep(Brain *brain, const KnownThing *thing) {
    for (int i = 0; i < WIDENINGS; i++) {
        float half_m = FIRST_SWEEP_M * (float)(1 << i);
        if (search_add_area(brain, box2_around(thing->at_m, (Vec2){half_m, half_m}),
                            thing->kind == THING_TREASURE))
            return;
    }
}

void directions_add_goals(Brain *brain, uint32_t index) {
    const KnownThing *thing = &brain->known->things[index];
    uint8_t *leg = &brain->search.legs[index];
    if (!brain->player->has_tool[TOOL_SHOVEL]) return;
    if (*leg == LEG_TO_START && thing->start_mark) {
        task_add_goals_near(brain, thing->start_m, AT_START_M, BLOCKS_REACH, TASK_FOLLOW_PAGE);
        return;
    }
    if (*leg == LEG_SWEEPING) {
        add_sweep(brain, thing);
        return;
    }
    // A misjudged place may be in a rock, or the sea.
    uint8_t wanted = SPOT_SAND | SPOT_REACHED;
    if ((walk_map_spot(brain->route.map, thing->at_m) & wanted) == wanted)
        task_add_goals_near(brain, thing->at_m, DIG_FROM_M - 0.2f, BLOCKS_REACH, TASK_FOLLOW_PAGE);
    else if (ground_is_known(brain, thing->at_m) && brain->traits.human)
        add_sweep(brain, thing);
}

// A thing may have come to a place since that was swept.
static void doubt_sand(Brain *brain, Vec2 at_m) {
    const WalkMap *map = brain->route.map;
    SpotSpan span = walk_map_span(map, box2_around(at_m, (Vec2){FIRST_SWEEP_M, FIRST_SWEEP_M}));
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            brain->notes[y * map->width + x] &= (uint8_t) ~(NO_FIND | NO_TREASURE);
}

void directions_follow(Brain *brain) {
    for (uint32_t i = 0; i < brain->known->thing_count; i++) {
        const KnownThing *thing = &brain->known->things[i];
        uint8_t *leg = &brain->search.legs[i];
        if (thing->where != WHERE_BURIED || !thing->directions || *leg == LEG_SWEEPING) continue;
        if (*leg == LEG_TO_START) {
            if (thing->start_mark && brain->player->paced_from != thing->start_mark) continue;
            *leg = LEG_TO_PLACE;
            brain->rethink = (Timer){0};
        }
        if (brain->task != TASK_FOLLOW_PAGE || !timer_done(brain->search.digging) ||
            !space_can_reach(&brain->known->layout.space, brain->player->at_m, thing->at_m,
                             DIG_FROM_M))
            continue;
        *leg = LEG_SWEEPING;
        doubt_sand(brain, thing->at_m);
        search_begin_digging(brain, thing->at_m, thing->kind == THING_TREASURE);
    }
}
