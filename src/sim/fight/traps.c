#include "sim/fight/traps.h"

#include "sim/fight/blow.h"
#include "sim/fight/hazard_slots.h"
#include "sim/fight/stacks.h"
#include "sim/ghosts/ghost.h"
#include "sim/light/beam.h"
#include "sim/rules/props.h"

#define CRUSH_S 3.0f // of beam: the end of any but a boss
#define CRUSHED_STAGGER_S 2.0f
#define CRUSH_PUSH_M_S 9.0f

#define ROLL_M_S 7.5f
#define ROLL_BODY_M 0.22f // less than it looks, so that it gets clear of what it stood against
#define ROLL_VEER_RAD_S 1.3f
#define ROLL_VEER_COS 0.88f // toward a ghost that is this nearly ahead
#define ROLL_STALL 0.45f    // of its step: stopped as short as this, it has crashed
#define WRECK_M 1.8f

#define CHAIN_TARGET_M 0.35f
#define CHAIN_S 0.35f
#define FALL_S 0.4f
#define HOIST_S 12.0f
#define LIE_SHARE 0.15f // of that, before it leaves the floor

#define DAZE_S 3.0f
#define BELL_REST_S 12.0f
#define MOONLIGHT_S 9.0f
#define MOONLIGHT_SLOW 0.45f // of its velocity, each tick

Blow trap_crushing(const Sim *sim, const Hazard *hazard, KillHow how) {
    return (Blow){how, hazard_player(sim, hazard), CRUSH_S, CRUSHED_STAGGER_S, CRUSH_PUSH_M_S};
}

static bool is_sprung(const Sim *sim, uint32_t prop) {
    for (int i = 0; i < MAX_HAZARDS; i++)
        if (sim->world->hazards[i].shown.prop == (int32_t)prop + 1) return true;
    return false;
}

static Hazard *begin(const Sim *sim, const Player *player, HazardKind kind, uint32_t prop) {
    Hazard *hazard = hazard_free_slot(sim);
    if (!hazard || is_sprung(sim, prop)) return NULL;
    Placement place = sim->level->props.items[prop].place;
    *hazard = (Hazard){
        .shown = {kind, .prop = (int32_t)prop + 1, .at_m = place.at_m, .goal_m = place.at_m,
                  .yaw_rad = angle_wrap(place.yaw_rad)},
        .from_m = place.at_m,
        .player = (uint8_t)(player - sim->world->players + 1),
    };
    hazard_report(sim, EVENT_HAZARD_BEGAN, hazard);
    return hazard;
}

const Player *player_beaming_at(const Sim *sim, Vec2 at_m, float height_m, float radius_m) {
    if (!any_beam_shines(sim->world)) return NULL;
    float middle_m = level_ground_m(sim->level, at_m) + height_m;
    return beam_touch(sim, (BeamTarget){at_m, radius_m, middle_m, middle_m}).player;
}

// Carts and kegs

void powder_explode(const Sim *sim, Hazard *hazard, KillHow how) {
    hazard_report(sim, EVENT_HAZARD_BURST, hazard);
    blow_strike_around(sim, hazard->shown.at_m, POWDER_BLAST_M, trap_crushing(sim, hazard, how));
    *hazard = (Hazard){0};
}

// A shove need only be roughly aimed.
static void veer(const Sim *sim, HazardSnapshot *shown) {
    Vec2 heading = yaw_to_direction(shown->yaw_rad), toward = heading;
    float least_m = ROLL_RANGE_M;
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        const Ghost *ghost = &sim->ghosts[i];
        Vec2 offset_m = vec2_sub(ghost->at_m, shown->at_m);
        if (vec2_dot(vec2_normalize(offset_m), heading) < ROLL_VEER_COS ||
            !blow_reaches(sim, ghost, shown->at_m, least_m))
            continue;
        least_m = vec2_length(offset_m);
        toward = offset_m;
    }
    float off_rad = angle_wrap(direction_to_yaw(toward) - shown->yaw_rad);
    shown->yaw_rad = angle_wrap(shown->yaw_rad + approach(0, off_rad, ROLL_VEER_RAD_S * TICK_S));
}

