// snapshot.h: the world after one tick, as far as a player could know it. The view, the sound, the
// HUD, the bots and a replay's track all read this and never the World; where things are buried is
// not in it. The enums are stored in replays: add at the end.
#pragma once

#include "content/fittings.h"
#include "level/level.h"
#include "sim/command.h"

enum { MAX_PLAYERS = 4, MAX_GHOSTS = 32, MAX_HOLES = 2048, HOLE_FULL_STROKES = 3 };
enum { MAX_FLAMES = 3, MAX_HAZARDS = 16, MAX_BEAM_LEGS = 32 };
enum { CHEST_STROKES = 5, CHEST_TUGS = 3, MAX_DIRECTIONS = 16, COMPASS_POINTS = 16 };
#define BATTERY_LOCKOUT_SHARE 0.3f // a battery run flat is locked out until it has this much
#define BOOKS_SPEED_M_S 14.0f      // of those that a ghost hurls
#define STANDING_STILL_M_S 0.5f    // anything slower counts as that
#define EYE_HEIGHT_M 1.6f
#define HOLE_RADIUS_M 0.75f
#define DIG_BITE_PROGRESS 0.35f // how far through a stroke the blade goes in

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_DIED, OUTCOME_TIDE } Outcome;

// What a press of Use would do now, and what it would be done to.
typedef enum {
    ACT_NONE,
    ACT_PROP,     // a prop, as its UseKind says
    ACT_TURN,     // a part: a mirror
    ACT_LIFT,     // a part: a load
    ACT_PLACE,    // a part: a socket
    ACT_PUT_DOWN, // the load, on the ground
    ACT_SLAM,     // the ghost with this id
    ACT_CHEST,    // a thing: heave it out of its hole, or open it
    ACT_KIND_COUNT
} ActKind;

typedef struct {
    uint8_t kind; // ActKind
    int32_t index;
} Act;

typedef struct {
    Vec2 at_m, velocity_m_s;
    float yaw_rad, pitch_rad;
    int32_t health, max_health;
    float battery, stamina; // 0 to 1
    bool beaming, locked_out, sprinting, out_of_breath;
    uint8_t tool; // the Tool in hand
    bool has_tool[TOOL_COUNT];
    bool has_key[LOCK_COUNT]; // lock 1 first
    int32_t spare_batteries;
    uint32_t pieces;       // bit 0 is piece 1; those of earlier levels are included
    bool digging;          //
    float dig_progress;    // through the stroke, 0 to 1
    Vec2 dig_at_m;         // where the blade lands, or would
    float detector_signal; // 0 out of range to 1 right above; 0 unless it is in hand
    uint8_t detector_tier; // of what it hears, or 0
    Act act;               // in reach, or under way
    float act_progress;    // 0 unless it is under way
    int32_t load;          // 1 + the index of the part that is being carried, or 0
    int32_t kindling;      // 1 + the index of the dead lamp that the beam is on, or 0
    float kindled;         // how near that is to catching, 0 to 1
    bool in_lamplight;
    int32_t hooked;     // the id of the ghost that struggles on this player's beam, or 0
    float tension;      // of that line; at 1 it is taut
    int32_t paced_from; // 1 + the index of the prop, a landmark, that was last stood at; or 0
    int32_t hit_by;     // the id of the ghost that struck the last blow, or 0
    int32_t fittings;   // the Fittings that are worn
} PlayerSnapshot;

typedef enum {
    GHOST_RISING, // out of the floor, sand or sea
    GHOST_WANDERING,
    GHOST_HUNTING,
    GHOST_WINDING_UP,
    GHOST_LUNGING,
    GHOST_RECOVERING,
    GHOST_STAGGERED,
    GHOST_SINKING,   // it dives into the sand
    GHOST_BURROWED,  // and lies there; `at_m` stays where it went down
    GHOST_SNATCHING, // it reaches for a find, or draws breath to put out a lamp
    GHOST_FLEEING,   // and runs with it, or makes for cover
    GHOST_HIDING,    // it slips into a lair
    GHOST_LURKING,   // and waits there, at `at_m`; only its tell shows
    GHOST_STIRRING,  // the tell swells: it is about to burst out
    GHOST_CASTING,   // it gathers something, to hurl it along `yaw_rad`
    GHOST_HOOKED,    // it bolts along `yaw_rad`, and drags a player with it
    GHOST_SLAMMED,   // it is swung up and down, and bursts at the end
    GHOST_TRIPPED,   // it lies in a hole
    GHOST_HELD,      // light keeps it from moving
    GHOST_BUSY,      // at something of its own: a habit, or gloating
    GHOST_HEAVING,   // at the stack that is its `focus`
    GHOST_BEATEN,    // a boss, in its last scene
    GHOST_STATE_COUNT
} GhostState;

