// knowledge.h: all that a bot's brain has to go on. The senses write it and the brain reads it; the
// brain is given no Level and no Snapshot, so it cannot act on what it has not perceived.
#pragma once

#include "bot/fixtures.h"
#include "bot/ground/known_map.h"
#include "sim/fight/stack_rows.h"
#include "sim/ghosts/traits.h"

typedef struct {
    uint32_t id;
    const GhostTraits *traits;
    uint8_t state;    // GhostState
    bool seen;        // or else only heard: its place is rough, and its yaw and health a guess
    bool in_the_open; // no wall muffles or hides it
    bool in_beam, guarded;
    bool at_habit; // it has a name, and a riddle to be solved before it can be hurt
    bool stealing; // it is snatching a find, or has it
    Vec2 at_m;     // where it should be by now
    float rise_m;  // of its chest above the bot's eye
    float yaw_rad, progress, health;
} KnownGhost;

typedef enum {
    WHERE_UNKNOWN,
    WHERE_BURIED,  // somewhere in `area_m`
    WHERE_LYING,   // at `at_m`, when last seen
    WHERE_CARRIED, // by a ghost, at `at_m`
    WHERE_GONE,
} Whereabouts;

// Nothing else is filled in while its whereabouts are unknown.
typedef struct {
    uint8_t where, kind; // Whereabouts, ThingKind
    bool needed;         // it may be, for all the bot can tell
    bool locked, open;   // doors and the exit
    Vec2 at_m;
    Box2 area_m;
    bool in_chest; // which may be in its hole, shut, or giving it up
    // What a page's directions say: `at_m` is where they seem to lead, and `area_m` is not known.
    uint8_t directions; // DirectionStyle
    int32_t start_mark; // of paces, as in PlayerSnapshot.paced_from; or 0
    Vec2 start_m;
} KnownThing;

// The detector's needle, and where its coil was at the time.
typedef struct {
    bool listening;
    float signal;  // it is no more than this,
    float doubt;   // and no less than `signal` less this
    bool sharp;    // it has lately moved as only treasure moves it
    bool diggable; // the coil was over open sand
    Vec2 coil_m;
} Reading;

typedef struct {
    bool leads; // it is known to be leading, or waiting to be followed
    bool waits;
    Vec2 at_m;
} KnownCat;

typedef struct {
    uint32_t prop; // as an Act names it
    uint8_t use;   // UseKind
    Vec2 at_m;
    float yaw_rad, rise_m; // the second is of a chandelier, above the bot's eye
} KnownTrap;
enum { MAX_KNOWN_TRAPS = 4, MAX_KNOWN_FALLEN = 8 };

// Ground on which something is about to come down or go off.
typedef struct {
    Vec2 at_m;
    float radius_m;
    bool has_fuse; // it is a keg that is in view, at `fuse_m`
    Vec2 fuse_m;
    float fuse_rise_m; // above the bot's eye
    Vec2 stretch_m;    // a strip reaches this far to either side of `at_m`
} KnownDanger;

// What comes and goes, and so reaches a person late.
typedef struct {
    PlayerSnapshot player; // but its place, pace, heading, tool and beam are felt at once
    bool all_found;        // the HUD's count of required things is full
    bool boss_fight, ghost_burrowed;
    uint8_t tactic;     // the Tactic that the HUD gives the answer to
    StackChance chance; // that the HUD marks
    Reading reading;
    KnownCat cat;
    uint32_t ghost_count;
    KnownGhost ghosts[MAX_GHOSTS];
    uint32_t trap_count, danger_count;
    KnownTrap traps[MAX_KNOWN_TRAPS];
    KnownDanger dangers[MAX_HAZARDS];
    uint32_t fallen_count;
    Footprint fallen[MAX_KNOWN_FALLEN]; // stacks at its elbow that are down, or on their way
} Percept;

typedef struct {
    int32_t tick;
    int32_t tide_ticks; // until it is in; INT32_MAX where there is none
    Percept now;
    uint32_t thing_count;
    KnownThing things[LEVEL_MAX_THINGS];  // in the order of Level.things
    uint32_t changes;                     // counts those to `things` that could change its task
    bool finds_unclued, treasure_unclued; // may be needed, and buried where no page in hand says
    KnownMap layout;
    float eye_m; // its absolute height

    // The first `part_count` fixtures are the level's parts, and a puzzle has its gate's number.
    uint32_t fixture_count, part_count;
    KnownFixture *fixtures;
    KnownPuzzle *puzzles;
    uint32_t sights;   // counts the changes to those that could change its task
    int32_t slid_tick; // when it last saw a barrier slide
    int32_t shuttings; // how often it has seen one shut, since it last found anything
    KnownPlan plan;
} Knowledge;

// Is it coming to strike?
static inline bool ghost_is_menacing(const KnownGhost *ghost) {
    return !ghost->traits->steals && !ghost->traits->snuffs &&
           (ghost->state == GHOST_HUNTING || ghost->state == GHOST_WINDING_UP);
}

static inline unsigned keys_held(const PlayerSnapshot *player) {
    unsigned keys = 0;
    for (int lock = 0; lock < LOCK_COUNT; lock++) keys |= player->has_key[lock] << lock;
    return keys;
}