// It glances off what it meets at a slant. False when it has run into something.
static bool advance(const Sim *sim, HazardSnapshot *shown) {
    Vec2 step_m = vec2_scale(yaw_to_direction(shown->yaw_rad), ROLL_M_S * TICK_S);
    Obstacles obstacles;
    space_fixed_obstacles(sim->space, box2_around(shown->at_m, (Vec2){1, 1}), BLOCKS_BODY,
                          &obstacles);
    Vec2 to_m = obstacles_slide(&obstacles, shown->at_m, step_m, ROLL_BODY_M);
    Vec2 moved_m = vec2_sub(to_m, shown->at_m);
    if (vec2_length(moved_m) < ROLL_STALL * vec2_length(step_m) ||
        !space_line_is_clear(sim->space, shown->at_m, vec2_add(to_m, moved_m), BLOCKS_SIGHT))
        return false;
    shown->at_m = to_m;
    shown->yaw_rad = angle_wrap(angle_lerp(shown->yaw_rad, direction_to_yaw(moved_m), 0.3f));
    return true;
}

// A cart goes on through those that it destroys, and breaks on one that is left standing.
static void roll(const Sim *sim, Hazard *hazard, bool over) {
    HazardSnapshot *shown = &hazard->shown;
    bool powder = prop_is_powder(&sim->level->props.items[shown->prop - 1]), survived = false;
    veer(sim, shown);
    bool stopped = over || !advance(sim, shown);
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        if (!blow_reaches(sim, ghost, shown->at_m, ROLL_STRIKE_M)) continue;
        if (!powder)
            blow_strike(sim, ghost, shown->at_m, trap_crushing(sim, hazard, KILLED_BY_TRAP));
        survived |= ghost->id != 0;
    }
    if (!stopped && !survived) return;
    if (powder) {
        powder_explode(sim, hazard, KILLED_BY_TRAP);
        return;
    }
    hazard_report(sim, EVENT_HAZARD_BURST, hazard);
    if (!survived)
        blow_strike_around(sim, shown->at_m, WRECK_M, trap_crushing(sim, hazard, KILLED_BY_TRAP));
    *hazard = (Hazard){0};
}

// Movers

void traps_crush_under(const Sim *sim, const Footprint *footprint) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        if (!ghost->id || ghost->part || ghost_behaviour(ghost)->traits.boss ||
            !ghost_is_exposed(ghost) || ghost->state == GHOST_SLAMMED ||
            footprint_distance(footprint, ghost->at_m, NULL) > TUNING.ghosts.radius_m)
            continue;
        Blow blow = {KILLED_BY_TRAP, nearest_player(sim, ghost->at_m), CRUSH_S, CRUSHED_STAGGER_S};
        blow_strike(sim, ghost, footprint->centre_m, blow);
    }
}

// Chandeliers. Each is hoisted again, so a room never loses a lamp for good.

void chandeliers_list(Sim *sim) {
    sim->chandelier_count = 0;
    for (uint32_t i = 0; i < sim->level->props.count && sim->chandelier_count < MAX_CHANDELIERS;
         i++)
        if (sim->level->props.items[i].use == USE_DROP)
            sim->chandeliers[sim->chandelier_count++] = (uint16_t)i;
}

// Of its lowest point, above the floor.
static float hung_height_m(const Sim *sim, uint32_t index) {
    const Prop *prop = &sim->level->props.items[index];
    return max_float(
        prop->place.base_m - prop->height_m - level_ground_m(sim->level, prop->place.at_m), 0);
}

static void let_down(const Sim *sim, const Player *player, uint32_t prop) {
    Hazard *hazard = begin(sim, player, HAZARD_FALLING, prop);
    if (!hazard) return;
    hazard->shown.height_m = hung_height_m(sim, prop);
    hazard_enter(hazard, HAZARD_WARNING, CHAIN_S);
}

