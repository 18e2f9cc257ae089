// search.h: looks for a sure way to win from a state: one that owes nothing to luck or to speed.
//
// Whatever can only help is done at once, so an ordinary level is won in its first state. Of the
// rest, the states with the most done are tried first. While a timer runs, a state also has a spot
// and the time that is left, and each move must fit into that.
#pragma once

#include "base/table.h"
#include "check/logic/timing.h"

typedef struct {
    const Value *state;
    int32_t parent, next; // `next` is in its queue
    Move move;            // that led to it from the parent, unless that is -1
    int32_t spot;         // where that left the player, for a hurried move or a rest
    float left_s;         // FLT_MAX when no timer runs
    uint32_t run;         // the latest that came to it
    bool wins;            // it has been shown to
} Visit;

typedef struct {
    int32_t first, last;
} VisitQueue;

typedef struct {
    Arena *arena;
    Graph *graph;
    Table numbers;
    ARRAY(int32_t) latest; // for each number, its visit
    ARRAY(Visit) visits;
    uint32_t run;
    VisitQueue *queues; // by how much has been done
    uint32_t queue_count, top_queue;
    Outlook from, to;
    Walks walks;
    Value *next;
    bool *ever_on, *ever_in; // for each node and each zone, in the latest run
    const Value *furthest;   // the first of its states to have most of what the exit waits for
    uint32_t most_required;
} Search;

Search *search_create(Arena *arena, Graph *graph);

// Gives the visit at which it wins, or -1. That may be one that an earlier run showed to win.
int32_t search_win(Search *search, const Value *state);

// Goes on until the exit, every pickup and every lamp is in `ever_on`, or nothing is left to try.
void search_everything(Search *search, const Value *state);

// Makes every move that only helps, round after round. `note` may be NULL; it is shown each round's
// moves before they are made.
typedef void RoundFn(void *context, Outlook *outlook);
void search_take_all(Search *search, Value *state, RoundFn *note, void *context);
