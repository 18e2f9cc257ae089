// furniture.h: how props move when they are used. Where a prop comes to rest follows from its flags
// alone, so a replay that jumps still shows what has been searched. Only the way there is kept.
#pragma once

#include "scene/actors/draw_context.h"

enum { MAX_MOVEMENTS = 16 };

typedef struct {
    uint32_t prop; // 1 + its index in Level.props; 0 for a free slot
    float began_s, from_drive;
    float force; // 1 for a use; less for a jolt that only rocks it, and more for a haunting
    Yield yield;
    bool by_itself;
} Movement;

typedef struct {
    const UseInfo *infos[LEVEL_MAX_PROPS]; // NULL for what does not answer
    uint16_t owners[LEVEL_MAX_PROPS];      // 1 + the index of the named ghost's part, or 0
    Movement movements[MAX_MOVEMENTS];
    uint32_t movements_made;
    uint32_t growling; // 1 + the index of the prop that is about to give a fright, or 0
    const NodeModel *litter;
} Furniture;

void furniture_start(Furniture *furniture, const LevelGeometry *geometry);
void furniture_tick(Furniture *furniture, const TickContext *tick);

// Adds to the pose of a prop at rest.
void furniture_pose(const Furniture *furniture, const DrawContext *context, uint32_t prop,
                    NodeModelPose *pose);

// Searchable furniture that has nothing to open is left askew, and its litter is drawn before it.
// Call after furniture_pose.
void furniture_ransack(const Furniture *furniture, const DrawContext *context, uint32_t index,
                       const NodeModel *model, NodeModelPose *pose);

// Where things come out of it.
Vec3 furniture_mouth_m(const Prop *prop);

// The piece that can be searched at this very place, or NULL.
const Prop *furniture_at(const Level *level, Vec2 at_m);

// How far the player is through using this prop, or 0.
static inline float furniture_progress(const Snapshot *snapshot, uint32_t prop) {
    const PlayerSnapshot *player = snapshot_player(snapshot);
    return player->act.kind == ACT_PROP && player->act.index == (int32_t)prop ? player->act_progress
                                                                              : 0;
}

// The strength of a telling prop's fit: 0 between fits, and up to 1.
static inline float furniture_fit(const DrawContext *context, uint32_t prop) {
    float age_ticks = (float)tell_age_ticks(context->now->tick, prop) + context->blend;
    return sinf(PI * saturate(age_ticks / TELL_FIT_TICKS));
}
