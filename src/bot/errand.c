// Choosing the next thing to do.
#include "bot/mind.h"

#define FIGHT_FROM_M 6.0f
#define CHASE_TO_M 4.0f
enum { RETHINK_TICKS = 15, EXPLORE_TICKS = 40, HOPE_TICKS = TICKS_PER_S, MAX_FRESH_LOOKS = 3 };
enum { LEISURE_TICKS = 10 * 60 * TICKS_PER_S };

// Is there health and time for what the exit does not wait for?
static bool is_at_leisure(const Mind *mind) {
    const Knowledge *known = mind->known;
    return 2 * mind->player->health > mind->player->max_health &&
           known->tide_ticks >= 2 * known->tick && known->tick < LEISURE_TICKS;
}

void errand_add_goals_near(Mind *mind, Vec2 at_m, float within_m, unsigned blocks, Errand errand) {
    const Chart *chart = &mind->known->chart;
    within_m -= 0.05f;
    SpotSpan span = walk_map_span(&chart->map, box2_around(at_m, (Vec2){within_m, within_m}));
    // A wide circle has goals to spare, and a line of sight to each would be costly.
    int step = within_m > 3 ? 2 : 1;
    for (int y = span.top; y <= span.bottom; y += step) {
        for (int x = span.left; x <= span.right; x += step) {
            int spot = y * chart->map.width + x;
            if (chart->map.spots[spot] & SPOT_REACHED && !(mind->notes[spot] & NO_USE) &&
                vec2_distance(spot_place(x, y), at_m) <= within_m &&
                space_line_is_clear(&chart->space, spot_place(x, y), at_m, blocks))
                route_add_goal(&mind->route, spot, errand, 0);
        }
    }
}

// Each of these marks one sort of goal. They are tried in the order of AIMS.

static void aim_at_the_fight(Mind *mind) {
    if (!mind->now->boss_fight) return;
    const KnownGhost *boss = find_boss(mind);
    if (boss && boss->state == GHOST_RISING) mind->hall_m = boss->at_m;
    // Having lost her, it goes back to where she rose, and looks about from there.
    Vec2 at_m = boss ? boss->at_m : mind->hall_m;
    float within_m = boss && boss->in_the_open ? FIGHT_FROM_M : FIGHT_FROM_M / 2;
    errand_add_goals_near(mind, at_m, within_m, BLOCKS_SIGHT, ERRAND_BOSS);
}

static void aim_at_the_end(Mind *mind) {
    if (!mind->now->all_found) return;
    for (uint32_t i = 0; i < mind->known->thing_count; i++) {
        const KnownThing *thing = &mind->known->things[i];
        if (thing->where != WHERE_LYING) continue;
        if (thing_kind_is_boss(thing->kind))
            errand_add_goals_near(mind, thing->at_m, FIGHT_FROM_M, BLOCKS_SIGHT, ERRAND_BOSS);
        if (thing->kind == THING_EXIT && !thing->locked)
            errand_add_goals_near(mind, thing->at_m, TUNING.exit.reach_m, BLOCKS_REACH,
                                  ERRAND_LEAVE);
    }
}

static void aim_at_the_end_in_haste(Mind *mind) {
    if (!is_at_leisure(mind)) aim_at_the_end(mind);
}

static void aim_at_known_things(Mind *mind) {
    bool at_leisure = is_at_leisure(mind);
    for (uint32_t i = 0; i < mind->known->thing_count; i++) {
        const KnownThing *thing = &mind->known->things[i];
        if (thing->where == WHERE_UNKNOWN || !thing_is_pickup(thing->kind)) continue;
        bool at_hand = thing->where == WHERE_LYING &&
                       vec2_distance(thing->at_m, mind->player->at_m) < 3 * TUNING.player.reach_m;
        if (!at_leisure && !at_hand && !thing->needed) continue;
        if (thing->where == WHERE_LYING)
            errand_add_goals_near(mind, thing->at_m, TUNING.player.reach_m, BLOCKS_REACH,
                                  ERRAND_FETCH);
        if (thing->where == WHERE_CARRIED)
            errand_add_goals_near(mind, thing->at_m, CHASE_TO_M, BLOCKS_SIGHT, ERRAND_CHASE);
        if (thing->where == WHERE_BURIED)
            search_add_area(mind, thing->area_m, thing->kind == THING_TREASURE);
    }
}

