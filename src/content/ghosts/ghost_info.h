// ghost_info.h: all that is known of a kind of ghost outside the rules: how it looks and sounds,
// what the HUD says of it, and how a level comes to have it. Each row of kinds.h asks for a
// GhostInfo called KIND_INFO, in a file of this folder. Only the look must be filled in.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/vec.h"
#include "content/ghosts/kinds.h"
#include "content/ghosts/tactics.h"
#include "content/lessons.h"
#include "content/sound_info.h"
#include "content/translatable.h"

// A kind that lacks one of these borrows it: see ghost_sound().
typedef enum {
    // Loops: at large, with a find, and in a lair.
    GHOST_SOUND_VOICE,
    GHOST_SOUND_FLEE,
    GHOST_SOUND_TELL,
    // Cries. A ghost has one mouth, so each cuts the last one short.
    GHOST_SOUND_NOTICE,
    GHOST_SOUND_WINDUP,
    GHOST_SOUND_LUNGE,
    GHOST_SOUND_HURT,
    GHOST_SOUND_STAGGER,
    GHOST_SOUND_BURST,
    GHOST_SOUND_HIDE,
    GHOST_SOUND_STIR,
    GHOST_SOUND_CAST,
    GHOST_SOUND_THROW,
    GHOST_SOUND_BLOW,
    GHOST_SOUND_FREEZE,
    // Noises, which are heard to their end whatever the ghost does next.
    GHOST_SOUND_LAND,  // of what it threw
    GHOST_SOUND_BLOCK, // the beam meets its guard
    GHOST_SOUND_SNATCH,
    GHOST_SOUND_DROP,
    GHOST_SOUND_PHASE,
    GHOST_SOUND_BURROW,
    GHOST_SOUND_SURFACE,
    GHOST_SOUND_ROUSED, // a named ghost is undone by its habit
    GHOST_SOUND_COUNT,
    GHOST_FIRST_NOISE = GHOST_SOUND_LAND
} GhostSound;

enum { MAX_GHOST_LESSONS = 4, MAX_MENACE_STEPS = 4 };

typedef struct {
    const char *model;    // models/NAME.md2; NULL for its name in kinds.h
    Vec3 hue;             // linear
    float heart_m;        // the middle of its chest, above the ground
    Vec3 hand_m;          // where it holds a find, in the model's axes
    bool has_guard_clip;  // to play while the beam is on its guard
    float guarded_pallor; // 0 to 1: how far its hue fades while the beam cannot hurt it
    bool one_eyed;        // in the face that shows in its lair
    bool wears_lair;      // which is a piece of furniture, and breathes
    bool statue;          // it is silent and still unless it hunts, and has a clip of poses
    bool hurls_books;     // when it casts
} GhostLook;

// A kind that makes up a share of a level's ghosts.
typedef struct {
    const char *property;               // of the map, which gives their number
    int packed_since;                   // the first format of packed level that stores it
    int menace_steps[MAX_MENACE_STEPS]; // a generated level has one for each that it has reached
} GhostShare;

typedef struct {
    const char *name;                 // over its gauge; NULL for a kind that is no boss
    const char *marker;               // over its place; {1} is the metres to go
    const char *waiting;              // once all is found
    const char *bars_exit;            //
    Tactic tactics[BOSS_PHASE_COUNT]; // unless the level says otherwise
    const char *hints[TACTIC_COUNT];  // the answer to each; NULL for one that it never uses
    const char *last_hint;            // once only a struggle is left of `lamps`
    // What marks the start of a phase.
    bool lightning;
    float shake, ring_scale;
} GhostBoss;

// Words are in English, and may be NULL.
typedef struct {
    GhostLook look;
    GhostShare share;
    GhostBoss boss;
    bool harmless;                // it never strikes, so the beam is not taught on it
    bool beam_proof;              // nor on this
    bool found_by_ear;            // the music hushes while it lies in wait
    float voice_spread_semitones; // between one of the kind and another
    SoundInfo sounds[GHOST_SOUND_COUNT];
    struct {
        const char *snatched, *dropped;
    } notices;
    struct {
        const char *title, *line;
    } entry;                   // in the catalogue
    const char *defeat_advice; // when it struck the last blow
    LessonInfo lessons[MAX_GHOST_LESSONS];
    // For `overdue screen`: one of those lessons, in a level, with the ghost this near.
    struct {
        const char *name, *level;
        int lesson_index;
        float reach_m, wait_s;
    } preview;
} GhostInfo;

#define GHOST_INFO_DECLARATION(KIND, ...) extern const GhostInfo KIND##_INFO;
GHOST_KINDS(GHOST_INFO_DECLARATION)

extern const GhostInfo *const GHOST_INFOS[GHOST_KIND_COUNT];

static inline const GhostInfo *ghost_info(GhostKind kind) { return GHOST_INFOS[kind]; }

static inline bool ghost_kind_is_boss(GhostKind kind) {
    return ghost_info(kind)->boss.name != NULL;
}

static inline const char *ghost_model_name(GhostKind kind) {
    const char *own = ghost_info(kind)->look.model;
    return own ? own : GHOST_NAMES[kind];
}