typedef struct {
    uint32_t id;         // never 0, and never used twice in a run
    uint8_t kind, state; // GhostKind, GhostState
    float progress;      // through a state that ends by itself, 0 to 1
    Vec2 at_m;
    float yaw_rad;
    float health;    // 1 whole to 0 destroyed
    bool in_beam;    // and being hurt by it
    bool guarded;    // the beam does nothing to it just now
    bool seeping;    // through a closed door
    int32_t carried; // 1 + the index in Level.things of what it is after or has, or 0
    int32_t lair;    // 1 + the index in Level.props of what it hides in; 0 is the ground
    int32_t focus;   // the same, of a lamp or furniture that it is making for; or 0
    int32_t part;    // 1 + the index in Level.parts of a named ghost's, or 0
    int32_t flames;  // that it has swallowed
} GhostSnapshot;

typedef enum {
    CAT_ABSENT,
    CAT_SITTING,
    CAT_FOLLOWING,
    CAT_LEADING, // toward what has been missed
    CAT_WAITING, // for the player to catch up, or beside the find
    CAT_HISSING, // at a ghost, which it faces
    CAT_STATE_COUNT
} CatState;

typedef struct {
    uint8_t state; // CatState
    Vec2 at_m;
    float yaw_rad, speed_m_s;
} CatSnapshot;

// Where the director is in its wave.
typedef enum { PRESSURE_CALM, PRESSURE_BUILDING, PRESSURE_PEAK, PRESSURE_COUNT } Pressure;

typedef enum {
    THING_HIDDEN,  // buried, stashed or yet to appear: its place is not given
    THING_RISING,  // out of its hole, or its chest
    THING_PRESENT, //
    THING_TAKEN,
    THING_CARRIED,    // by a ghost; `at_m` goes with it
    THING_CHEST_SUNK, // its lid shows in a hole; `progress` is of heaving it out
    THING_CHEST_SHUT, // it stands on the sand; `progress` is of opening it
    THING_STATE_COUNT
} ThingState;

static inline bool thing_waits_in_chest(uint8_t state) {
    return state == THING_CHEST_SUNK || state == THING_CHEST_SHUT;
}

typedef struct {
    uint8_t state;  // ThingState
    bool locked;    // doors and the exit; and what is buried, until its `when` has been on
    float progress; // 0 to 1: how far a door or the exit is open, or a find has risen
    Vec2 at_m;
    bool chest;    // one stands at `at_m`, and stays when the thing is taken
    float yaw_rad; // of its front
} ThingSnapshot;

// A line on the ground, from a landmark toward what is buried.
typedef struct {
    int32_t mark;   // 1 + the index of that prop, or 0 where there is no line
    int32_t behind; // the same for one that is in line behind it; or 0, and then `point` counts
    uint8_t point;  // of the compass
    bool seen;      // the landmark has been in a player's view
} SightLine;

// What a page says of one buried thing. sim/hunt/bearings.h reads it.
typedef struct {
    uint8_t style;      // DirectionStyle; not always the one that the page asked for
    SightLine lines[2]; // paces are along the first; a chart has at most a `mark`, which it shows
    int32_t paces;
    Vec2 cross_m;        // on a chart; known to those who recognise the ground
    int32_t thing, page; // indices in Level.things
} Directions;

typedef struct {
    Vec2 at_m;
    float yaw_rad;   // which way the digger faced; the heap grows to the right of that
    uint8_t strokes; // to HOLE_FULL_STROKES, or CHEST_STROKES over a chest; 0 once the sea has
                     // filled it
} Hole;

// What has become of a prop.
enum {
    PROP_USED = 1 << 0, // at least once; furniture is then empty
    PROP_ON = 1 << 1,   // a lever is over, or curtains are open
    PROP_DARK = 1 << 2, // a lamp that is dead; a blackout of its group does not set this
    PROP_TELL = 1 << 3, // it shows that it holds something that is needed
    PROP_GONE = 1 << 4, // from its place: it is not drawn there, and blocks nothing
    PROP_FLAGS = (1 << 5) - 1
};

typedef struct {
    bool on;        // as PartKind says
    float progress; // 0 to 1: how far it is open, has slid, is charged or shows
    int32_t step;   // of a gate, the inputs that it has had; of a mirror, its turns; of a
                  // fixed beam, 1 + the index of the lamp that it is kindling; of a named ghost, 1
                  // once it is roused
    Vec2 at_m; // loads and movers leave their places
    float yaw_rad;
} PartSnapshot;

typedef enum {
    HAZARD_NONE,
    HAZARD_ROLLING,   // a prop that has been shoved
    HAZARD_FALLING,   // a prop that has been let down
    HAZARD_THROWN,    // a prop that a ghost has hurled
    HAZARD_KEG,       // a ghost's own, with a fuse
    HAZARD_RINGING,   // a bell, until it may be rung again
    HAZARD_MOONLIGHT, // from a window at `at_m`, as far as `goal_m`
    HAZARD_TOPPLING,  // a row of stacks: see sim/fight/stack_rows.h
    HAZARD_KIND_COUNT
} HazardKind;

