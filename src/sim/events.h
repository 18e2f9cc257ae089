// events.h: what happened in one tick, as a list that is read after the step. Sound, particles and
// the HUD answer to these, and so can never reach into a half-finished tick.
#pragma once

#include <stdint.h>

#include "base/vec.h"
#include "content/ghosts/kinds.h"

#define GHOST_EVENT_ENUMERATOR(NAME, name, number, value) EVENT_##NAME = (number),

// The comments give `id` and `value`. A thing is its index in Level.things. The numbers are stored
// in replays: add before EVENT_KIND_COUNT. The gaps are for the events of kinds.h.
typedef enum {
    EVENT_STEP, // value: 1 when sprinting
    EVENT_BEAM_ON,
    EVENT_BEAM_OFF,
    EVENT_BEAM_REFUSED, // pressed while locked out
    EVENT_BATTERY_FLAT,
    EVENT_BATTERY_READY, // the lock-out is over
    EVENT_BATTERY_SWAPPED,
    EVENT_OUT_OF_BREATH,
    EVENT_PLAYER_HIT, // ghost; value: health left; at the ghost's place
    EVENT_PLAYER_DIED,
    EVENT_LEVEL_WON,
    EVENT_ITEM_COLLECTED,  // thing (an item or a treasure piece); value: points; how: FindHow
    EVENT_KEY_COLLECTED,   // thing; value: lock
    EVENT_CLUE_FOUND,      // thing
    EVENT_GEAR_COLLECTED,  // thing (a tool or a battery)
    EVENT_SECRET_FOUND,    // thing
    EVENT_DOOR_OPENED,     // thing; value: the lock that was undone, or 0
    EVENT_DOOR_LOCKED,     // thing; value: the lock whose key is missing
    EVENT_DOOR_SLAMMED,    // thing
    EVENT_EXIT_OPENED,     // thing
    EVENT_EXIT_REFUSED,    // thing; value: required finds still missing
    EVENT_GHOST_SPAWNED,   // ghost; value: the id of the ghost it replaces, or 0
    EVENT_GHOST_NOTICED,   // ghost: it has seen the player
    EVENT_GHOST_WINDUP,    // ghost
    EVENT_GHOST_LUNGED,    // ghost
    EVENT_GHOST_HURT,      // ghost: the beam has just found it
    EVENT_GHOST_STAGGERED, // ghost
    EVENT_GHOST_SEEPING,   // ghost: it starts through a closed door
    EVENT_GHOST_KILLED,    // ghost; value: GhostKind; how: KillHow
    EVENT_SCRIPT,          // index in Level.events
    EVENT_TOOL_CHANGED,    // value: Tool
    EVENT_DIG_SWING,       // the stroke begins
    EVENT_DIG_BITE,        // index of the hole; value: its strokes so far
    EVENT_DIG_THUD,        // index of the hole: that bite was near something buried
    EVENT_DIG_REFUSED,     // the blade met something other than sand
    EVENT_UNEARTHED,       // thing
    EVENT_JUNK_FOUND,      // index of the hole; value: Junk
    EVENT_DETECTOR_BEEP,   // value: the tier heard
    EVENT_TIDE_WARNING,    // value: seconds left
    EVENT_TIDE_IN,
    EVENT_GHOST_HID = 45,  // ghost: it has gone into a lair
    EVENT_GHOST_STIRRED,   // ghost: it is about to burst from its lair
    EVENT_GHOST_EMERGED,   // ghost; value: 1 when the beam drove it out
    EVENT_GHOST_BLOCKED,   // ghost: the beam has just met its guard
    EVENT_CAT_HISSED = 52, // the ghost that it hisses at; at the cat's place
    EVENT_CAT_CALLED,      // the thing that it leads to; at the cat's place
    EVENT_PRESSURE,        // value: the Pressure that begins
    EVENT_USED,            // prop; value: what came of it, a Yield
    EVENT_USE_BEGAN,       // prop
    EVENT_REVEALED,        // part: ink shows for the first time, or a spectral thing does
    EVENT_LAMP_LIT,        // prop
    EVENT_LAMP_SNUFFED,    // prop
    EVENT_ROOM_LIT,        // index in Level.rooms
    EVENT_PUZZLE_SOLVED,   // part: the gate, socket or sensor that ends it
    EVENT_PART_ON,         // part
    EVENT_PART_OFF,        // part
    EVENT_PART_REFUSED,    // part: a wrong order, a wrong load, or no power
    EVENT_LOAD_LIFTED,     // part
    EVENT_LOAD_PLACED,     // part
    EVENT_MIRROR_TURNED,   // part
    EVENT_THING_APPEARED,  // thing
    EVENT_GHOST_HOOKED,    // ghost
    EVENT_GHOST_UNHOOKED,  // ghost: it has broken free
    EVENT_LINE_TAUT,       // ghost
    EVENT_GHOST_SLAMMED,   // ghost: the swing begins
    EVENT_SKILL_SCORED,    // id: Feat; value: points
    EVENT_GHOST_STRUCK,    // ghost: a trap or a blast has hit it; value: KillHow
    EVENT_GHOST_TRIPPED,   // ghost
    EVENT_HAZARD_BEGAN,    // 1 + its prop, or 0; value: HazardKind
    EVENT_HAZARD_BURST,    // the same: it breaks up, lands or goes off
    EVENT_FUSE_LIT,        // at the keg
    EVENT_GATE_STEPPED,    // part; value: how many of its inputs it now has
    EVENT_PART_MOVED,      // part: a mover sets off; value: 1 outward, 0 back
    EVENT_PART_STOPPED,    // part: a solid barrier or a mover has come to rest; value: 1 if open
    EVENT_CHEST_STRUCK,    // thing: the shovel has bared its lid
    EVENT_CHEST_TUGGED,    // thing; value: the tugs before this one
    EVENT_CHEST_HEAVED,    // thing; at where it lands
    EVENT_CHEST_UNLATCHED, // thing: the opening begins
    EVENT_CHEST_OPENED,    // thing
    EVENT_WAY_FLOODING,    // part: a barrier that the tide will shut; value: seconds left
    EVENT_GHOST_BLEW,      // ghost; value: the lamp that it blew at
    EVENT_GHOST_FROZE,     // ghost: light has caught it close by
    EVENT_GHOST_ROUSED,    // ghost: a named one is undone by its habit
    EVENT_PROP_STIRRED,    // prop: it works by itself; value: 1 for a note of a gate's tune
    EVENT_GHOST_HEAVED,    // ghost: it sets its shoulder to a stack
    EVENT_PHASE_WON,       // id: the boss's phase that has ended; value: points
    EVENT_BOSS_FELL,       // ghost: its last scene begins
    EVENT_KIND_COUNT,
    GHOST_EVENTS(GHOST_EVENT_ENUMERATOR)
} EventKind;

