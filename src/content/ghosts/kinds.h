// kinds.h: every kind of ghost, a row each. A row makes GHOST_KIND, and asks for two files: the
// kind's behaviour in sim/ghosts/kinds/, and its look in content/ghosts/.
#pragma once

// The order is stored in packed levels and replays: add at the end. The second column is the name
// in Tiled, in JSON and of the model.
#define GHOST_KINDS(ROW)                                                                           \
    ROW(DECKHAND, "deckhand")                                                                      \
    ROW(CAPTAIN, "captain")                                                                        \
    ROW(THIEF, "thief")                                                                            \
    ROW(LURKER, "lurker")                                                                          \
    ROW(BRUTE, "brute")                                                                            \
    ROW(MATE, "mate")                                                                              \
    ROW(SNUFFER, "snuffer")                                                                        \
    ROW(FIGUREHEAD, "figurehead")                                                                  \
    ROW(POLTERGEIST, "poltergeist")                                                                \
    ROW(GUNNER, "gunner")

#define GHOST_KIND_ENUMERATOR(KIND, name) GHOST_##KIND,
typedef enum { GHOST_KINDS(GHOST_KIND_ENUMERATOR) GHOST_KIND_COUNT } GhostKind;

// It makes up whatever of a level's crew is of no other kind.
#define COMMON_GHOST_KIND GHOST_DECKHAND

enum {
    // A replay's track has a field for the phase of each of these.
    FIRST_BOSS_KIND = GHOST_CAPTAIN,
    SECOND_BOSS_KIND = GHOST_MATE,
};

// The events whose name in JSON is a kind's: that name, the number stored in replays, and what the
// value is. The id is always the ghost's. Any kind may emit those that are not a boss's phase.
#define GHOST_EVENTS(ROW)                                                                          \
    ROW(FIRST_BOSS_PHASE, "captain_phase", 40, PHASE)                                              \
    ROW(GHOST_BURROWED, "captain_burrowed", 41, NONE)                                              \
    ROW(GHOST_SURFACED, "captain_surfaced", 42, FLAG) /* the shovel forced it up */                \
    ROW(GHOST_SNATCHED, "thief_snatched", 43, THING)                                               \
    ROW(GHOST_DROPPED, "thief_dropped", 44, THING) /* which lies at the event's place */           \
    ROW(SECOND_BOSS_PHASE, "mate_phase", 49, PHASE)                                                \
    ROW(GHOST_CASTING, "mate_casting", 50, NONE)                                                   \
    ROW(GHOST_THREW, "mate_threw", 51, CENTIMETRES) /* that it flies */

extern const char *const GHOST_NAMES[GHOST_KIND_COUNT];
