// uses.h: what each kind of scenery does when a player uses it. It goes by the model's name, so a
// level that was packed before a kind could be used answers too.
#pragma once

#include <stdbool.h>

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
    USE_KIND_COUNT
} UseKind;

typedef struct {
    const char *model;
    UseKind kind;
    float duration_s; // for which the player is busy
} UseInfo;

// NULL for scenery that does not answer.
const UseInfo *use_info(const char *model);

static inline UseKind use_kind(const char *model) {
    const UseInfo *info = use_info(model);
    return info ? info->kind : USE_NONE;
}

static inline bool use_is_trap(UseKind kind) { return kind >= USE_ROLL; }

#define USE_REACH_M 1.3f // from the player's middle to the edge of what is used

// What hangs overhead is let down from afar, since nobody would do it from beneath.
static inline float use_reach_m(UseKind kind) { return kind == USE_DROP ? 4.5f : USE_REACH_M; }
