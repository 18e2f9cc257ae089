#include "sim/player/use.h"

#include "level/loads.h"
#include "sim/fight/struggle.h"
#include "sim/fight/traps.h"
#include "sim/hunt/chest.h"
#include "sim/light/optics.h"
#include "sim/rules/props.h"
#include "sim/space/reach.h"
#include "sim/use/loads.h"
#include "sim/use/search.h"
#include "sim/use/switches.h"

#define SLACK_M 0.35f    // what has begun goes on this far beyond reach
#define AIM_SPREAD 0.45f // how far the look may pass beside something, for each metre to it
#define HANDLE_LOAD_S 0.25f
#define REFUSAL_S 0.5f // at most, to find that a switch will not work
#define TURN_S 0.15f

// As metres of nearness. What matters wins over the chair that stands in front of it.
#define PREFER_UNSEARCHED_M 0.3f
#define PREFER_NEEDED_M 1.2f
#define PREFER_POINTED_AT_M 1.0f

typedef struct {
    const Sim *sim;
    const Player *player;
    Vec2 facing;
    float eye_m, slope; // of the look
    Act act;
    float cost_m;
} Choice;

// How far above or below a span of heights the look passes, at some distance.
static float height_miss_m(const Choice *choice, float distance_m, float base_m, float height_m) {
    float look_m = choice->eye_m + choice->slope * distance_m;
    return fabsf(look_m - clamp(look_m, base_m, base_m + height_m));
}

static void offer(Choice *choice, Act act, Footprint footprint, float base_m, float height_m,
                  float preference_m) {
    const Sim *sim = choice->sim;
    Vec2 from_m = choice->player->at_m;
    float distance_m = max_float(footprint_distance(&footprint, from_m, NULL), 0);
    if (distance_m > USE_REACH_M) return;
    Vec2 aim_m = vec2_add_scaled(from_m, choice->facing, distance_m + 0.15f);
    float aside_m = max_float(footprint_distance(&footprint, aim_m, NULL), 0);
    float miss_m = height_miss_m(choice, distance_m + 0.3f, base_m, height_m);
    float cost_m = distance_m + 2 * aside_m + miss_m / 2 - preference_m;
    if (aside_m > AIM_SPREAD * distance_m + 0.01f || cost_m >= choice->cost_m ||
        !reach_footprint(sim->space, &footprint, from_m, USE_REACH_M))
        return;
    choice->act = act;
    choice->cost_m = cost_m;
}

static void offer_prop(Choice *choice, uint32_t index, float preference_m) {
    const Prop *prop = &choice->sim->level->props.items[index];
    if (prop_has(choice->sim, index, PROP_GONE)) return;
    offer(choice, (Act){ACT_PROP, (int32_t)index}, prop_footprint(prop), prop->place.base_m,
          prop->height_m, preference_m);
}

static void offer_part(Choice *choice, ActKind kind, uint32_t index) {
    Vec2 at_m = choice->sim->world->parts[index].shown.at_m;
    offer(choice, (Act){kind, (int32_t)index}, footprint_round(at_m, PART_RADIUS_M),
          level_ground_m(choice->sim->level, at_m), EYE_HEIGHT_M, PREFER_NEEDED_M);
}

static bool is_spent(const Sim *sim, uint32_t index) {
    UseKind kind = sim->level->props.items[index].use;
    if (use_is_trap(kind)) return !trap_is_ready(sim, index);
    if (!prop_has(sim, index, PROP_USED)) return false;
    return kind == USE_SEARCH || (kind == USE_SWITCH && switch_is_spent(sim, index));
}

static bool can_put_down(const Sim *sim, const Player *player) {
    return player->load && !load_is_kept(&sim->level->parts.items[player->load - 1]);
}

