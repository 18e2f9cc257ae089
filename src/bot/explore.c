// Where to go with nothing known to fetch: after the cat, or to the edge of what has been seen.
#include "bot/brain.h"

// How much further it would walk, rather than
#define TURN_BACK_M 8.0f // turn round,
#define NOOK_M 25.0f     // or peer into a nook that leads nowhere.

#define SAME_VIEW_M 3.0f
#define BESIDE_CAT_M 1.2f
#define NEAR_CAT_M 2.5f
#define AROUND_CAT_M 4.0f
enum { TRAIL_TICKS = 4 * TICKS_PER_S, BESIDE_TICKS = 3 * TICKS_PER_S };
enum { CONTENT_TICKS = 30 * TICKS_PER_S };

void explore_begin(Brain *brain) {
    if (vec2_distance(brain->player->at_m, brain->looked_from_m) < SAME_VIEW_M) return;
    brain->looked_from_m = brain->player->at_m;
    brain->looking = timer_started(SECONDS_TO_TICKS(HUMAN.look.stop_s));
    brain->looking_rad = brain->player->yaw_rad;
}

bool explore_look_about(Brain *brain, Intent *intent) {
    for (uint32_t i = 0; i < brain->now->ghost_count; i++)
        if (ghost_is_menacing(&brain->now->ghosts[i])) brain->looking = (Timer){0};
    if (errands_are_hurried(brain)) brain->looking = (Timer){0};
    if (timer_done(brain->looking)) return false;
    timer_tick(&brain->looking);
    intent->yaw_rad =
        brain->looking_rad + HUMAN.look.angle_rad * trig_sin(TAU * timer_progress(brain->looking));
    brain->patience = (Timer){0};
    return true;
}

static bool leads_on(const KnownMap *layout, int x, int y) {
    return !(known_map_cell(layout, x - 1, y) & known_map_cell(layout, x + 1, y) &
             known_map_cell(layout, x, y - 1) & known_map_cell(layout, x, y + 1) & CELL_KNOWN);
}

// The place that the HUD or a page points to, if one does.
static bool find_marker(const Brain *brain, Vec2 *out_m) {
    bool found = false;
    for (uint32_t i = 0; i < brain->known->thing_count; i++) {
        const KnownThing *thing = &brain->known->things[i];
        bool way_out =
            thing_kind_is_boss(thing->kind) || (thing->kind == THING_EXIT && !thing->locked);
        if (brain->now->all_found && thing->where == WHERE_LYING && way_out) {
            *out_m = thing->at_m;
            found = true;
        } else if (!found && thing->where == WHERE_BURIED && thing->directions) {
            *out_m = directions_next_place(brain, i);
            found = true;
        }
    }
    return found;
}

static void add_cell(Brain *brain, int cell_x, int cell_y, float reluctance_m) {
    for (int y = cell_y * SPOTS_PER_M; y < (cell_y + 1) * SPOTS_PER_M; y++) {
        for (int x = cell_x * SPOTS_PER_M; x < (cell_x + 1) * SPOTS_PER_M; x++) {
            int spot = y * brain->route.map->width + x;
            if (!(brain->notes[spot] & NO_USE))
                route_add_goal(&brain->route, spot, TASK_EXPLORE, reluctance_m);
        }
    }
}

void explore_add_edges(Brain *brain) {
    const KnownMap *layout = &brain->known->layout;
    Vec2 marker_m = {0, 0};
    bool marked = find_marker(brain, &marker_m);
    Vec2 facing = yaw_to_direction(brain->player->yaw_rad);
    for (int y = 0; y < layout->height; y++) {
        for (int x = 0; x < layout->width; x++) {
            if (!known_map_is_frontier(layout, x, y)) continue;
            Vec2 centre_m = {(float)x + 0.5f, (float)y + 0.5f};
            float ahead = vec2_dot(facing, vec2_normalize(vec2_sub(centre_m, brain->player->at_m)));
            float reluctance_m = TURN_BACK_M * (1 - ahead) / 2;
            if (!leads_on(layout, x, y)) reluctance_m += NOOK_M;
            if (marked) reluctance_m += 2 * vec2_distance(centre_m, marker_m);
            add_cell(brain, x, y, reluctance_m);
        }
    }
}

bool explore_goal_is_seen(const Brain *brain) {
    Vec2 goal_m = route_place(&brain->route, route_goal(&brain->route));
    return !known_map_is_frontier(&brain->known->layout, floor_to_int(goal_m.x),
                                  floor_to_int(goal_m.y));
}

bool explore_watch_cat(Brain *brain) {
    Following *following = &brain->following;
    const KnownCat *cat = &brain->now->cat;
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
            timer_started(brain->player->has_tool[TOOL_DETECTOR] ? TICKS_PER_S : BESIDE_TICKS);
    } else if (vec2_distance(cat->at_m, brain->player->at_m) < NEAR_CAT_M &&
               timer_tick(&following->beside)) {
        following->arrived = true;
        following->content = timer_started(CONTENT_TICKS);
        following->trail = (Timer){0};
    }
    return !was_following;
}

void explore_add_cat(Brain *brain) {
    const Following *following = &brain->following;
    if (following->arrived)
        search_add_area(brain, box2_around(following->at_m, (Vec2){AROUND_CAT_M, AROUND_CAT_M}),
                        true);
    else if (!timer_done(following->trail))
        task_add_goals_near(brain, following->at_m, BESIDE_CAT_M, BLOCKS_SIGHT, TASK_FOLLOW_CAT);
}
