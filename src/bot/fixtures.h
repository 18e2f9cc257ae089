// fixtures.h: what a bot knows of all that can be searched, worked, lit or carried, and of what
// bars its way. It is what each looks like and has been seen to do: no signal is named here, so the
// brain cannot know what a lever is wired to.
#pragma once

#include "sim/snapshot.h"
#include "sim/space/footprint.h"

// The comments say when each is `on`.
typedef enum {
    FIXTURE_UNKNOWN,   // not noticed yet
    FIXTURE_FURNITURE, // it has been searched
    FIXTURE_SWITCH,    // it will do no more: a lever, a bell, or furniture that has answered as one
    FIXTURE_LAMP,      // it is lit
    FIXTURE_PLATE,     // it is down
    FIXTURE_LOAD,      // it is carried
    FIXTURE_SOCKET,    // it is filled
    FIXTURE_SENSOR,    // it glows
    FIXTURE_MIRROR,    // a fixed beam falls on it
    FIXTURE_INK,       // it has been read
    FIXTURE_BARRIER,   // it is open; one that slides never is
    FIXTURE_SPECTRAL,  // it can be passed
    FIXTURE_CREW,      // that named ghost is destroyed
    FIXTURE_DIG,       // it has been dug out
    FIXTURE_BODILESS,  // as its part is; only the expert knows of these
    FIXTURE_KIND_COUNT
} FixtureKind;

// Fixtures refer to each other by 1 + an index, with 0 for none.
typedef struct {
    uint8_t kind; // FixtureKind
    bool on;
    bool tells;         // it rattles or glows
    bool winds;         // a switch that has brought a hoist part of the way up
    bool suspect;       // the expert knows that something with no tell may be in it,
    bool needed;        // and that this opens the way
    bool timed;         // it has been heard to tick
    bool refuses;       // a sensor that the flashlight does nothing to
    bool worked;        // a switch that has answered to it at least once
    bool kept;          // a load that is plainly meant to be taken along
    bool pools;         // a lamp that was dead, and is bright enough to give lamplight
    bool slides, spans; // a barrier
    uint8_t wrong_at;   // a bit for each step of `puzzle` at which it was the wrong answer
    Act act;            // that the prompt shows for it
    int32_t uses;       // by the bot, that ran to their end
    int32_t seen_tick, opened_tick;
    Footprint footprint;
    Footprint rails; // the ground that a barrier slides over
    float height_m;  // at which to look; absolute
    float yaw_rad;
    int32_t steps;     // a mirror's, to a circle
    uint32_t link;     // the socket that a load is in; the mirror or sensor that a mirror lights
    uint32_t puzzle;   // that it has answered to, or that ink has named it in
    Segment trail_m;   // that ink leads along; of no length when it leads nowhere
    const char *label; // on a load or a socket
} KnownFixture;

// Fixtures that want to be worked in some order, or all in a short time.
typedef struct {
    bool known, solved;
    bool told;            // by ink, or by watching
    uint32_t performer;   // a fixture of it that has been seen or heard to play by itself
    int32_t window_ticks; // 0 when it is the order that counts
    int32_t step;         // right answers in a row
    uint32_t order[MAX_GATE_INPUTS]; // as far as it has been learnt
} KnownPuzzle;

// The comments say what `index` is of.
typedef enum {
    VERB_USE,      // a fixture: once
    VERB_BEAM,     // a fixture: until it is on
    VERB_DIG,      // the same
    VERB_BOUNCE,   // a mirror: beam it for a moment
    VERB_LOOK,     // a barrier: see whether it has changed
    VERB_WATCH,    // a switch that plays by itself: until its whole tune has been seen
    VERB_STEP_ON,  // a plate
    VERB_WEIGH,    // a plate: put the load on it
    VERB_PUT_DOWN, // the load that is carried
    VERB_FOLLOW,   // ink: along its trail
    VERB_PASS,     // a barrier: to its far side
    VERB_AWAIT,    // a fixture: until it is on
    VERB_GO,       // nothing: to `stand_m`, and stay for `wait_ticks`
    VERB_TAKE,     // a thing
    VERB_APPROACH, // a thing: a door, a boss's place or the exit
    VERB_COUNT
} Verb;

// One thing to go and do.
typedef struct {
    uint8_t verb; // Verb
    uint32_t index;
    bool hurried;
    bool again;   // for want of anything better
    bool planned; // by the checker, which gives the rest
    bool buried;  // what is to be taken
    bool looks;   // it must face `aim_m` when it gets there
    int32_t wait_ticks;
    Vec2 stand_m;
    Vec3 aim_m;
} Errand;

enum { MAX_PLANNED_ERRANDS = 128 };

// The expert's. The brain sets `wanted`, and the senses answer on the next tick.
typedef struct {
    bool possible; // it is the expert, in a level with logic
    bool wanted;
    bool hopeless;  // when it last asked
    uint32_t count; // 0 when there is no way to win
    Errand errands[MAX_PLANNED_ERRANDS];
} KnownPlan;

static inline Vec2 fixture_at_m(const KnownFixture *fixture) { return fixture->footprint.centre_m; }

// The point of its edge that is nearest to a place.
static inline Vec2 fixture_edge_m(const KnownFixture *fixture, Vec2 from_m) {
    Vec2 outward;
    float distance_m = footprint_distance(&fixture->footprint, from_m, &outward);
    return vec2_add_scaled(from_m, outward, -distance_m);
}
