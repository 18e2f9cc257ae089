// stack_rows.h: how tall stacks go over like dominoes, from the level and a snapshot alone. The
// rules, the picture, the HUD and the bots share it.
//
// One hazard is a whole row. Its `prop` is the first to go, its yaw is the way of the push, and it
// is `lit` when the push was a player's. A wave runs down the row, and later back as they rise.
#pragma once

#include "sim/snapshot.h"
#include "sim/space/footprint.h"

enum { MAX_ROW_STACKS = 12 };
#define STACK_WAVE_S 0.28f // from one stack to the next

typedef struct {
    uint32_t prop;
    Vec2 way;       // that it falls
    float ahead_m;  // from its middle to the next one's, or to where its top lands
    Footprint lane; // the ground that it comes down on
} RowStack;

typedef struct {
    uint32_t count;
    RowStack stacks[MAX_ROW_STACKS];
} StackRow;

// All that go over when one is pushed. Each falls forward or backward, so a row may bend.
StackRow stack_row(const Level *level, uint32_t first, Vec2 push);

// It is empty for a hazard of any other kind.
StackRow hazard_stack_row(const Level *level, const HazardSnapshot *hazard);

// How far the wave has come. The stack with index k tips from k, and has landed at k + 2.
float stack_wave(const StackRow *row, const HazardSnapshot *hazard);
static inline bool stack_is_down(uint32_t index, float wave) { return wave >= (float)index + 2; }

// Is a stack in that hazard's row, or behind its first?
bool stack_is_in_line(const Level *level, const HazardSnapshot *hazard, uint32_t prop);

// The way that it would go, for a shove by someone who stands and faces so.
Vec2 stack_shove_way(const Prop *stack, Vec2 from_m, float yaw_rad);

// Gives in `out` a stack that a ghost is about to bring down within `margin_m` of a place.
bool stack_threatens(const Level *level, const HazardSnapshot *hazard, Vec2 at_m, float margin_m,
                     RowStack *out);

// The nearest shove that would send a row back onto the ghost who is heaving at it.
typedef struct {
    int32_t prop; // 1 + its index, or 0 for none
    Vec2 stand_m, way;
    float progress; // of the heave
} StackChance;
StackChance stack_chance(const Level *level, const Snapshot *now);
