// The boss flies to the far end of the row of stacks nearest the player, and heaves it over. Step
// out of the row, or shove it back first. Between heaves it duels. In an avalanche every other row
// goes over too, and between heaves it hurls books.
#include "sim/fight/stack_rows.h"
#include "sim/fight/stacks.h"
#include "sim/ghosts/ghost.h"
#include "sim/ghosts/steering.h"
#include "sim/ghosts/tactics/tactic.h"

#define FLY_M_S 7.5f
#define FLY_S 6.0f // after which it gives the row up
#define BEHIND_M 1.0f
#define ARRIVED_M 0.5f
#define FIRST_HEAVE_S 3.2f
#define LAST_HEAVE_S 1.7f // it is quicker as it grows angry
#define SPENT_S 1.5f
#define HALL_M 24.0f      // the rows of an avalanche are this near
#define ROW_AFTER_S 0.45f // and each goes this long after the last

// Its `mode` counts the attacks that are left before its next heave. Its `focus` is the stack that
// it makes for, and `mark_m` where it stands to heave.

static RowStack end_of_row(const Level *level, uint32_t stack, Vec2 way) {
    StackRow row = stack_row(level, stack, way);
    return row.stacks[row.count - 1];
}

// The end of a stack's row that is farther from a place. Its `way` points out of the row.
static RowStack far_end(const Level *level, uint32_t stack, Vec2 from_m) {
    Vec2 front = yaw_to_direction(level->props.items[stack].place.yaw_rad);
    RowStack one = end_of_row(level, stack, front);
    RowStack other = end_of_row(level, stack, vec2_scale(front, -1));
    return vec2_distance(one.lane.centre_m, from_m) > vec2_distance(other.lane.centre_m, from_m)
               ? one
               : other;
}

// Gives the far end of the standing row that is nearest to a place.
static bool choose_row(const Sim *sim, Vec2 player_m, RowStack *end) {
    const Level *level = sim->level;
    float least_m = HALL_M;
    int32_t nearest = -1;
    for (uint32_t i = 0; i < level->props.count; i++) {
        float distance_m = vec2_distance(level->props.items[i].place.at_m, player_m);
        if (level->props.items[i].use != USE_TOPPLE || distance_m >= least_m ||
            !stack_stands(sim, i))
            continue;
        least_m = distance_m;
        nearest = (int32_t)i;
    }
    if (nearest >= 0) *end = far_end(level, (uint32_t)nearest, player_m);
    return nearest >= 0;
}

void heave_from_afar(const Sim *sim, const Ghost *boss) {
    RowStack end;
    if (choose_row(sim, ghost_target(sim, boss)->at_m, &end))
        stacks_topple(sim, boss, end.prop, vec2_scale(end.way, -1),
                      LAST_HEAVE_S * difficulty(sim)->windup);
}

static bool make_for_a_row(const Sim *sim, Ghost *boss) {
    RowStack end;
    if (!choose_row(sim, ghost_target(sim, boss)->at_m, &end)) return false;
    const Prop *head = &sim->level->props.items[end.prop];
    boss->focus = (int32_t)end.prop + 1;
    boss->mark_m = vec2_add_scaled(head->place.at_m, end.way, head->half_size_m.y + BEHIND_M);
    ghost_enter(boss, GHOST_FLEEING, FLY_S);
    return true;
}

// Each falls the other way from the last.
static void topple_the_rest(const Sim *sim, const Ghost *boss, Vec2 push, float warning_s) {
    const Level *level = sim->level;
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *prop = &level->props.items[i];
        if (prop->use != USE_TOPPLE || vec2_distance(prop->place.at_m, boss->at_m) > HALL_M)
            continue;
        RowStack end = end_of_row(level, i, push);
        if (!stacks_topple(sim, boss, end.prop, vec2_scale(end.way, -1), warning_s + ROW_AFTER_S))
            continue;
        warning_s += ROW_AFTER_S;
        push = vec2_scale(push, -1);
    }
}

static void heave(const Sim *sim, Ghost *boss, bool every_row) {
    uint32_t head = (uint32_t)boss->focus - 1;
    Vec2 push = vec2_normalize(vec2_sub(sim->level->props.items[head].place.at_m, boss->mark_m));
    float heave_s =
        lerp(FIRST_HEAVE_S, LAST_HEAVE_S, boss_phase_progress(sim, boss)) * difficulty(sim)->windup;
    if (!stacks_topple(sim, boss, head, push, heave_s)) {
        ghost_enter(boss, GHOST_HUNTING, 0);
        return;
    }
    if (every_row) topple_the_rest(sim, boss, push, heave_s);
    boss->yaw_rad = direction_to_yaw(push);
    boss->velocity_m_s = (Vec2){0, 0};
    ghost_enter(boss, GHOST_HEAVING, heave_s);
    ghost_report(sim, EVENT_GHOST_HEAVED, boss);
}

static bool work_the_rows(const Sim *sim, Ghost *boss, Vec2 *wanted_m_s, bool avalanche) {
    if (boss->state == GHOST_HEAVING) {
        // It is too proud to let go of a row that is coming back.
        if (timer_done(boss->timer) && !stacks_are_shoved(sim))
            ghost_enter(boss, GHOST_RECOVERING, SPENT_S);
        return true;
    }
    if (boss->state != GHOST_FLEEING) {
        if (!boss_has_rallied(boss) || boss->mode-- > 0) return false;
        boss->mode = 0;
        return make_for_a_row(sim, boss);
    }
    boss->mode = avalanche || boss_phase_progress(sim, boss) > 0.3f ? 2 : 1;
    if (vec2_distance(boss->at_m, boss->mark_m) < ARRIVED_M)
        heave(sim, boss, avalanche);
    else if (timer_done(boss->timer))
        ghost_enter(boss, GHOST_HUNTING, 0);
    else
        *wanted_m_s = ghost_head(boss, steer_to(sim, boss, boss->mark_m), FLY_M_S);
    return true;
}

static void begin(const Sim *sim, Ghost *boss) { make_for_a_row(sim, boss); }

static bool act_stacks(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s) {
    (void)target;
    return work_the_rows(sim, boss, wanted_m_s, false);
}

static bool act_avalanche(const Sim *sim, Ghost *boss, Target target, Vec2 *wanted_m_s) {
    return work_the_rows(sim, boss, wanted_m_s, true) || books_act(sim, boss, target, wanted_m_s);
}

const TacticRules STACKS_TACTIC = {.begin = begin, .act = act_stacks};
const TacticRules AVALANCHE_TACTIC = {.begin = begin, .act = act_avalanche};
