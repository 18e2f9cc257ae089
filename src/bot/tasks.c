// Choosing the next thing to do.
#include "bot/brain.h"

#define FIGHT_FROM_M 6.0f
#define CHASE_TO_M 4.0f
enum { RETHINK_TICKS = 15, EXPLORE_TICKS = 40, GIVE_UP_TICKS = TICKS_PER_S, MAX_FRESH_LOOKS = 3 };
enum { WAIT_FOR_HINT_TICKS = 150 * TICKS_PER_S };
enum { SPARE_TIME_TICKS = 10 * 60 * TICKS_PER_S };

bool task_has_time_to_spare(const Brain *brain) {
    const Knowledge *known = brain->known;
    return 2 * brain->player->health > brain->player->max_health &&
           known->tide_ticks >= 2 * known->tick && known->tick < SPARE_TIME_TICKS;
}

void task_add_goals_near(Brain *brain, Vec2 at_m, float within_m, unsigned blocks, Task task) {
    const KnownMap *layout = &brain->known->layout;
    within_m -= 0.05f;
    SpotSpan span = walk_map_span(&layout->map, box2_around(at_m, (Vec2){within_m, within_m}));
    // A wide circle has goals to spare, and a line of sight to each would be costly.
    int step = within_m > 3 ? 2 : 1;
    for (int y = span.top; y <= span.bottom; y += step) {
        for (int x = span.left; x <= span.right; x += step) {
            int spot = y * layout->map.width + x;
            if (layout->map.spots[spot] & SPOT_REACHED && !(brain->notes[spot] & NO_USE) &&
                vec2_distance(spot_place(x, y), at_m) <= within_m &&
                space_line_is_clear(&layout->space, spot_place(x, y), at_m, blocks))
                route_add_goal(&brain->route, spot, task, 0);
        }
    }
}

void task_add_thing(Brain *brain, const KnownThing *thing) {
    if (thing->where == WHERE_LYING)
        task_add_goals_near(brain, thing->at_m, TUNING.player.reach_m, BLOCKS_REACH, TASK_FETCH);
    if (thing->where == WHERE_CARRIED)
        task_add_goals_near(brain, thing->at_m, CHASE_TO_M, BLOCKS_SIGHT, TASK_CHASE);
    if (thing->where == WHERE_BURIED && thing->directions)
        directions_add_goals(brain, (uint32_t)(thing - brain->known->things));
    else if (thing->where == WHERE_BURIED)
        search_add_area(brain, thing->area_m, thing->kind == THING_TREASURE);
}

void task_add_way_out(Brain *brain, const KnownThing *thing) {
    if (thing->where != WHERE_LYING) return;
    if (thing_kind_is_boss(thing->kind))
        task_add_goals_near(brain, thing->at_m, FIGHT_FROM_M, BLOCKS_SIGHT, TASK_BOSS);
    if (thing->kind == THING_EXIT && !thing->locked)
        task_add_goals_near(brain, thing->at_m, TUNING.exit.reach_m, BLOCKS_REACH, TASK_LEAVE);
}

// Each of these marks one sort of goal. They are tried in the order of GOAL_SOURCES.

static void add_boss_goals(Brain *brain) {
    if (!brain->now->boss_fight) return;
    const KnownGhost *boss = find_boss(brain);
    if (boss) brain->boss_seen_m = boss->at_m;
    // Having lost the boss, it goes to where that last was, and looks about from there.
    Vec2 at_m = brain->boss_seen_m;
    float within_m = boss && boss->in_the_open ? FIGHT_FROM_M : FIGHT_FROM_M / 2;
    task_add_goals_near(brain, at_m, within_m, BLOCKS_SIGHT, TASK_BOSS);
}

static void add_exit_goals(Brain *brain) {
    for (uint32_t i = 0; brain->now->all_found && i < brain->known->thing_count; i++)
        task_add_way_out(brain, &brain->known->things[i]);
}

static void add_urgent_exit_goals(Brain *brain) {
    if (!task_has_time_to_spare(brain)) add_exit_goals(brain);
}

static void add_known_thing_goals(Brain *brain) {
    bool time_to_spare = task_has_time_to_spare(brain);
    for (uint32_t i = 0; i < brain->known->thing_count; i++) {
        const KnownThing *thing = &brain->known->things[i];
        if (thing->where == WHERE_UNKNOWN || !thing_is_pickup(thing->kind)) continue;
        bool at_hand = thing->where == WHERE_LYING &&
                       vec2_distance(thing->at_m, brain->player->at_m) < 3 * TUNING.player.reach_m;
        if (time_to_spare || at_hand || thing->needed) task_add_thing(brain, thing);
    }
    curiosity_add_promising(brain);
}

// With no page to go by it combs all the sand: first with the wide sweeps that most things answer.
static void add_unclued_find_goals(Brain *brain) {
    if (brain->known->finds_unclued) search_add_all_sand(brain, false);
}

// A person would sooner look once more for the page.
static void add_unclued_treasure_goals(Brain *brain) {
    if (brain->known->treasure_unclued && (!brain->traits.human || brain->fresh_looks > 0))
        search_add_all_sand(brain, true);
}

static void (*const GOAL_SOURCES[])(Brain *brain) = {
    planning_add_pressing,   puzzles_add_hurried,     search_add_what_is_heard,
    add_boss_goals,          add_urgent_exit_goals,   add_known_thing_goals,
    add_exit_goals,          planning_add_next,       explore_add_cat,
    explore_add_edges,       curiosity_add_leftovers, puzzles_add_retries,
    curiosity_add_furniture, add_unclued_find_goals,  add_unclued_treasure_goals,
};

