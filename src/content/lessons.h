// lessons.h: what a new player is taught, each once, when it becomes useful.
#pragma once

#include "content/ghosts/tactics.h"

// A lesson's number is its bit in progress.ini, so it never changes. The numbers that are missing
// here belong to kinds of ghost, whose rows give them. The first that is free is 18.
typedef enum {
    LESSON_MOVE,
    LESSON_BEAM,
    LESSON_RECHARGE,
    LESSON_SPRINT,
    LESSON_SPARE_BATTERY,
    LESSON_DIG,
    LESSON_DETECTOR,
    LESSON_JOURNAL,
    LESSON_CAT = 15,
    LESSON_MAP,
    LESSON_STOW_DETECTOR,
    LESSON_SEARCH,
    LESSON_CARRY,
    LESSON_LAMP = 20,
    LESSON_LAMPLIGHT,
    LESSON_SHIMMER,
    LESSON_MIRROR,
    LESSON_SLAM = 24,
    LESSON_CHANDELIER,
    LESSON_COMPASS = 30,
    LESSON_COUNT = 31 // that there is room for
} Lesson;

// When a ghost calls for its kind's lesson, and what the player must do to have learnt it.
typedef enum {
    GHOST_CUE_NONE,
    GHOST_CUE_NEAR,       // it is after the player; hurt it
    GHOST_CUE_CARRYING,   // it has a find; make it drop that
    GHOST_CUE_IN_PICTURE, // it lies in wait near by; drive it out
    GHOST_CUE_IN_SAND,    //
    GHOST_CUE_PHASE,      // a boss fights by the lesson's `tactic`; hurt it
    GHOST_CUE_IN_PROP,    // it wears furniture near by; drive it out
    GHOST_CUE_HELD,       // light holds it still; there is nothing to practise
    GHOST_CUE_LOBBING,    // it takes aim, or its keg is about; light the fuse
} GhostCue;

typedef struct {
    Lesson number;
    int urgency;      // of those that are useful at once, the highest is shown; the beam's is 70
    float practice_s; // of doing it, after which it is learnt; 0 is once
    float patience_s; // on screen during play, after which it has been read
    // A ghost's lesson also has these. {1} in its prompt is the key that beams.
    GhostCue cue;
    const char *prompt;
    Tactic tactic;
} LessonInfo;