// With no page to go by it combs all the sand: first with the wide sweeps that most things answer.
static void aim_at_unclued_finds(Mind *mind) {
    if (mind->known->finds_unclued) search_add_all_sand(mind, false);
}

// A person would sooner look once more for the page.
static void aim_at_unclued_treasure(Mind *mind) {
    if (mind->known->treasure_unclued && (!mind->traits.human || mind->fresh_looks > 0))
        search_add_all_sand(mind, true);
}

static void (*const AIMS[])(Mind *mind) = {
    search_add_what_is_heard, aim_at_the_fight,     aim_at_the_end_in_haste,
    aim_at_known_things,      aim_at_the_end,       explore_add_cat,
    explore_add_edges,        aim_at_unclued_finds, aim_at_unclued_treasure,
};

static bool try_each_aim(Mind *mind) {
    Chart *chart = &mind->known->chart;
    for (size_t i = 0; i < COUNT_OF(AIMS); i++) {
        route_begin(&mind->route, chart->keys);
        AIMS[i](mind);
        if (route_find(&mind->route, mind->player->at_m)) return true;
        // A blow has knocked it through a gap that it would not have planned on.
        if (mind->route.has_goals) chart_survey(chart, mind->player->at_m, chart->keys);
    }
    return false;
}

// It must have overlooked something, or have been knocked into a corner that seems to have no way
// out.
static void look_afresh(Mind *mind) {
    Chart *chart = &mind->known->chart;
    mind->fresh_looks++;
    for (int spot = 0; spot < chart->map.width * chart->map.height; spot++)
        mind->notes[spot] &= (uint8_t)~NO_USE;
    if (mind->traits.human) chart_forget_looks(chart);
    chart_trust_footsteps(chart);
    chart_survey(chart, mind->player->at_m, chart->keys);
}

void errand_choose(Mind *mind) {
    bool found = try_each_aim(mind);
    if (!found && mind->fresh_looks < MAX_FRESH_LOOKS) {
        look_afresh(mind);
        found = try_each_aim(mind);
    }
    Errand before = mind->errand;
    mind->errand = found ? mind->route.tag : ERRAND_NONE;
    if (mind->errand == ERRAND_EXPLORE && before != ERRAND_EXPLORE) explore_begin(mind);
    mind->rethink = timer_started(mind->errand == ERRAND_EXPLORE ? EXPLORE_TICKS : RETHINK_TICKS);
}

static uint32_t digest_situation(const Mind *mind) {
    return mind->known->changes << 4 | (unsigned)mind->now->boss_fight << 3 |
           (unsigned)mind->now->captain_under << 2 | (unsigned)mind->now->all_found << 1 |
           is_at_leisure(mind);
}

static bool needs_a_new_errand(Mind *mind) {
    uint32_t before = mind->situation;
    mind->situation = digest_situation(mind);
    bool called = explore_watch_cat(mind);
    if (mind->situation != before) {
        mind->fresh_looks = 0;
        return true;
    }
    timer_tick(&mind->rethink);
    if (!timer_done(mind->rethink)) return called;
    switch (mind->errand) {
    case ERRAND_SEARCH:
    case ERRAND_SEARCH_CLOSELY:
        return called || mind->now->reading.signal > 0 || search_is_ruled_out(mind);
    case ERRAND_EXPLORE:
        return called || mind->now->reading.signal > 0 || explore_goal_is_seen(mind);
    case ERRAND_FETCH:
    case ERRAND_LEAVE:
    case ERRAND_BOSS: return mind->now->boss_fight;
    default: return true;
    }
}

static bool awaits_a_thief(const Mind *mind) {
    for (uint32_t i = 0; i < mind->known->thing_count; i++)
        if (mind->known->things[i].where == WHERE_CARRIED) return true;
    return false;
}

void errand_run(Mind *mind, Intent *intent) {
    if (needs_a_new_errand(mind)) errand_choose(mind);
    // It waits a moment before giving up, as the exit may be about to open.
    if (mind->errand != ERRAND_NONE || mind->now->boss_fight || awaits_a_thief(mind))
        mind->hope = timer_started(HOPE_TICKS);
    timer_tick(&mind->hope);
    if (mind->errand == ERRAND_NONE || search_dig(mind, intent)) return;
    if (is_searching(mind) && search_use_detector(mind, intent)) return;
    if (mind->errand == ERRAND_EXPLORE) {
        search_sweep_in_passing(mind, intent);
        if (explore_look_about(mind, intent)) return;
    }
    walk_route(mind, intent);
}
