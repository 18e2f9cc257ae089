// world.h: the World, and the files that work on it. Only src/sim and its tests include this;
// everyone else sees a Snapshot. sim.c calls the parts in the order that they appear here.
#pragma once

#include "base/rng.h"
#include "sim/space/flow_field.h"
#include "sim/space/path.h"
#include "sim/tuning.h"

typedef struct {
    Vec2 at_m, velocity_m_s;
    float yaw_rad, pitch_rad;
    int32_t health;
    Timer grace;
    float stamina, stride_m;
    bool sprinting, out_of_breath;
    uint8_t tool;  // Tool
    uint8_t tools; // a bit for each Tool
    uint8_t keys;  // bit 0 is lock 1
    uint32_t pieces;
} Player;

typedef struct {
    float charge; // 0 to 1; the detector draws on it too
    int32_t spares;
    Timer rest; // before recharging starts
    bool beaming, locked_out;
} Flashlight;

typedef struct {
    Vec2 at_m; // where the blade lands
    Timer stroke;
} Shovel;

typedef struct {
    float signal, beep_phase;
    uint8_t tier;
} Detector;

enum { NO_SECTOR = 4, MAX_LAIRS = 256 };

typedef struct {
    Vec2 at_m, heading;
    float left_m;
} Projectile;

// A slot, which outlives its ghosts: while `id` is 0 it counts down to the next one.
typedef struct {
    uint32_t id, replaces;
    uint8_t kind, state; // GhostKind, GhostState
    uint8_t barred_sector;
    Timer timer;    // of the state
    Timer cooldown; // before its next theft, lair or throw
    Timer hurt;     // it heals once this is done
    Timer repath;   //
    Vec2 at_m, velocity_m_s, waypoint_m;
    float yaw_rad, health;
    float pace;             // 0 to 1, gathered while it hunts
    int32_t lit_ticks;      // of beam in this state
    int32_t carried, lair;  // as in GhostSnapshot
    bool in_beam, blocking; // the beam is on it, or on its guard
    bool seeping, sees_player, noticed, hissed_at;
    bool sent; // after the player, by the director or a script; otherwise it wanders
    // These are for its kind to use as it likes.
    Vec2 mark_m;
    int32_t mode;
    Projectile projectile;
} Ghost;

typedef struct {
    int32_t phase; // 0 unless it is being fought
    bool beaten;
    uint32_t slot;
} BossFight;

typedef struct {
    uint8_t pressure; // Pressure
    Timer duration, release;
} Director;

typedef struct {
    uint8_t state; // CatState
    Vec2 at_m, waypoint_m;
    float yaw_rad, speed_m_s;
    Timer hint;     // since the last find
    Timer duration; // of hissing, waiting, or being left behind
    Timer repath;
    int32_t shows; // 1 + the index of the thing that it is leading to, or 0
    Path path;
} Cat;

typedef struct {
    uint8_t state; // ThingState
    bool locked, opening;
    bool counted; // a door: among those opened
    bool stolen;  // a find: no thief takes it a second time
    float progress;
    Timer held;  // a slammed door stays shut
    Timer quiet; // before it complains again of being locked
    Vec2 at_m;   // the true place, even when buried
} WorldThing;

typedef struct {
    bool triggered;
    Timer delay;
} Script;

typedef struct {
    uint8_t lasting, passing; // LampState; the second applies until `duration` is done
    Timer duration;
} Lamps;

struct World {
    SimOptions options;
    Rng rng;
    int32_t tick;
    uint8_t outcome; // Outcome
    Command command, previous_command;
    Timer time_limit, safe;
    Player player;
    Flashlight flashlight;
    Shovel shovel;
    Detector detector;

    Score score;
    Timer chain;
    int32_t collected, total, required_collected, required_total, kills, doors_opened;

    uint32_t slot_count, last_ghost_id;
    int32_t attackers;
    Ghost ghosts[MAX_GHOST_SLOTS];
    Director director;
    BossFight fights[GHOST_KIND_COUNT];
    Cat cat;
    Timer reflow;