static bool find_a_goal(Brain *brain) {
    KnownMap *layout = &brain->known->layout;
    for (size_t i = 0; i < COUNT_OF(GOAL_SOURCES); i++) {
        route_begin(&brain->route, layout->keys);
        brain->errands.offer_count = 0;
        GOAL_SOURCES[i](brain);
        errands_shun_plates(brain);
        if (route_find(&brain->route, brain->player->at_m)) return true;
        // A blow has knocked it through a gap that it would not have chosen.
        if (brain->route.has_goals) known_map_reflood(layout, brain->player->at_m, layout->keys);
    }
    return false;
}

// It must have overlooked something, or have been knocked into a corner that seems to have no way
// out.
static void look_afresh(Brain *brain) {
    KnownMap *layout = &brain->known->layout;
    brain->fresh_looks++;
    // The last time, it doubts the sand too: a signal may have put something there since.
    uint8_t stale = brain->fresh_looks == MAX_FRESH_LOOKS ? NO_FIND | NO_TREASURE : 0;
    for (int spot = 0; spot < layout->map.width * layout->map.height; spot++)
        brain->notes[spot] &= (uint8_t) ~(NO_USE | stale);
    if (brain->traits.human) known_map_forget_looks(layout);
    errands_forget_bad_places(brain);
    planning_look_afresh(brain);
    known_map_open_visited(layout);
    known_map_reflood(layout, brain->player->at_m, layout->keys);
}

void task_choose(Brain *brain) {
    bool found = find_a_goal(brain);
    if (!found && brain->fresh_looks < MAX_FRESH_LOOKS) {
        look_afresh(brain);
        found = find_a_goal(brain);
    }
    Task before = brain->task;
    brain->task = found ? brain->route.tag : TASK_NONE;
    // Having only stopped on its way, it has not lost its bearings.
    if (brain->task == TASK_EXPLORE && before != TASK_EXPLORE && before != TASK_ERRAND)
        explore_begin(brain);
    if (brain->task == TASK_ERRAND) errand_begin(brain);
    brain->rethink = timer_started(brain->task == TASK_EXPLORE ? EXPLORE_TICKS : RETHINK_TICKS);
}

static uint32_t digest_situation(const Brain *brain) {
    return brain->known->changes << 4 | (unsigned)brain->now->boss_fight << 3 |
           (unsigned)brain->now->ghost_burrowed << 2 | (unsigned)brain->now->all_found << 1 |
           task_has_time_to_spare(brain);
}

static bool needs_a_new_task(Brain *brain) {
    bool called = explore_watch_cat(brain);
    if (errand_is_busy(brain)) return false;
    uint32_t before = brain->situation;
    brain->situation = digest_situation(brain);
    called |= curiosity_watch(brain) || brain->sights != brain->known->sights;
    brain->sights = brain->known->sights;
    if (brain->situation != before) {
        brain->fresh_looks = brain->errands.planning.replans = brain->known->shuttings = 0;
        return true;
    }
    timer_tick(&brain->rethink);
    if (!timer_done(brain->rethink)) return called;
    switch (brain->task) {
    case TASK_SEARCH:
    case TASK_SEARCH_CLOSELY:
        return called || brain->now->reading.signal > 0 || search_is_ruled_out(brain);
    case TASK_EXPLORE:
        return called || brain->now->reading.signal > 0 || explore_goal_is_seen(brain);
    case TASK_ERRAND: return called;
    case TASK_FETCH:
    case TASK_LEAVE:
    case TASK_BOSS: return called || brain->now->boss_fight;
    default: return true;
    }
}

static bool awaits_a_stolen_find(const Brain *brain) {
    for (uint32_t i = 0; i < brain->known->thing_count; i++)
        if (brain->known->things[i].where == WHERE_CARRIED) return true;
    return false;
}

// Somebody may yet hand over its key.
static bool knows_a_locked_door(const Brain *brain) {
    for (uint32_t i = 0; i < brain->known->thing_count; i++) {
        const KnownThing *thing = &brain->known->things[i];
        if (thing->where == WHERE_LYING && thing->kind == THING_DOOR && thing->locked &&
            !thing->open)
            return true;
    }
    return false;
}

void task_run(Brain *brain, Intent *intent) {
    if (needs_a_new_task(brain)) task_choose(brain);
    // It waits a moment before giving up, as the exit may be about to open.
    brain->idle_ticks = brain->task == TASK_NONE ? brain->idle_ticks + 1 : 0;
    if (brain->task != TASK_NONE || brain->now->boss_fight || awaits_a_stolen_find(brain) ||
        (brain->idle_ticks < WAIT_FOR_HINT_TICKS &&
         (puzzles_are_worth_waiting_for(brain) ||
          (brain->known->part_count > 0 && knows_a_locked_door(brain)))))
        brain->give_up = timer_started(GIVE_UP_TICKS);
    timer_tick(&brain->give_up);
    timer_tick(&brain->errands.hurry);
    directions_follow(brain);
    if (brain->task == TASK_NONE || (brain->task == TASK_WAIT && brain->route.next == 0)) return;
    if (chests_work(brain, intent) || search_dig(brain, intent)) return;
    if (brain->task == TASK_ERRAND && errand_run(brain, intent)) return;
    if (errand_beam_what_bars(brain, intent)) return;
    if (is_searching(brain) && search_use_detector(brain, intent)) return;
    if (brain->task == TASK_EXPLORE) {
        search_sweep_in_passing(brain, intent);
        if (explore_look_about(brain, intent)) return;
    }
    walk_route(brain, intent);
}
