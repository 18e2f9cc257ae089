// moves.h: all that can happen next in a state, by the player's doing or by itself.
#pragma once

#include "check/logic/range.h"
#include "check/steps.h"

// A move is a StepKind, or a timer's running out.
enum { MOVE_RUN_OUT = STEP_KIND_COUNT };

typedef struct {
    uint8_t kind;
    bool again;         // the same as the move before it, from another stand
    uint16_t node;      // the one that it sets
    Value value;        //
    int32_t zone;       // where it leaves the player
    const Stand *stand; // NULL for what happens by itself
    bool dashed;        // and then the player got into something before it shut
} Move;

// A state, with what has been worked out about it.
typedef struct {
    Arena *arena;
    Graph *graph;
    const Value *state;
    Signals signals;
    Range range;
    bool *wanted; // for each node: it can still make a difference
    ARRAY(Move) moves;
    Range other;     // working space
    bool *taken;     //
    uint16_t *stack; //
} Outlook;

Outlook outlook_create(Arena *arena, Graph *graph);

// Works out the signals and the range. The state must outlive the look.
void outlook_take(Outlook *outlook, const Value *state);

// Sets `wanted` by what the ways and the exit wait for, and perhaps every other thing and lamp too.
void outlook_want(Outlook *outlook, bool everything);

// Lists the moves on what is wanted. When `lucky`, a hidden thing is wherever it can be got at;
// otherwise every place that it may be in has to be in range.
void outlook_list_moves(Outlook *outlook, bool lucky);

// Can it only help, so that a player who means to win may as well make it at once?
bool move_only_helps(const Graph *graph, const Move *move);

// Makes it in a copy of the outlook's state.
void move_make(const Outlook *outlook, const Move *move, Value *out);

bool state_is_ticking(const Graph *graph, const Value *state);

// Lets all that is timed run out.
void state_rest(Graph *graph, Value *state);