typedef enum {
    HAZARD_WARNING, // a thrown prop is lifted; a chandelier's chain gives
    HAZARD_MOVING,  // toward `goal_m`
    HAZARD_RESTING, // a keg's fuse burns down; a chandelier is hoisted again
    HAZARD_PHASE_COUNT
} HazardPhase;

// Something loose that can hurt. It keeps its slot while it lasts.
typedef struct {
    uint8_t kind;  // HazardKind
    uint8_t phase; // HazardPhase
    bool lit;      // a fuse, by a player; or a row, shoved by one
    int32_t prop;  // 1 + its index in Level.props, or 0
    Vec2 at_m, goal_m;
    float height_m; // above the ground
    float yaw_rad;
    float progress; // through its phase
} HazardSnapshot;

// One straight stretch of a fixed beam, or of a flashlight's once it has met a mirror.
typedef struct {
    Vec3 from_m, to_m;
    int32_t part;    // 1 + the index of the mirror or sensor that it ends on, or 0
    int32_t source;  // 1 + the index of the fixed beam, or of the mirror that the flashlight is on
    uint8_t bounces; // so far
    uint8_t player;  // 1 + the index of the one whose it is, or 0
} BeamLeg;

typedef enum { LAMPS_ON, LAMPS_FLICKERING, LAMPS_OUT } LampState;

typedef enum { FEAT_COUNTER, FEAT_SLAM, FEAT_TRAP, FEAT_MIRROR, FEAT_SEVERAL, FEAT_COUNT } Feat;

typedef struct {
    int32_t finds[TIER_COUNT], points[TIER_COUNT]; // the points include the chain's multipliers
    int32_t skill, coins;                          // points for fighting well, and for loose change
    int32_t time_bonus, total, stars;              // bonus and stars are set at the exit
    int32_t chain;                                 // finds and feats in the running chain
    float chain_left;                              // of its window, 1 to 0
    int32_t feats[FEAT_COUNT];
    int32_t pieces[TIER_COUNT], piece_points[TIER_COUNT]; // the treasure's share of the finds
} Score;

typedef struct {
    int32_t tick;
    uint8_t outcome; // Outcome
    uint32_t player_count;
    PlayerSnapshot players[MAX_PLAYERS];
    Score score;
    int32_t collected, total;                   // items and treasure pieces
    int32_t required_collected, required_total; // those among them that open the exit
    int32_t kills, doors_opened;
    int32_t ticks_left; // to the time limit; stops at 0
    float sea_level_m;
    int32_t boss_phases[GHOST_KIND_COUNT]; // 0 unless a boss of that kind is being fought
    uint8_t pressure;                      // Pressure
    CatSnapshot cat;
    uint8_t lamps[LAMP_GROUP_COUNT]; // LampState
    uint32_t ghost_count, thing_count, hole_count, prop_count, part_count, hazard_count;
    GhostSnapshot ghosts[MAX_GHOSTS];
    ThingSnapshot things[LEVEL_MAX_THINGS]; // in the order of Level.things
    Hole holes[MAX_HOLES];                  // a hole keeps its index, until they run out
    uint8_t props[LEVEL_MAX_PROPS];         // PROP_ flags, in the order of Level.props
    PartSnapshot parts[LEVEL_MAX_PARTS];    // in the order of Level.parts
    HazardSnapshot hazards[MAX_HAZARDS];    // some below `hazard_count` may be HAZARD_NONE
    uint32_t beam_count;
    BeamLeg beams[MAX_BEAM_LEGS];
    uint32_t direction_count;
    Directions directions[MAX_DIRECTIONS]; // of the pages that are held
} Snapshot;

// The player at this machine.
static inline const PlayerSnapshot *snapshot_player(const Snapshot *snapshot) {
    return &snapshot->players[0];
}

static inline float player_fitted(const PlayerSnapshot *player, Stat stat) {
    return fittings_scale((Fittings)player->fittings, stat);
}

static inline bool snapshot_boss_is_up(const Snapshot *snapshot) {
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++)
        if (snapshot->boss_phases[kind]) return true;
    return false;
}

// The ghost with this id, or NULL once it is gone.
static inline const GhostSnapshot *snapshot_ghost(const Snapshot *snapshot, uint32_t id) {
    for (uint32_t i = 0; i < snapshot->ghost_count; i++)
        if (snapshot->ghosts[i].id == id) return &snapshot->ghosts[i];
    return NULL;
}

// What the debug overlay shows and a player may not know.
enum { MAX_DEBUG_BOXES = 1024 };
typedef struct {
    uint32_t box_count, buried_count;
    Box2 boxes_m[MAX_DEBUG_BOXES]; // the bounding boxes in the grid, near the player
    Vec2 buried_m[LEVEL_MAX_THINGS];
} DebugSnapshot;
