// Where to go with nothing known to fetch: after the cat, or to the edge of what has been seen.
#include "bot/mind.h"

// How much further it would walk, rather than
#define TURN_BACK_M 8.0f // turn round,
#define NOOK_M 25.0f     // or peer into a nook that leads nowhere.

#define SAME_VIEW_M 3.0f
#define BESIDE_CAT_M 1.2f
#define NEAR_CAT_M 2.5f
#define AROUND_CAT_M 4.0f
enum { TRAIL_TICKS = 4 * TICKS_PER_S, BESIDE_TICKS = 3 * TICKS_PER_S };
enum { CONTENT_TICKS = 30 * TICKS_PER_S };

void explore_begin(Mind *mind) {
    if (vec2_distance(mind->player->at_m, mind->looked_from_m) < SAME_VIEW_M) return;
    mind->looked_from_m = mind->player->at_m;
    mind->looking = timer_started(SECONDS_TO_TICKS(HUMAN.look.stop_s));
    mind->looking_rad = mind->player->yaw_rad;
}

bool explore_look_about(Mind *mind, Intent *intent) {
    for (uint32_t i = 0; i < mind->now->ghost_count; i++)
        if (ghost_is_menacing(&mind->now->ghosts[i])) mind->looking = (Timer){0};
    if (timer_done(mind->looking)) return false;
    timer_tick(&mind->looking);
    intent->yaw_rad =
        mind->looking_rad + HUMAN.look.angle_rad * trig_sin(TAU * timer_progress(mind->looking));
    mind->patience = (Timer){0};
    return true;
}

static bool leads_on(const Chart *chart, int x, int y) {
    return !(chart_cell(chart, x - 1, y) & chart_cell(chart, x + 1, y) &
             chart_cell(chart, x, y - 1) & chart_cell(chart, x, y + 1) & CELL_CHARTED);
}

// The place that the HUD points to, if it does.
static const KnownThing *find_marker(const Mind *mind) {
    const KnownThing *marker = NULL;
    for (uint32_t i = 0; mind->now->all_found && i < mind->known->thing_count; i++) {
        const KnownThing *thing = &mind->known->things[i];
        bool boss = thing_kind_is_boss(thing->kind);
        if (thing->where == WHERE_LYING && (boss || (thing->kind == THING_EXIT && !thing->locked)))
            marker = thing;
    }
    return marker;
}

static void add_cell(Mind *mind, int cell_x, int cell_y, float reluctance_m) {
    for (int y = cell_y * SPOTS_PER_M; y < (cell_y + 1) * SPOTS_PER_M; y++) {
        for (int x = cell_x * SPOTS_PER_M; x < (cell_x + 1) * SPOTS_PER_M; x++) {
            int spot = y * mind->route.map->width + x;
            if (!(mind->notes[spot] & NO_USE))
                route_add_goal(&mind->route, spot, ERRAND_EXPLORE, reluctance_m);
        }
    }
}

void explore_add_edges(Mind *mind) {
    const Chart *chart = &mind->known->chart;
    const KnownThing *marker = find_marker(mind);
    Vec2 facing = yaw_to_direction(mind->player->yaw_rad);
    for (int y = 0; y < chart->height; y++) {
        for (int x = 0; x < chart->width; x++) {
            if (!chart_beckons(chart, x, y)) continue;
            Vec2 centre_m = {(float)x + 0.5f, (float)y + 0.5f};
            float ahead = vec2_dot(facing, vec2_normalize(vec2_sub(centre_m, mind->player->at_m)));
            float reluctance_m = TURN_BACK_M * (1 - ahead) / 2;
            if (!leads_on(chart, x, y)) reluctance_m += NOOK_M;
            if (marker) reluctance_m += 2 * vec2_distance(centre_m, marker->at_m);
            add_cell(mind, x, y, reluctance_m);
        }
    }
}

bool explore_goal_is_seen(const Mind *mind) {
    Vec2 goal_m = route_place(&mind->route, route_goal(&mind->route));
    return !chart_beckons(&mind->known->chart, floor_to_int(goal_m.x), floor_to_int(goal_m.y));
}

bool explore_watch_cat(Mind *mind) {
    Following *following = &mind->following;
    const KnownCat *cat = &mind->now->cat;
    bool was_following = !timer_done(following->trail);
    timer_tick(&following->trail);
    timer_tick(&following->content);
    if (!cat->leads || !timer_done(following->content)) return false;
    following->arrived = false;
    following->trail = timer_started(TRAIL_TICKS);
    following->at_m = cat->at_m;
    if (!cat->waits || !was_following) {
        // On sand it has come to dig; elsewhere it turns round to see what the cat means.
        following->beside =
            timer_started(mind->player->has_tool[TOOL_DETECTOR] ? TICKS_PER_S : BESIDE_TICKS);
    } else if (vec2_distance(cat->at_m, mind->player->at_m) < NEAR_CAT_M &&
               timer_tick(&following->beside)) {
        following->arrived = true;
        following->content = timer_started(CONTENT_TICKS);
        following->trail = (Timer){0};
    }
    return !was_following;
}

void explore_add_cat(Mind *mind) {
    const Following *following = &mind->following;
    if (following->arrived)
        search_add_area(mind, box2_around(following->at_m, (Vec2){AROUND_CAT_M, AROUND_CAT_M}),
                        true);
    else if (!timer_done(following->trail))
        errand_add_goals_near(mind, following->at_m, BESIDE_CAT_M, BLOCKS_SIGHT, ERRAND_FOLLOW_CAT);
}
