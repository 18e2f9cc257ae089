#include "sim/fight/stacks.h"

#include "sim/fight/blow.h"
#include "sim/fight/hazard_slots.h"
#include "sim/fight/stack_rows.h"
#include "sim/fight/traps.h"
#include "sim/ghosts/ghost.h"
#include "sim/player/health.h"
#include "sim/rules/props.h"
#include "sim/space/collision.h"
#include "sim/space/objects.h"

#define REST_S 3.6f    // lying, and then rising
#define CLEAR_M_S 7.0f // faster than a sprint, so that a fallen stack is as good as a wall
#define GHOST_MARGIN_M 0.4f

static Hazard *hazard_of_row(const Sim *sim, uint32_t stack) {
    for (int i = 0; i < MAX_HAZARDS; i++)
        if (stack_is_in_line(sim->level, &sim->world->hazards[i].shown, stack))
            return &sim->world->hazards[i];
    return NULL;
}

bool stack_stands(const Sim *sim, uint32_t stack) {
    const Hazard *hazard = hazard_of_row(sim, stack);
    return hazard ? hazard->shown.phase == HAZARD_WARNING && !hazard->shown.lit
                  : hazard_free_slot(sim) != NULL;
}

static void begin(const Sim *sim, Hazard *hazard, uint32_t stack, Vec2 push, float warning_s) {
    Vec2 at_m = sim->level->props.items[stack].place.at_m;
    hazard->shown = (HazardSnapshot){
        HAZARD_TOPPLING, .lit = hazard->player != 0,       .prop = (int32_t)stack + 1, .at_m = at_m,
        .goal_m = at_m,  .yaw_rad = direction_to_yaw(push)};
    hazard_enter(hazard, HAZARD_WARNING, warning_s);
    hazard_report(sim, EVENT_HAZARD_BEGAN, hazard);
}

bool stacks_topple(const Sim *sim, const Ghost *by, uint32_t stack, Vec2 push, float warning_s) {
    Hazard *hazard = hazard_free_slot(sim);
    if (!hazard || hazard_of_row(sim, stack)) return false;
    *hazard = (Hazard){.ghost_id = by ? by->id : 0};
    begin(sim, hazard, stack, push, warning_s);
    return true;
}

void stacks_shove(const Sim *sim, const Player *player, uint32_t stack) {
    Hazard *spare = hazard_free_slot(sim), *tilting = hazard_of_row(sim, stack);
    Hazard *hazard = tilting ? tilting : spare;
    if (!hazard) return;
    *hazard = (Hazard){.player = (uint8_t)(player - sim->world->players + 1)};
    begin(sim, hazard, stack,
          stack_shove_way(&sim->level->props.items[stack], player->at_m, player->yaw_rad),
          2 * TICK_S);
}

bool stacks_are_shoved(const Sim *sim) {
    for (int i = 0; i < MAX_HAZARDS; i++) {
        const HazardSnapshot *shown = &sim->world->hazards[i].shown;
        if (shown->kind == HAZARD_TOPPLING && shown->lit && shown->phase != HAZARD_RESTING)
            return true;
    }
    return false;
}

// The shorter way out from under it, sideways.
static Vec2 way_clear(const RowStack *stack, Vec2 at_m) {
    Vec2 right = vec2_right(stack->way);
    return vec2_scale(right, vec2_dot(vec2_sub(at_m, stack->lane.centre_m), right) < 0 ? -1 : 1);
}

static void crush_ghosts(const Sim *sim, Hazard *hazard, const RowStack *stack) {
    for (Ghost *ghost = sim->ghosts; ghost < sim->ghosts + sim->world->slot_count; ghost++) {
        // A boss outlasts one stack, and is spared the rest of the row.
        bool boss = ghost_traits(ghost->kind)->boss;
        if (!blow_reaches(sim, ghost, ghost->at_m, 1) || (boss && hazard->hits) ||
            footprint_distance(&stack->lane, ghost->at_m, NULL) > GHOST_MARGIN_M)
            continue;
        hazard->hits |= boss;
        blow_strike(sim, ghost, vec2_sub(ghost->at_m, way_clear(stack, ghost->at_m)),
                    trap_crushing(sim, hazard, KILLED_BY_TRAP));
    }
}

static void land(const Sim *sim, Hazard *hazard, const RowStack *stack) {
    emit_by(sim, hazard_player(sim, hazard),
            (Event){EVENT_HAZARD_BURST, stack->prop + 1, HAZARD_TOPPLING, stack->lane.centre_m});
    for (uint32_t i = 0; !hazard->shown.lit && i < sim->world->player_count; i++) {
        Player *player = &sim->world->players[i];
        if (footprint_distance(&stack->lane, player->at_m, NULL) <= 0)
            player_hit(sim, player,
                       &(Ghost){.id = hazard->ghost_id,
                                .at_m = sim->level->props.items[stack->prop].place.at_m,
                                .yaw_rad = direction_to_yaw(way_clear(stack, player->at_m))});
    }
    crush_ghosts(sim, hazard, stack);
}

static void keep_players_out(const Sim *sim, const RowStack *stack) {
    for (uint32_t i = 0; i < sim->world->player_count; i++) {
        Player *player = &sim->world->players[i];
        Vec2 out = way_clear(stack, player->at_m),
             offset_m = vec2_sub(player->at_m, stack->lane.centre_m);
        float depth_m =
            stack->lane.half_size_m.y + TUNING.player.radius_m - vec2_dot(offset_m, out);
        if (depth_m <= 0 || fabsf(vec2_dot(offset_m, stack->way)) > stack->lane.half_size_m.x)
            continue;
        player->at_m = object_move(sim, player_object(sim, player),
                                   vec2_scale(out, min_float(depth_m, CLEAR_M_S * TICK_S)));
        object_sync_player(sim, player);
    }
}

void stacks_step(const Sim *sim, Hazard *hazard, bool over) {
    HazardSnapshot *shown = &hazard->shown;
    if (shown->phase == HAZARD_WARNING && !over) return;
    StackRow row = hazard_stack_row(sim->level, shown);
    float wave = stack_wave(&row, shown);
    HazardSnapshot before = *shown;
    before.progress =
        timer_progress((Timer){hazard->timer.left_ticks + 1, hazard->timer.total_ticks});
    for (uint32_t i = 0; i < row.count; i++) {
        prop_set(sim, row.stacks[i].prop, PROP_GONE, wave > (float)i);
        if (!stack_is_down(i, wave)) continue;
        if (shown->phase == HAZARD_MOVING && !stack_is_down(i, stack_wave(&row, &before)))
            land(sim, hazard, &row.stacks[i]);
        keep_players_out(sim, &row.stacks[i]);
    }
    if (!over) return;
    if (shown->phase == HAZARD_WARNING)
        hazard_enter(hazard, HAZARD_MOVING, STACK_WAVE_S * (float)(row.count + 1));
    else if (shown->phase == HAZARD_MOVING)
        hazard_enter(hazard, HAZARD_RESTING, REST_S);
    else
        *hazard = (Hazard){0};
}