// With full hands only what is needed is offered, so that a load is easy to put down.
static void offer_props(Choice *choice) {
    const Sim *sim = choice->sim;
    Box2 near_m = box2_around(choice->player->at_m, (Vec2){USE_REACH_M, USE_REACH_M});
    GridSearch search = grid_search(&sim->space->grid, near_m);
    for (uint32_t id; grid_next(&search, &id);) {
        uint32_t index = id - FIRST_PROP_OBJECT;
        if (index >= sim->level->props.count) continue;
        UseKind kind = sim->level->props.items[index].use;
        if (prop_has(sim, index, PROP_TELL))
            offer_prop(choice, index, PREFER_NEEDED_M);
        else if (kind != USE_NONE && !is_spent(sim, index) && !can_put_down(sim, choice->player))
            offer_prop(choice, index, kind == USE_SEARCH ? PREFER_UNSEARCHED_M : 0);
    }
}

// Of switches that lie side by side, as a piano's keys do, the nearest is not always the one meant.
static bool looks_down_on(const Choice *choice, const Prop *prop) {
    float drop_m = choice->eye_m - prop->place.base_m - prop->height_m;
    if (drop_m <= 0 || choice->slope >= 0) return false;
    Footprint footprint = prop_footprint(prop);
    Vec2 at_m = vec2_add_scaled(choice->player->at_m, choice->facing, drop_m / -choice->slope);
    return footprint_distance(&footprint, at_m, NULL) <= 0;
}

static void offer_switch(Choice *choice, uint32_t prop) {
    bool pointed_at = looks_down_on(choice, &choice->sim->level->props.items[prop]);
    offer_prop(choice, prop, PREFER_NEEDED_M + (pointed_at ? PREFER_POINTED_AT_M : 0));
}

static void offer_parts(Choice *choice) {
    const Sim *sim = choice->sim;
    bool carrying = choice->player->load;
    for (uint32_t i = 0; i < sim->world->part_count; i++) {
        const Part *part = &sim->level->parts.items[i];
        const PartSnapshot *shown = &sim->world->parts[i].shown;
        if (part->kind == PART_SWITCH && !(part->mode == SWITCH_ONCE && shown->on))
            offer_switch(choice, part->subject);
        if (mirror_turns(part)) offer_part(choice, ACT_TURN, i);
        if (part->kind == PART_LOAD && !carrying && !shown->on &&
            !(load_is_kept(part) && shown->step))
            offer_part(choice, ACT_LIFT, i);
        if (part->kind == PART_SOCKET && carrying && !shown->on) offer_part(choice, ACT_PLACE, i);
    }
}

static void offer_chests(Choice *choice) {
    const Sim *sim = choice->sim;
    for (uint32_t i = 0; i < sim->world->thing_count; i++) {
        const WorldThing *thing = &sim->world->things[i];
        if (!thing_waits_in_chest(thing->state)) continue;
        offer(choice, (Act){ACT_CHEST, (int32_t)i}, footprint_round(thing->at_m, CHEST_RADIUS_M),
              level_ground_m(sim->level, thing->at_m), EYE_HEIGHT_M, 2 * PREFER_NEEDED_M);
    }
}

Act use_in_reach(const Sim *sim, const Player *player) {
    if (use_is_under_way(player)) return player->use.act;
    if (player->line.ghost_id)
        return line_is_taut(player) ? (Act){ACT_SLAM, (int32_t)player->line.ghost_id} : (Act){0};
    Choice choice = {
        .sim = sim,
        .player = player,
        .facing = yaw_to_direction(player->yaw_rad),
        .eye_m = level_ground_m(sim->level, player->at_m) + EYE_HEIGHT_M,
        .slope = trig_sin(player->pitch_rad) / trig_cos(player->pitch_rad),
        .cost_m = FLT_MAX,
    };
    offer_props(&choice);
    offer_parts(&choice);
    offer_chests(&choice);
    Vec2 spot_m;
    if (choice.act.kind == ACT_NONE && can_put_down(sim, player) &&
        load_find_spot(sim, player, &spot_m))
        return (Act){ACT_PUT_DOWN, player->load - 1};
    return choice.act;
}

