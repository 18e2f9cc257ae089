// errands.h: the part of the brain that searches, lights and solves. Each source of errands offers
// what it would like done; the route finds the nearest place from which any of them can be, and
// errand_run does it there. Only src/bot includes this.
#pragma once

#include "base/timer.h"
#include "bot/fixtures.h"
#include "bot/motor.h"

typedef struct Brain Brain;

enum { MAX_BAD_PLACES = 8 };

// What it remembers of its own dealings with a fixture.
typedef struct {
    int32_t tries, tried_tick;
    int32_t retries;       // those that failed, or were for want of anything better
    int32_t trails;        // how often it has set out along ink
    bool bounced;          // it has tried its beam on this mirror as it stands
    int32_t turns;         // of a mirror, since it last began afresh on the mirrors
    bool weighed, curious; // it has made up its mind whether to try this in passing, and will
    uint32_t bad_count;
    Vec2 bad_m[MAX_BAD_PLACES]; // it stood there in this try, and could not
} Acquaintance;

// The errand in hand.
typedef struct {
    Errand errand;
    bool arrived, done;
    int32_t uses_before;
    Vec2 found_at_m;                    // where its fixture was
    int32_t effort_ticks, waited_ticks; // in one place; and for charge or breath
    Timer settle;                       // it watches what comes of it
} Attempt;

typedef struct {
    uint32_t next;    // in Knowledge.plan
    int32_t replans;  // since it last found anything
    bool made;        // and not yet thrown over
    int32_t due_tick; // by when the next step must be within reach; 0 while it is
} Planning;

typedef struct {
    Acquaintance *acquaintances; // one for each fixture
    Errand *offers;
    uint32_t offer_count, offer_capacity;
    Attempt attempt;
    Errand failed; // the latest that came to nothing, if `failures`
    int32_t failures;
    Planning planning;
    int32_t trial_tick; // when it last worked something that might open a way
    int32_t race_tick;  // when it set out to work several things in a short time
    Timer hurry;        // something ticks
    bool means_to_pass; // through whatever that has opened
    Vec2 lifted_from_m;
    int32_t spectral_ticks; // that it has waited to beam what is in its way
    bool recharging;        // in this tick
} Errands;

// offers.c
void errands_start(Brain *brain, Arena *arena);
// Marks the places from which it can be done. It counts as `reluctance_m` further off than it is.
void errand_offer(Brain *brain, Errand errand, float reluctance_m);
void errands_forget_bad_places(Brain *brain);
void errands_add_waiting_places(Brain *brain);
// Keeps the route off the plates that it does not mean to step on.
void errands_shun_plates(Brain *brain);

// attempt.c
// Takes up the offer that the route has found, or goes on with it.
void errand_begin(Brain *brain);
// Is it in the middle of something that a new sight should not stop?
bool errand_is_busy(const Brain *brain);
bool errand_is_a_fight(const Brain *brain);
void errand_interrupt(Brain *brain);
bool errands_are_hurried(const Brain *brain);
// Both take over from walking when they give true.
bool errand_run(Brain *brain, Intent *intent);
bool errand_beam_what_bars(Brain *brain, Intent *intent);

// curiosity.c
// True when something that it is passing has caught its fancy.
bool curiosity_watch(Brain *brain);
void curiosity_add_promising(Brain *brain);
void curiosity_add_leftovers(Brain *brain);
void curiosity_add_furniture(Brain *brain);

// puzzles.c
// Offers whatever sets a fixture off.
void puzzles_offer_trigger(Brain *brain, uint32_t index, float reluctance_m);
void puzzles_add_hurried(Brain *brain);
void puzzles_add_evident(Brain *brain);
void puzzles_add_trials(Brain *brain);
void puzzles_add_retries(Brain *brain);
// How far a place is from anything known that is still shut, empty or dark; FLT_MAX for nothing.
float puzzles_unfinished_m(const Brain *brain, Vec2 at_m);
// Might the tide, the cat or a ghost yet open a way?
bool puzzles_are_worth_waiting_for(const Brain *brain);
// Might a barrier have opened since it last saw it?
bool puzzles_is_stale(const Brain *brain, uint32_t index);
void puzzles_note_errand(Brain *brain, Errand errand, bool succeeded);

// planning.c
void planning_add_pressing(Brain *brain);
void planning_add_next(Brain *brain);
void planning_look_afresh(Brain *brain);
void planning_note_errand(Brain *brain, bool done);
// Does what comes after the errand in hand have to be done in a hurry?
bool planning_leads_to_hurry(const Brain *brain);
// Does it go by trial, as a person does, or by the plan?
bool planning_has_failed(const Brain *brain);
