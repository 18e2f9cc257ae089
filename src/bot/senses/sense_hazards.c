// Seeing where something is about to come down, and the traps that could be sprung.
#include "bot/senses/senses.h"
#include "level/phases.h"
#include "sim/fight/hazard_queries.h"
#include "sim/ghost_queries.h"
#include "sim/space/reach.h"

#define AT_HAND_M 1.1f
#define BESIDE_ROW_M 1.2f
#define OVERHEAD_M 8.0f // from a chandelier

void sense_hazards_start(Senses *senses, Arena *arena) {
    for (uint32_t i = 0; i < senses->level->props.count; i++) {
        UseKind use = senses->level->props.items[i].use;
        if (use_is_trap(use) && use != USE_TOPPLE &&
            (use != USE_ROLL || prop_is_loose(senses->level, i)))
            *ARRAY_PUSH(arena, &senses->traps) = i;
    }
}

static void sense_traps(const Senses *senses, Percept *out) {
    Vec2 eye_m = snapshot_player(senses->now)->at_m;
    for (uint32_t i = 0; i < senses->traps.count && out->trap_count < MAX_KNOWN_TRAPS; i++) {
        uint32_t index = senses->traps.items[i];
        const Prop *prop = &senses->level->props.items[index];
        Vec2 at_m = prop->place.at_m;
        if (vec2_distance(eye_m, at_m) > OVERHEAD_M || prop_is_sprung(senses->now, index)) continue;
        Footprint footprint = prop_footprint(prop);
        bool near =
            prop->use == USE_DROP || footprint_distance(&footprint, eye_m, NULL) < AT_HAND_M;
        if (!near || (senses->human
                          ? !senses_make_out(senses, at_m, OVERHEAD_M)
                          : !space_line_is_clear(&senses->ground.space, eye_m, at_m, BLOCKS_SIGHT)))
            continue;
        float rise_m = prop->place.base_m - prop->height_m / 2 -
                       level_ground_m(senses->level, eye_m) - EYE_HEIGHT_M;
        out->traps[out->trap_count++] =
            (KnownTrap){index, prop->use, at_m, prop->place.yaw_rad, rise_m};
    }
}

static KnownDanger describe_danger(const Senses *senses, const HazardSnapshot *hazard) {
    KnownDanger danger = {hazard->goal_m, hazard_danger_m(hazard)};
    Vec2 eye_m = snapshot_player(senses->now)->at_m;
    danger.has_fuse = hazard->kind == HAZARD_KEG &&
                      (senses->human ? senses_see(senses, hazard->at_m, HUMAN.sight.ghost_m)
                                     : space_line_is_clear(&senses->ground.space, eye_m,
                                                           hazard->at_m, BLOCKS_SIGHT));
    if (!danger.has_fuse) return danger;
    danger.fuse_m = hazard->at_m;
    danger.fuse_rise_m = level_ground_m(senses->level, hazard->at_m) + hazard->height_m -
                         level_ground_m(senses->level, eye_m) - EYE_HEIGHT_M;
    return danger;
}

static void sense_fallen(const Senses *senses, const HazardSnapshot *hazard, Percept *out) {
    if (hazard->phase == HAZARD_WARNING) return;
    StackRow row = hazard_stack_row(senses->level, hazard);
    for (uint32_t i = 0; i < row.count && out->fallen_count < MAX_KNOWN_FALLEN; i++) {
        const Footprint *lane = &row.stacks[i].lane;
        float distance_m = footprint_distance(lane, snapshot_player(senses->now)->at_m, NULL);
        if (distance_m > 0 && distance_m < 2 * BESIDE_ROW_M)
            out->fallen[out->fallen_count++] = *lane;
    }
}

// A ghost's hazard is sounded, and marked on the HUD, wherever one is looking.
void sense_hazards(const Senses *senses, Percept *out) {
    const Snapshot *now = senses->now;
    out->danger_count = out->trap_count = out->fallen_count = 0;
    GhostKind boss = boss_being_fought(now);
    out->tactic = boss == GHOST_KIND_COUNT
                      ? TACTIC_USUAL
                      : phase_tactic(senses->level, boss, now->boss_phases[boss]);
    out->chance = stack_chance(senses->level, now);
    for (uint32_t i = 0; i < now->hazard_count; i++) {
        sense_fallen(senses, &now->hazards[i], out);
        RowStack stack;
        if (stack_threatens(senses->level, &now->hazards[i], snapshot_player(now)->at_m,
                            BESIDE_ROW_M, &stack))
            out->dangers[out->danger_count++] =
                (KnownDanger){stack.lane.centre_m, stack.lane.half_size_m.y,
                              .stretch_m = vec2_scale(stack.way, 1.5f * stack.ahead_m)};
        float radius_m = hazard_danger_m(&now->hazards[i]);
        if (radius_m > 0 &&
            vec2_distance(now->hazards[i].goal_m, snapshot_player(now)->at_m) < 2 * radius_m)
            out->dangers[out->danger_count++] = describe_danger(senses, &now->hazards[i]);
    }
    if (out->ghost_count > 0) sense_traps(senses, out);
}