    uint32_t thing_count, script_count, hole_count;
    WorldThing things[LEVEL_MAX_THINGS];
    Script scripts[LEVEL_MAX_EVENTS];
    Lamps lamps[LAMP_GROUP_COUNT];
    Hole holes[MAX_HOLES];
    uint64_t holes_hash; // of every bite so far, which spares sim_hash the whole list

    // These follow from the level and from what is above.
    Space space;
    WalkMap walk_map; // flooded with the keys that the player holds
    PathFinder paths;
    FlowMap flow_map;
    FlowField chase, ambush; // toward the player, and toward where the player is going
    FlowField errand;        // toward where the thief is going
    uint32_t lair_count;
    uint16_t lairs[MAX_LAIRS]; // the props that a ghost can hide in
};

// What every part needs during one tick.
typedef struct {
    World *world;
    const Level *level;
    Events *events;
} Sim;

static inline void emit(const Sim *sim, EventKind kind, uint32_t id, int32_t value, Vec2 at_m) {
    if (sim->events->count < MAX_EVENTS_PER_TICK)
        sim->events->items[sim->events->count++] = (Event){kind, id, value, at_m};
}
static inline void emit_at_player(const Sim *sim, EventKind kind, int32_t value) {
    emit(sim, kind, 0, value, sim->world->player.at_m);
}
static inline Timer timer_for_s(float seconds) {
    return timer_started(SECONDS_TO_TICKS(clamp(seconds, 0, 1e6f)));
}
static inline const DifficultyTuning *difficulty(const World *world) {
    return &DIFFICULTIES[world->options.difficulty];
}
static inline bool button_held(const World *world, unsigned button) {
    return world->command.buttons & button;
}
static inline bool button_pressed(const World *world, unsigned button) {
    return world->command.buttons & ~world->previous_command.buttons & button;
}
static inline bool has_tool(const World *world, Tool tool) {
    return world->player.tools >> tool & 1;
}

// objects.c: the table of bounding boxes and collision functions.
void object_place(World *world, uint32_t id, ObjectKind kind, Vec2 at_m);
// Lets all that the player or a ghost touches act on it, and slides it as far as it can go.
Vec2 object_move(const Sim *sim, uint32_t id, Vec2 step_m);

// player.c
void player_start(const Sim *sim);
void player_step(const Sim *sim);
void player_hit(const Sim *sim, const Ghost *by);

// flashlight.c
void flashlight_step(const Sim *sim);
void flashlight_drain(const Sim *sim, float battery_s); // for a tick, by what lasts this long
bool flashlight_lights(const Sim *sim, const Ghost *ghost);

// dig.c and detector.c
void dig_step(const Sim *sim);
void detector_step(const Sim *sim);

// things.c and bury.c
static inline bool thing_is_find(const Thing *thing) {
    return thing->kind == THING_ITEM || thing->kind == THING_TREASURE;
}
void things_start(const Sim *sim);
void things_bury(const Sim *sim);
void things_step(const Sim *sim);
void thing_take(const Sim *sim, uint32_t index);
void door_approach(const Sim *sim, uint32_t index);
void door_slam(const Sim *sim, uint32_t index);
void exit_approach(const Sim *sim, uint32_t index);

// The ghosts' files are in ghosts.h.

// cat.c
void cat_start(const Sim *sim);
void cat_step(const Sim *sim);
void cat_note_a_find(World *world);

// missed.c
bool hint_choose(const Sim *sim, uint32_t *thing);
void hint_mark_goals(const Sim *sim, uint32_t thing); // in `world->paths`

// script.c
void scripts_step(const Sim *sim);

// score.c
int32_t score_find(const Sim *sim, int tier); // gives the points
void score_kill(World *world);
void score_step(World *world);
void score_finish(const Sim *sim);

// tide.c
float tide_sea_level_m(const World *world, const Level *level);
void tide_step(const Sim *sim);

// hash.c
uint64_t hash_hole(uint64_t hash, uint32_t index, const Hole *hole);