typedef enum { JUNK_CRAB, JUNK_BOOT, JUNK_SHELL, JUNK_COUNT } Junk;

typedef enum {
    YIELD_NOTHING,
    YIELD_THING,
    YIELD_COINS,
    YIELD_JOKE,
    YIELD_FRIGHT,
    YIELD_COUNT
} Yield;

typedef enum {
    FOUND_OPEN,
    FOUND_SEARCHED,
    FOUND_REVEALED, // by light: a lamp, a lit room, ink
    FOUND_PUZZLE,
    FOUND_GHOST,
    FOUND_DUG,
    FIND_HOW_COUNT
} FindHow;

typedef enum {
    KILLED_BY_BEAM, // plain holding
    KILLED_BY_SLAM,
    KILLED_BY_MIRROR,
    KILLED_BY_TRAP,
    KILLED_BY_KEG,
    KILL_HOW_COUNT
} KillHow;

typedef struct {
    uint32_t kind; // EventKind
    uint32_t id;
    int32_t value;
    Vec2 at_m;      // where it happened
    uint8_t player; // 1 + the index of the one who acted, or 0
    uint8_t how;
} Event;

enum { MAX_EVENTS_PER_TICK = 64 };

typedef struct {
    uint32_t count;
    Event items[MAX_EVENTS_PER_TICK];
} Events;

// Its name in `overdue replay --events`, such as "ghost_killed".
const char *event_name(EventKind kind);

// The same for its `how`, such as "slam"; NULL for a kind of event that has none.
const char *event_how_name(const Event *event);
