// uses.h: what each kind of scenery does when a player uses it. It goes by the model's name, so a
// level that was packed before a kind could be used answers too.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/vec.h"
#include "content/props/use_sounds.h"

typedef enum {
    USE_NONE,
    USE_SEARCH, // once; it may hold something, and stays visibly searched
    USE_PLAY,   // again and again, for its own sake: a globe, a piano
    USE_SWITCH, // to and fro: a lever, a crank
    // Traps.
    USE_ROLL,    // once: it bowls over what is in its way, and breaks up
    USE_DROP,    // once: it falls on what is beneath
    USE_RING,    // it dazes what is near
    USE_CURTAIN, // it lets the moon in, which burns
    USE_TOPPLE,  // it goes over, with the rest of its row
    USE_KIND_COUNT
} UseKind;

// How the model's driven parts move.
typedef enum {
    MOTION_NONE,
    MOTION_SPRING, // to the other end, with an overshoot: a drawer, a lid, a lever
    MOTION_FALL,   // the same, faster and faster, with a bounce
    MOTION_WIND,   // the same, slowly
    MOTION_SPIN,   // some whole turns, and it runs down
    MOTION_SWING,  // to and fro, and it dies away
    MOTION_KICK,   // out at once, and slowly back
    MOTION_STAMP,  // the whole of it is raised by hand, and brought down at its mouth
} Motion;

// What flies out of it.
typedef enum {
    SPILL_DUST,
    SPILL_CARDS,
    SPILL_BOOKS,
    SPILL_FLUFF,
    SPILL_LEAVES,
    SPILL_CRABS,
    SPILL_COCONUT,
    SPILL_NOTES,
    SPILL_SPARKS,
    SPILL_GLITTER,
    SPILL_SMOKE,
    SPILL_RIPPLE, // of sound
    SPILL_COUNT
} Spill;

typedef struct {
    const char *model;
    UseKind kind;
    float duration_s; // for which the player is busy
    const char *verb; // of its prompt, in English
    Motion motion;
    Spill spill;
    UseSound sound;
    float semitones;
    Vec3 mouth_m; // where it opens, in the model's axes
} UseInfo;

// NULL for scenery that does not answer.
const UseInfo *use_info(const char *model);

// In the table's order; NULL past the last.
const UseInfo *use_info_at(uint32_t index);

// The same as use_info, but with a plain row for what answers only because a level wired it up.
const UseInfo *use_info_or_plain(const char *model);

// The row for whatever a level makes searchable. It has no mouth.
extern const UseInfo ANY_SEARCH;

static inline UseKind use_kind(const char *model) {
    const UseInfo *info = use_info(model);
    return info ? info->kind : USE_NONE;
}

static inline bool use_is_trap(UseKind kind) { return kind >= USE_ROLL; }

#define USE_REACH_M 1.3f // from the player's middle to the edge of what is used

// Furniture that holds something needed rattles in fits. Picture and sound both keep this time: the
// ticks since a prop's last fit began.
enum { TELL_PERIOD_TICKS = 140, TELL_FIT_TICKS = 34 };
static inline int32_t tell_age_ticks(int32_t tick, uint32_t prop) {
    return (int32_t)(((uint32_t)tick + 53 * prop) % TELL_PERIOD_TICKS);
}