static float begin_prop(const Sim *sim, Player *player, uint32_t index) {
    const Prop *prop = &sim->level->props.items[index];
    player->use.searching = prop->use == USE_SEARCH && !prop_has(sim, index, PROP_USED);
    bool growls = player->use.searching && search_would_frighten(sim, index);
    emit_by(sim, player, (Event){EVENT_USE_BEGAN, index, growls, prop->place.at_m});
    float rate = player->use.searching ? fitted(sim, STAT_SEARCH_RATE) : 1;
    float duration_s = growls ? FRIGHT_WARNING_S : prop_use_info(prop)->duration_s / rate;
    bool in_vain = prop->use == USE_SWITCH && switch_is_dead(sim, index);
    return in_vain ? min_float(duration_s, REFUSAL_S) : duration_s;
}

// Gives how long it takes; at 0 it is done at once.
static float begin(const Sim *sim, Player *player, Act act) {
    switch (act.kind) {
    case ACT_PROP: return begin_prop(sim, player, (uint32_t)act.index);
    case ACT_CHEST:
        player->use.searching = true;
        return chest_begin(sim, player, (uint32_t)act.index);
    case ACT_TURN: return TURN_S;
    case ACT_LIFT:
    case ACT_PLACE:
    case ACT_PUT_DOWN: return HANDLE_LOAD_S;
    default: return 0;
    }
}

static void use_prop(const Sim *sim, Player *player, uint32_t index) {
    const Prop *prop = &sim->level->props.items[index];
    if (switch_refuses(sim, player, index)) return;
    Event used = {EVENT_USED, index, YIELD_NOTHING, prop->place.at_m};
    if (prop->use == USE_SEARCH && !prop_has(sim, index, PROP_USED))
        search_empty(sim, player, &used);
    if (use_is_trap(prop->use)) trap_spring(sim, player, index);
    if (prop->use == USE_SWITCH || prop->use == USE_CURTAIN)
        prop_set(sim, index, PROP_ON, !prop_has(sim, index, PROP_ON));
    prop_set(sim, index, PROP_USED, true);
    emit_by(sim, player, used);
    switch_work(sim, index);
}

static void perform(const Sim *sim, Player *player, Act act) {
    uint32_t index = (uint32_t)act.index;
    switch (act.kind) {
    case ACT_PROP: use_prop(sim, player, index); break;
    case ACT_TURN: mirror_turn(sim, player, (uint32_t)act.index); break;
    case ACT_SLAM: struggle_slam(sim, player); break;
    case ACT_CHEST: chest_finish(sim, player, index); break;
    case ACT_LIFT: load_lift(sim, player, index); break;
    case ACT_PLACE: load_place(sim, player, index); break;
    case ACT_PUT_DOWN: load_put_down(sim, player); break;
    default: break;
    }
}

static bool is_left_behind(const Sim *sim, const Player *player) {
    uint32_t index = (uint32_t)player->use.act.index;
    if (player->use.act.kind != ACT_PROP) return false; // the others are over in a moment
    const Prop *prop = &sim->level->props.items[index];
    Footprint footprint = prop_footprint(prop);
    return prop_has(sim, index, PROP_GONE) ||
           footprint_distance(&footprint, player->at_m, NULL) > USE_REACH_M + SLACK_M;
}

static bool is_interrupted(const Sim *sim, const Player *player) {
    return player->health < player->use.health || is_left_behind(sim, player) ||
           (player->use.searching && button_pressed(player, BUTTON_BEAM | BUTTON_DIG));
}

void use_step(const Sim *sim, Player *player) {
    load_carry(sim, player);
    if (use_is_under_way(player)) {
        if (is_interrupted(sim, player)) player->use = (Using){0};
        if (player->use.act.kind == ACT_CHEST &&
            !chest_work(sim, player, (uint32_t)player->use.act.index))
            player->use = (Using){0};
        if (!timer_tick(&player->use.timer)) return;
    } else {
        if (!button_pressed(player, BUTTON_USE)) return;
        player->use = (Using){use_in_reach(sim, player), .health = player->health};
        player->use.timer = timer_for_s(begin(sim, player, player->use.act));
        if (use_is_under_way(player)) return;
    }
    Act act = player->use.act;
    player->use = (Using){0};
    perform(sim, player, act);
}
