// senses.h: the only way from the Level and the Snapshot into a bot's brain. Human senses pass on
// what is in view, in earshot or on the HUD, late and roughly; the expert's pass on everything at
// once. They draw random numbers only for what they perceive, so that what is hidden cannot even
// disturb the dice.
#pragma once

#include "base/rng.h"
#include "base/timer.h"
#include "bot/knowledge.h"
#include "bot/skills.h"

enum { SENSES_MAX_DELAY_TICKS = 32 };

// How wrongly a sound is placed. It is drawn anew now and then.
typedef struct {
    float bearing_rad, distance_share;
    int32_t until_tick;
} Mishearing;

// A ghost that is being attended to.
typedef struct {
    uint32_t id;
    int32_t tick;  // when it was last perceived
    bool noticed;  //
    uint8_t state; // as last taken in, with `guarded`
    bool guarded, seen;
    Vec2 at_m, velocity_m_s;
    float progress;
    Mishearing mishearing;
    int32_t covered_until_tick; // it was looked for where it was heard, and was not there
} GhostMemory;

typedef struct {
    uint32_t prop;
    bool shining;
} SensedLamp;

// A change to a thing that has caught the eye, and has yet to reach the brain.
typedef struct {
    Timer delay;
    KnownThing thing;
} PendingThing;

// What stands behind a KnownFixture.
typedef struct {
    KnownFixture looks; // before anything has happened to it
    int32_t prop;       // or -1
    uint32_t gate;      // 1 + the index of the puzzle that it feeds, or 0
    bool was_on, named, read;
    Timer answer;   // until its puzzle has had time to give one
    float progress; // a barrier's, a tick ago
    bool opening;
} FixtureSource;

typedef struct {
    Act act;
    float progress, stride; // and by how much that grew in a tick
} ActMemory;

typedef struct {
    const Level *level;
    Arena *arena;
    bool human;
    Rng rng;
    TrueMap ground;
    const Snapshot *now; // only during senses_perceive
    Vec2 facing;         //

    ARRAY(SensedLamp) lamps; // and windows
    bool *lit_cells;         // by those

    Percept delayed[SENSES_MAX_DELAY_TICKS];
    uint32_t percept_count;
    GhostMemory memories[MAX_GHOSTS];
    Mishearing cat_mishearing;
    Reading last_reading; // exact
    Timer sharp;
    PendingThing pending[LEVEL_MAX_THINGS];
    bool needed[LEVEL_MAX_THINGS];   // to win
    int32_t pages[LEVEL_MAX_THINGS]; // the index of the page that leads to each thing, or -1
    ARRAY(uint32_t) traps;           // indices of props
    bool was_hidden[LEVEL_MAX_THINGS];
    bool crossing_seen[LEVEL_MAX_THINGS]; // of the beacons that point to each
    ARRAY(FixtureSource) fixtures;
    ActMemory act;
    struct Planner *planner; // made when it is first needed
} Senses;

void senses_start(Senses *senses, Knowledge *known, Arena *arena, const Level *level, bool human);

// Call once a tick.
void senses_perceive(Senses *senses, const Snapshot *snapshot, Knowledge *known);

bool senses_hold_page_to(const Senses *senses, const Snapshot *snapshot, uint32_t thing);

// The rest is shared among the senses' own files.

// Would a glow there be seen? It is in the field of view, within this distance, and not hidden.
bool senses_see(const Senses *senses, Vec2 at_m, float within_m);
// The same for what has no light of its own.
bool senses_make_out(const Senses *senses, Vec2 at_m, float within_m);
bool senses_hear(const Senses *senses, Vec2 at_m, float earshot_m);
// True once in so many seconds on average, when it is asked every `ticks`.
bool senses_chance(Senses *senses, float mean_s, int ticks);

void sense_light_start(Senses *senses, Arena *arena);
void sense_light(Senses *senses);
void sense_ghosts(Senses *senses, const KnownMap *layout, Percept *out);
KnownCat sense_cat(Senses *senses);
void sense_hazards_start(Senses *senses, Arena *arena);
void sense_hazards(const Senses *senses, Percept *out);
// Fills in where they lead. False while that cannot be told.
bool sense_directions(const Senses *senses, const Directions *directions, KnownThing *out);
void sense_beacons(Senses *senses);
// The same for a thing whose beacons have been seen to cross.
bool sense_crossing(const Senses *senses, uint32_t thing, KnownThing *out);
void sense_things_start(Senses *senses);
void sense_things(Senses *senses, Knowledge *known);

void sense_fixtures_start(Senses *senses, Knowledge *known, Arena *arena);
void sense_fixtures(Senses *senses, Knowledge *known);
// Takes in how a fixture stands now, whether it could be perceived or not.
void senses_learn_fixture(const Senses *senses, Knowledge *known, uint32_t index);
// Rising water is waited for, as a mover is.
void sense_floods(const Senses *senses, Knowledge *known);
void sense_true_barriers(Senses *senses);
void sense_barrier(const Senses *senses, Knowledge *known, uint32_t index, bool is_new);
void sense_chart_barriers(Knowledge *known);
void sense_puzzles_start(Senses *senses, Knowledge *known, Arena *arena);
void sense_puzzles(Senses *senses, Knowledge *known);
void sense_mirror(const Senses *senses, uint32_t index, KnownFixture *mirror);
void sense_plan(Senses *senses, Knowledge *known);