static bool has_ghost_near(const Sim *sim, Vec2 at_m, float radius_m) {
    for (uint32_t i = 0; i < sim->world->slot_count; i++)
        if (blow_reaches(sim, &sim->ghosts[i], at_m, radius_m)) return true;
    return false;
}

void chandeliers_step(const Sim *sim) {
    if (!any_beam_shines(sim->world)) return;
    for (uint32_t i = 0; i < sim->chandelier_count; i++) {
        uint32_t index = sim->chandeliers[i];
        const Prop *prop = &sim->level->props.items[index];
        float middle_m = hung_height_m(sim, index) + prop->height_m / 2;
        const Player *player = player_beaming_at(sim, prop->place.at_m, middle_m, CHAIN_TARGET_M);
        // A level beam that grazes one from afar is meant for something else.
        if (player && player->pitch_rad > 0.1f && has_ghost_near(sim, prop->place.at_m, BRITTLE_M))
            let_down(sim, player, index);
    }
}

void chandeliers_shake(const Sim *sim, const Player *player, Vec2 at_m) {
    for (uint32_t i = 0; i < sim->chandelier_count; i++) {
        Vec2 under_m = sim->level->props.items[sim->chandeliers[i]].place.at_m;
        if (vec2_distance(under_m, at_m) <= DROP_STRIKE_M &&
            space_line_is_clear(sim->space, at_m, under_m, BLOCKS_SIGHT))
            let_down(sim, player, sim->chandeliers[i]);
    }
}

static void fall(const Sim *sim, Hazard *hazard, bool over) {
    HazardSnapshot *shown = &hazard->shown;
    uint32_t prop = (uint32_t)shown->prop - 1;
    float t = shown->progress, hung_m = hung_height_m(sim, prop);
    if (shown->phase == HAZARD_WARNING) {
        if (!over) return;
        hazard_enter(hazard, HAZARD_MOVING, FALL_S);
        prop_set(sim, prop, PROP_GONE, true);
    } else if (shown->phase == HAZARD_MOVING) {
        shown->height_m = hung_m * (1 - t * t);
        if (!over) return;
        hazard_report(sim, EVENT_HAZARD_BURST, hazard);
        blow_strike_around(sim, shown->at_m, DROP_STRIKE_M,
                           trap_crushing(sim, hazard, KILLED_BY_TRAP));
        hazard_enter(hazard, HAZARD_RESTING, HOIST_S);
    } else {
        shown->height_m = hung_m * smoothstep(LIE_SHARE, 1, t);
        if (!over) return;
        prop_set(sim, prop, PROP_GONE, false);
        *hazard = (Hazard){0};
    }
}

// Curtains

static Vec2 end_of_moonlight_m(const Sim *sim, const HazardSnapshot *shown) {
    Vec2 heading = yaw_to_direction(shown->yaw_rad);
    Vec2 from_m = vec2_add_scaled(shown->at_m, heading, 0.3f), to_m = from_m;
    while (vec2_distance(shown->at_m, to_m) < MOONLIGHT_RANGE_M &&
           space_line_is_clear(sim->space, from_m, vec2_add_scaled(to_m, heading, 1), BLOCKS_SIGHT))
        to_m = vec2_add_scaled(to_m, heading, 0.25f);
    return to_m;
}

