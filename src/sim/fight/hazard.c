#include "sim/fight/hazard.h"

#include "sim/fight/hazard_slots.h"
#include "sim/fight/traps.h"
#include "sim/player/health.h"
#include "sim/rules/props.h"

#define LIFT_S 0.7f
#define LIFT_M 1.2f
#define THROW_S 0.7f
#define THROW_ARC_M 0.8f
#define LOB_S 1.5f
#define LOB_FROM_M 1.4f
#define LOB_ARC_M 1.3f
#define FUSE_S 1.6f
#define RETURN_S 0.55f   // of a keg that is lit in the air
#define LIT_FUSE_S 0.25f // and of one that is lit on the ground
#define KEG_TARGET_M 0.5f

static Hazard *begin(const Sim *sim, const Ghost *thrower, HazardSnapshot shown) {
    Hazard *hazard = hazard_free_slot(sim);
    if (!hazard) return NULL;
    shown.yaw_rad = direction_to_yaw(vec2_sub(shown.goal_m, shown.at_m));
    *hazard = (Hazard){shown, shown.at_m, .ghost_id = thrower->id};
    hazard_report(sim, EVENT_HAZARD_BEGAN, hazard);
    return hazard;
}

bool hazard_throw_prop(const Sim *sim, const Ghost *thrower, uint32_t prop, Vec2 goal_m) {
    Hazard *hazard =
        begin(sim, thrower,
              (HazardSnapshot){HAZARD_THROWN, .prop = (int32_t)prop + 1,
                               .at_m = sim->level->props.items[prop].place.at_m, .goal_m = goal_m});
    if (!hazard) return false;
    hazard_enter(hazard, HAZARD_WARNING, LIFT_S * difficulty(sim)->windup);
    prop_set(sim, prop, PROP_GONE, true);
    return true;
}

bool hazard_lob_keg(const Sim *sim, const Ghost *thrower, Vec2 goal_m) {
    Hazard *hazard = begin(sim, thrower,
                           (HazardSnapshot){HAZARD_KEG, .at_m = thrower->at_m, .goal_m = goal_m,
                                            .height_m = LOB_FROM_M});
    if (hazard) hazard_enter(hazard, HAZARD_MOVING, LOB_S);
    return hazard != NULL;
}

static void fly(Hazard *hazard, float from_height_m, float arc_m) {
    HazardSnapshot *shown = &hazard->shown;
    float t = shown->progress;
    shown->at_m = vec2_lerp(hazard->from_m, shown->goal_m, t);
    shown->height_m = from_height_m * (1 - t) + 4 * arc_m * t * (1 - t);
}

static void burst_on_players(const Sim *sim, Hazard *hazard) {
    Vec2 at_m = hazard->shown.at_m;
    hazard_report(sim, EVENT_HAZARD_BURST, hazard);
    for (uint32_t i = 0; i < sim->world->player_count; i++) {
        Player *player = &sim->world->players[i];
        Vec2 offset_m = vec2_sub(player->at_m, at_m);
        if (vec2_length(offset_m) < hazard_danger_m(&hazard->shown) &&
            space_line_is_clear(sim->space, at_m, player->at_m, BLOCKS_SIGHT))
            player_hit(sim, player,
                       &(Ghost){.id = hazard->ghost_id,
                                .at_m = at_m,
                                .yaw_rad = direction_to_yaw(offset_m)});
    }
    *hazard = (Hazard){0};
}

static void step_thrown(const Sim *sim, Hazard *hazard, bool over) {
    if (hazard->shown.phase == HAZARD_WARNING) {
        hazard->shown.height_m = LIFT_M * smoothstep(0, 0.6f, hazard->shown.progress);
        if (over) hazard_enter(hazard, HAZARD_MOVING, THROW_S);
        return;
    }
    fly(hazard, LIFT_M, THROW_ARC_M);
    if (over) burst_on_players(sim, hazard);
}

static void light_fuse(const Sim *sim, Hazard *hazard, const Player *player) {
    HazardSnapshot *shown = &hazard->shown;
    shown->lit = true;
    hazard->player = (uint8_t)(player - sim->world->players + 1);
    emit_by(sim, player, (Event){EVENT_FUSE_LIT, .at_m = shown->at_m});
    if (shown->phase == HAZARD_RESTING) {
        hazard_enter(hazard, HAZARD_RESTING, LIT_FUSE_S);
        return;
    }
    shown->goal_m = hazard->from_m;
    hazard->from_m = shown->at_m;
    hazard_enter(hazard, HAZARD_MOVING, RETURN_S);
}

static void step_keg(const Sim *sim, Hazard *hazard, bool over) {
    HazardSnapshot *shown = &hazard->shown;
    if (shown->phase == HAZARD_MOVING && shown->lit) {
        // It drops from whatever height it was lit at.
        float height_m = shown->height_m * (1 - 1 / (float)(hazard->timer.left_ticks + 1));
        fly(hazard, 0, 0);
        shown->height_m = height_m;
    } else if (shown->phase == HAZARD_MOVING) {
        fly(hazard, LOB_FROM_M, LOB_ARC_M);
    }
    if (!over && !shown->lit) {
        const Player *player =
            player_beaming_at(sim, shown->at_m, shown->height_m + 0.3f, KEG_TARGET_M);
        if (player) light_fuse(sim, hazard, player);
    } else if (over && shown->lit) {
        powder_explode(sim, hazard, KILLED_BY_KEG);
    } else if (over && shown->phase == HAZARD_MOVING) {
        hazard_enter(hazard, HAZARD_RESTING, FUSE_S * difficulty(sim)->windup);
    } else if (over) {
        burst_on_players(sim, hazard);
    }
}

void hazards_step(const Sim *sim) {
    chandeliers_step(sim);
    for (int i = 0; i < MAX_HAZARDS; i++) {
        Hazard *hazard = &sim->world->hazards[i];
        if (hazard->shown.kind == HAZARD_NONE) continue;
        bool over = timer_tick(&hazard->timer);
        hazard->shown.progress = timer_progress(hazard->timer);
        if (hazard->shown.kind == HAZARD_THROWN)
            step_thrown(sim, hazard, over);
        else if (hazard->shown.kind == HAZARD_KEG)
            step_keg(sim, hazard, over);
        else
            trap_step(sim, hazard, over);
    }
}
