// kinds.h: every kind of ghost, a row each. A row makes GHOST_KIND, and asks for two files: the
// kind's behaviour in sim/ghosts/, and its look in content/ghosts/.
#pragma once

// The order is stored in packed levels and replays: add at the end. The second column is the name
// in Tiled, in JSON and of the model.
#define GHOST_KINDS(ROW)                                                                           \
    ROW(DECKHAND, "deckhand")                                                                      \
    ROW(CAPTAIN, "captain")                                                                        \
    ROW(THIEF, "thief")                                                                            \
    ROW(LURKER, "lurker")                                                                          \
    ROW(BRUTE, "brute")                                                                            \
    ROW(MATE, "mate")

#define GHOST_KIND_ENUMERATOR(KIND, name) GHOST_##KIND,
typedef enum { GHOST_KINDS(GHOST_KIND_ENUMERATOR) GHOST_KIND_COUNT } GhostKind;

extern const char *const GHOST_NAMES[GHOST_KIND_COUNT];
