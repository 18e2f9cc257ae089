// world.h: all that changes in a run, as one value with no pointers. Only src/sim includes this;
// everyone else sees a Snapshot. A new field goes into hash.c too.
#pragma once

#include "base/rng.h"
#include "base/timer.h"
#include "sim/ghosts/traits.h"
#include "sim/options.h"
#include "sim/space/flow_field.h"
#include "sim/space/path.h"

typedef struct {
    float charge; // 0 to 1; the detector draws on it too
    int32_t spares;
    Timer rest; // before recharging starts
    bool beaming, locked_out;
    int32_t kindling; // these two as in PlayerSnapshot
    float kindled;
} Flashlight;

typedef struct {
    Vec2 at_m; // where the blade lands
    Timer stroke;
} Shovel;

typedef struct {
    float signal, beep_phase;
    uint8_t tier;
} Detector;

// What the Use button has begun.
typedef struct {
    Act act;
    Timer timer;
    int32_t health; // when it began
    bool searching; // which takes both hands, and so puts the beam out
} Using;

// What holds a hooked ghost to a player's beam.
typedef struct {
    uint32_t ghost_id; // of the one that leads, when several are hooked; or 0
    float tension;
    int32_t side; // it bolts to the player's right at 1, and left at -1
    Timer run;    // until it turns
    Timer taut;
} Line;

typedef struct {
    Command command, previous_command;
    Vec2 at_m, velocity_m_s;
    float yaw_rad, pitch_rad;
    int32_t health;
    Timer grace;
    uint32_t hit_by; // as in PlayerSnapshot
    float stamina, stride_m;
    bool sprinting, out_of_breath;
    uint8_t tool;  // Tool
    uint8_t tools; // a bit for each Tool
    Flashlight flashlight;
    Shovel shovel;
    Detector detector;
    Using use;
    int32_t load; // as in PlayerSnapshot
    Line line;
    FlowGoal chase, ambush; // where the ghosts take the player to be, and to be going
    int32_t paced_from;     // as in PlayerSnapshot
} Player;

enum { NO_SECTOR = 4 };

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
    bool sent;         // after the player, by the director or a script; otherwise it wanders
    bool countered;    // it has paid for that once
    uint8_t hooked_by; // the index of the player, while it is hooked or slammed
    Timer wary;        // of holes, since it fell into one
    int32_t part;      // as in GhostSnapshot
    // These are for its kind to use as it likes.
    Vec2 mark_m;
    int32_t mode;
    int32_t focus;               // as in GhostSnapshot
    uint16_t flames[MAX_FLAMES]; // 1 + the index of each lamp that it has put out, or 0
    Projectile projectile;
} Ghost;

typedef struct {
    int32_t phase; // 0 unless it is being fought, or is falling
    bool beaten;
    uint32_t slot;
    Timer interlude; // before the phase's tactic begins
    // These follow from the phase and the level, and so are not hashed.
    bool dark;      // the lamps are out
    uint8_t tactic; // Tactic
    GhostTuning tuning;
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
    int32_t shows; // 1 + the hint that it is leading to, or 0
    Path path;
} Cat;

typedef struct {
    uint8_t state; // ThingState
    bool locked, opening;
    bool counted;   // a door: among those opened
    uint8_t how;    // FindHow: what brought it to light
    bool stolen;    // a find: it is not stolen twice
    uint8_t digger; // the index of the player that it rises for
    uint16_t stash; // 1 + the index of the prop that it is stashed in, or 0
    float progress;
    Timer held;    // a slammed door stays shut
    Timer quiet;   // before it complains again of being locked
    Vec2 at_m;     // the true place, even when buried
    float yaw_rad; // of its chest
} WorldThing;

typedef struct {
    bool triggered;
    Timer delay;
} Script;

typedef struct {
    uint8_t lasting, passing; // LampState; the second applies until `duration` is done
    Timer duration;
} Lamps;

typedef struct {
    PartSnapshot shown;
    Timer timer;
    int32_t memory; // for its kind to use as it likes
    bool solved;    // it has ended a puzzle
} WorldPart;

typedef struct {
    HazardSnapshot shown;
    Vec2 from_m;
    Timer timer;
    uint32_t ghost_id; // whose it is; 0 when it is a player's
    uint8_t player;    // 1 + the index of the one who set it off, or 0
    uint8_t hits;
} Hazard;

typedef struct World {
    SimOptions options;
    Rng rng;
    int32_t tick;
    uint8_t outcome; // Outcome
    Timer time_limit, safe;

    uint32_t player_count;
    Player players[MAX_PLAYERS];
    uint8_t keys; // bit 0 is lock 1
    uint32_t pieces;

    Score score;
    Timer chain;
    uint64_t jokes_told;     // a bit for each
    Timer spree;             // since the last kill, while another counts as at once
    int32_t skill_allowance; // the points that feats may still earn
    int32_t collected, total, required_collected, required_total, kills, doors_opened;

    uint32_t slot_count, last_ghost_id;
    int32_t attackers;
    Ghost ghosts[MAX_GHOSTS];
    Director director;
    BossFight fights[GHOST_KIND_COUNT];
    Vec2 theft_goal_m; // where the one ghost that is stealing heads for
    Timer reflow;      // until the chases' goals move
    Cat cat;

    uint32_t thing_count, script_count, hole_count;
    WorldThing things[LEVEL_MAX_THINGS];
    Script scripts[LEVEL_MAX_EVENTS];
    Lamps lamps[LAMP_GROUP_COUNT];
    Hole holes[MAX_HOLES];
    uint64_t holes_hash; // of every bite so far, which spares sim_hash the whole list

    uint32_t part_count;
    WorldPart parts[LEVEL_MAX_PARTS];
    uint64_t signals[(LEVEL_MAX_SIGNALS + 1) / 64]; // a bit for each
    float flood_m; // above the tide; it follows from the flood's progress, and is not hashed
    Hazard hazards[MAX_HAZARDS];
    uint8_t props[LEVEL_MAX_PROPS]; // PROP_ flags; only prop_set changes them
    uint64_t props_hash;            // of every change so far

    uint32_t beam_count;
    BeamLeg beams[MAX_BEAM_LEGS];
    uint64_t rooms_lit[LEVEL_MAX_ROOMS / 64]; // a bit for each, set for good
    uint64_t rooms_checked;                   // what `props_hash` was when they were looked at

    uint32_t direction_count;
    Directions directions[MAX_DIRECTIONS];
} World;

static inline bool button_held(const Player *player, unsigned button) {
    return player->command.buttons & button;
}
static inline bool button_pressed(const Player *player, unsigned button) {
    return player->command.buttons & ~player->previous_command.buttons & button;
}
static inline bool has_tool(const Player *player, Tool tool) { return player->tools >> tool & 1; }
