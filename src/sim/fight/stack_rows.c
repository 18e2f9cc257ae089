#include "sim/fight/stack_rows.h"

#include "base/trig.h"

#define KNOCK_SHARE 0.85f // of its height: it knocks over one that stands this near
#define ALIGNED_COS 0.7f
#define LIE_SHARE 0.55f // of a row's rest, before it starts to rise
#define CHANCE_M 9.0f
#define ARM_M 0.6f

static Vec2 way_along(const Prop *stack, Vec2 push) {
    Vec2 front = yaw_to_direction(stack->place.yaw_rad);
    return vec2_dot(front, push) < 0 ? vec2_scale(front, -1) : front;
}

static bool row_has(const StackRow *row, uint32_t prop) {
    for (uint32_t i = 0; i < row->count; i++)
        if (row->stacks[i].prop == prop) return true;
    return false;
}

// The index of the one that the row's last falls against, or -1.
static int32_t find_next(const Level *level, const StackRow *row, float *ahead_m) {
    const RowStack *last = &row->stacks[row->count - 1];
    const Prop *falling = &level->props.items[last->prop];
    float least_m = KNOCK_SHARE * falling->height_m;
    int32_t next = -1;
    for (uint32_t i = 0; i < level->props.count; i++) {
        const Prop *other = &level->props.items[i];
        if (other->use != USE_TOPPLE) continue;
        Vec2 offset_m = vec2_sub(other->place.at_m, falling->place.at_m);
        float along_m = vec2_dot(offset_m, last->way);
        if (along_m <= 2 * falling->half_size_m.y || along_m >= least_m ||
            fabsf(vec2_cross(last->way, offset_m)) > falling->half_size_m.x ||
            vec2_dot(way_along(other, last->way), last->way) < ALIGNED_COS || row_has(row, i))
            continue;
        *ahead_m = least_m = along_m;
        next = (int32_t)i;
    }
    return next;
}

StackRow stack_row(const Level *level, uint32_t first, Vec2 push) {
    StackRow row = {0};
    for (int32_t next = (int32_t)first; next >= 0;) {
        const Prop *prop = &level->props.items[next];
        RowStack *stack = &row.stacks[row.count++];
        push = way_along(prop, push);
        *stack = (RowStack){(uint32_t)next, push, prop->half_size_m.y + prop->height_m};
        next = row.count < MAX_ROW_STACKS ? find_next(level, &row, &stack->ahead_m) : -1;
        stack->lane = (Footprint){vec2_add_scaled(prop->place.at_m, push, stack->ahead_m / 2),
                                  push,
                                  {stack->ahead_m / 2, prop->half_size_m.x}};
    }
    return row;
}

StackRow hazard_stack_row(const Level *level, const HazardSnapshot *hazard) {
    if (hazard->kind != HAZARD_TOPPLING || !hazard->prop) return (StackRow){0};
    return stack_row(level, (uint32_t)hazard->prop - 1, yaw_to_direction(hazard->yaw_rad));
}

float stack_wave(const StackRow *row, const HazardSnapshot *hazard) {
    float length = (float)row->count + 1;
    if (hazard->phase == HAZARD_WARNING) return 0;
    if (hazard->phase == HAZARD_MOVING) return length * hazard->progress;
    return length * (1 - saturate((hazard->progress - LIE_SHARE) / (1 - LIE_SHARE)));
}

bool stack_is_in_line(const Level *level, const HazardSnapshot *hazard, uint32_t prop) {
    StackRow row = hazard_stack_row(level, hazard);
    if (row.count == 0) return false;
    StackRow behind = stack_row(level, row.stacks[0].prop, vec2_scale(row.stacks[0].way, -1));
    return row_has(&row, prop) || row_has(&behind, prop);
}

Vec2 stack_shove_way(const Prop *stack, Vec2 from_m, float yaw_rad) {
    Vec2 offset_m = vec2_sub(stack->place.at_m, from_m), away = way_along(stack, offset_m);
    bool at_its_end = vec2_dot(offset_m, away) < stack->half_size_m.y;
    return at_its_end ? way_along(stack, yaw_to_direction(yaw_rad)) : away;
}

bool stack_threatens(const Level *level, const HazardSnapshot *hazard, Vec2 at_m, float margin_m,
                     RowStack *out) {
    if (hazard->lit || hazard->phase == HAZARD_RESTING) return false;
    StackRow row = hazard_stack_row(level, hazard);
    for (uint32_t i = 0; i < row.count; i++) {
        if (stack_is_down(i, stack_wave(&row, hazard)) ||
            footprint_distance(&row.stacks[i].lane, at_m, NULL) > margin_m)
            continue;
        *out = row.stacks[i];
        return true;
    }
    return false;
}

// Her own row is the one whose first stack she is at work on.
static const HazardSnapshot *row_being_heaved(const Snapshot *now) {
    for (const GhostSnapshot *ghost = now->ghosts; ghost < now->ghosts + now->ghost_count; ghost++)
        for (uint32_t i = 0; ghost->state == GHOST_HEAVING && i < now->hazard_count; i++)
            if (now->hazards[i].prop == ghost->focus && now->hazards[i].phase == HAZARD_WARNING &&
                !now->hazards[i].lit)
                return &now->hazards[i];
    return NULL;
}

StackChance stack_chance(const Level *level, const Snapshot *now) {
    const HazardSnapshot *hazard = row_being_heaved(now);
    StackChance chance = {0};
    if (!hazard) return chance;
    StackRow row = hazard_stack_row(level, hazard);
    Vec2 player_m = snapshot_player(now)->at_m;
    float least_m = CHANCE_M;
    for (const RowStack *stack = row.stacks; stack < row.stacks + row.count; stack++) {
        const Prop *prop = &level->props.items[stack->prop];
        Vec2 offset_m = vec2_sub(player_m, prop->place.at_m), right = vec2_right(stack->way);
        float reach_m = 0.6f * prop->half_size_m.x;
        Vec2 stand_m = vec2_add_scaled(
            vec2_add_scaled(prop->place.at_m, stack->way, prop->half_size_m.y + ARM_M), right,
            clamp(vec2_dot(offset_m, right), -reach_m, reach_m));
        if (vec2_dot(offset_m, stack->way) < prop->half_size_m.y ||
            vec2_distance(stand_m, player_m) >= least_m)
            continue;
        least_m = vec2_distance(stand_m, player_m);
        chance = (StackChance){(int32_t)stack->prop + 1, stand_m, vec2_scale(stack->way, -1),
                               hazard->progress};
    }
    return chance;
}