static void burn(const Sim *sim, const Hazard *hazard) {
    const HazardSnapshot *shown = &hazard->shown;
    Vec2 sill_m = vec2_add_scaled(shown->at_m, yaw_to_direction(shown->yaw_rad), 0.3f);
    for (uint32_t i = 0; i < sim->world->slot_count; i++) {
        Ghost *ghost = &sim->ghosts[i];
        if (!is_in_strip(ghost->at_m, shown->at_m, shown->goal_m, MOONLIGHT_HALF_WIDTH_M) ||
            !blow_reaches(sim, ghost, sill_m, 2 * MOONLIGHT_RANGE_M))
            continue;
        // It comes from above, so arms held before the face are no guard against it.
        const GhostTraits *traits = ghost_traits(ghost->kind);
        if (ghost_is_guarded(sim, ghost) && (traits->boss || !(traits->guards || traits->freezes)))
            continue;
        if (ghost->hurt.left_ticks < ghost->hurt.total_ticks - 2 || timer_done(ghost->hurt))
            ghost_report(sim, EVENT_GHOST_HURT, ghost);
        ghost->hurt = timer_for_s(TUNING.ghosts.heal_delay_s);
        ghost->pace = 0;
        ghost->velocity_m_s = vec2_scale(ghost->velocity_m_s, MOONLIGHT_SLOW);
        ghost->health -= TICK_S / ghost_tuning(sim, ghost)->destroy_s;
        if (ghost->health <= 0)
            ghost_destroy(sim, ghost, KILLED_BY_TRAP, hazard_player(sim, hazard));
    }
}

// The curtains fall to again, so that opening them out of curiosity wastes nothing.
static void shine(const Sim *sim, Hazard *hazard, bool over) {
    burn(sim, hazard);
    if (!over) return;
    prop_set(sim, (uint32_t)hazard->shown.prop - 1, PROP_ON, false);
    *hazard = (Hazard){0};
}

bool trap_is_ready(const Sim *sim, uint32_t prop) {
    if (sim->level->props.items[prop].use == USE_TOPPLE) return stack_stands(sim, prop);
    if (!hazard_free_slot(sim) || is_sprung(sim, prop)) return false;
    switch (sim->level->props.items[prop].use) {
    case USE_ROLL: return !prop_has(sim, prop, PROP_GONE) && prop_is_loose(sim->level, prop);
    case USE_RING:
    case USE_CURTAIN: return true;
    default: return false;
    }
}

void trap_spring(const Sim *sim, const Player *player, uint32_t prop) {
    if (!trap_is_ready(sim, prop)) return;
    UseKind use = sim->level->props.items[prop].use;
    if (use == USE_ROLL) {
        Hazard *hazard = begin(sim, player, HAZARD_ROLLING, prop);
        hazard->shown.yaw_rad = player->yaw_rad;
        hazard_enter(hazard, HAZARD_MOVING, ROLL_RANGE_M / ROLL_M_S);
        prop_set(sim, prop, PROP_GONE, true);
    } else if (use == USE_TOPPLE) {
        stacks_shove(sim, player, prop);
    } else if (use == USE_RING) {
        Hazard *hazard = begin(sim, player, HAZARD_RINGING, prop);
        hazard_enter(hazard, HAZARD_RESTING, BELL_REST_S);
        // From the ringer, since a bell may hang in a wall or stand in something that blocks sight.
        blow_strike_around(sim, player->at_m, BELL_DAZE_M,
                           (Blow){KILLED_BY_TRAP, player, 0, DAZE_S, 3});
    } else {
        Hazard *hazard = begin(sim, player, HAZARD_MOONLIGHT, prop);
        hazard->shown.goal_m = end_of_moonlight_m(sim, &hazard->shown);
        hazard_enter(hazard, HAZARD_MOVING, MOONLIGHT_S);
    }
}

void trap_step(const Sim *sim, Hazard *hazard, bool over) {
    if (hazard->shown.kind == HAZARD_ROLLING)
        roll(sim, hazard, over);
    else if (hazard->shown.kind == HAZARD_FALLING)
        fall(sim, hazard, over);
    else if (hazard->shown.kind == HAZARD_TOPPLING)
        stacks_step(sim, hazard, over);
    else if (hazard->shown.kind == HAZARD_MOONLIGHT)
        shine(sim, hazard, over);
    else if (over)
        *hazard = (Hazard){0};
}
