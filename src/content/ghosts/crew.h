// crew.h: the game's own named ghosts, a row each, found by the `model` of a level's `crew`. What
// they do is in the model's animations; a model that has no row here takes its hue and voice from
// its kind of ghost.
#pragma once

#include "base/vec.h"
#include "content/sound_info.h"

typedef enum {
    CREW_AT_HABIT,  // at its own place
    CREW_ON_ERRAND, // at its `to`
    CREW_UNDONE,
    CREW_ACT_COUNT // none of these
} CrewAct;

// What comes off it.
typedef enum {
    TRACE_NONE,
    TRACE_NOTES,
    TRACE_COINS,
    TRACE_PAPERS,
    TRACE_STEAM,
    TRACE_SOOT,
    TRACE_SAWDUST,
    TRACE_SPLINTERS,
    TRACE_GLARE,
    TRACE_STARS,  // round its head
    TRACE_SNORES, //
    TRACE_COUNT
} CrewTrace;

typedef struct {
    CrewTrace kind;
    Vec3 at_m;          // in the model's axes
    float from_s, to_s; // of the act; all through it when `to_s` is 0
} CrewTraceInfo;

enum { MAX_CREW_TRACES = 2 };

typedef struct {
    SoundInfo sound; // a loop, but for CREW_UNDONE
    CrewTraceInfo traces[MAX_CREW_TRACES];
} CrewActInfo;

typedef struct {
    const char *model;
    const char *title, *line; // for the catalogue, in English
    Vec3 hue;                 // linear
    CrewActInfo acts[CREW_ACT_COUNT];
} CrewInfo;

enum { CREW_COUNT = 8 };
extern const CrewInfo CREW_INFOS[CREW_COUNT]; // in the order in which the story meets them

// The rules keep a named ghost so long at each end of its round, and so long undone. The animation
// and the sound of an end go round twice meanwhile.
#define CREW_BUSY_S 5.0f
#define CREW_LOOP_S (CREW_BUSY_S / 2)
#define CREW_UNDONE_S 3.0f

// NULL for any other model.
const CrewInfo *crew_info(const char *model);
