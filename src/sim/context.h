// context.h: what every part of the sim is given. A `const Sim` still lets the World change.
#pragma once

#include "sim/events.h"
#include "sim/light/lamp_map.h"
#include "sim/tuning.h"
#include "sim/world.h"

enum { MAX_LAIRS = 256, MAX_CHANDELIERS = 256 };

enum { MAX_MARKS = 256 };

typedef struct Sim {
    World *world;
    Ghost *ghosts; // the World's slots, unless a crowd is being measured
    const Level *level;
    Events *events; // NULL outside a tick

    // The caches follow from the level and the World alone, or sim_restore could not mend them.
    Space *space;
    WalkMap *walk_map; // flooded from `start_spot` with the keys held, and through barriers
    int32_t start_spot;
    PathFinder *paths;
    FlowMap *flow_map;
    FlowCache *flow_cache;
    LampMap *lamp_map;
    uint32_t lair_count;
    uint16_t lairs[MAX_LAIRS]; // 1 + the index of each prop that a ghost can hide in
    uint32_t chandelier_count;
    uint16_t chandeliers[MAX_CHANDELIERS]; // the index of each prop that can be let down
    uint32_t landmark_count;
    uint16_t landmarks[MAX_MARKS]; // 1 + the index of each prop that a page can name
    float highest_tide_mark_m;
} Sim;

// For what a player did; `player` may be NULL.
static inline void emit_by(const Sim *sim, const Player *player, Event event) {
    if (player) event.player = (uint8_t)(player - sim->world->players + 1);
    if (sim->events && sim->events->count < MAX_EVENTS_PER_TICK)
        sim->events->items[sim->events->count++] = event;
}
static inline void emit(const Sim *sim, EventKind kind, uint32_t id, int32_t value, Vec2 at_m) {
    emit_by(sim, NULL, (Event){kind, id, value, at_m});
}
static inline void emit_at_player(const Sim *sim, const Player *player, EventKind kind,
                                  int32_t value) {
    emit_by(sim, player, (Event){kind, 0, value, player->at_m});
}
// For what happens everywhere at once.
static inline void emit_to_all(const Sim *sim, EventKind kind, int32_t value) {
    emit(sim, kind, 0, value, sim->world->players[0].at_m);
}

static inline bool signal_is_on(const Sim *sim, Signal signal) {
    return sim->world->signals[signal / 64] >> signal % 64 & 1;
}

static inline Timer timer_for_s(float seconds) {
    return timer_started(SECONDS_TO_TICKS(clamp(seconds, 0, 1e6f)));
}
static inline const DifficultyTuning *difficulty(const Sim *sim) {
    return &DIFFICULTIES[sim->world->options.difficulty];
}
static inline float fitted(const Sim *sim, Stat stat) {
    return fittings_scale(sim->world->options.fittings, stat);
}
static inline const FlowField *flow_field_to(const Sim *sim, FlowGoal goal) {
    return flow_cache_get(sim->flow_cache, sim->flow_map, sim->space, goal);
}

static inline Player *nearest_player(const Sim *sim, Vec2 at_m) {
    Player *players = sim->world->players, *nearest = players;
    for (uint32_t i = 1; i < sim->world->player_count; i++)
        if (vec2_distance(players[i].at_m, at_m) < vec2_distance(nearest->at_m, at_m))
            nearest = &players[i];
    return nearest;
}
