// brain.h: what a bot intends and remembers, and the files that share it. Every skill has this one
// brain, which reads nothing but its Knowledge. Only src/bot includes this.
#pragma once

#include "bot/errands/errands.h"
#include "bot/ground/route.h"
#include "bot/knowledge.h"
#include "bot/motor.h"
#include "bot/skills.h"
#include "sim/tuning.h"

// What it is walking for. These are the tags of a route's goals.
typedef enum {
    TASK_NONE,
    TASK_FETCH,
    TASK_SEARCH,         // with the detector
    TASK_SEARCH_CLOSELY, // for treasure, which is heard only from close by
    TASK_BOSS,
    TASK_LEAVE,
    TASK_EXPLORE,
    TASK_FOLLOW_CAT,
    TASK_CHASE,  // a stolen find
    TASK_ERRAND, // to search, light or work something
    TASK_WAIT,   // for a way to open
    TASK_FOLLOW_PAGE,
    TASK_COUNT
} Task;

// What it has learnt of each spot of the known map.
enum {
    NO_FIND = 1 << 0,     // nothing is buried here, treasure aside
    NO_TREASURE = 1 << 1, //
    NO_GHOST = 1 << 2,    // is burrowed here this time
    NO_USE = 1 << 3,      // it stood here and got nothing
};

// How far it has come with a page's directions.
typedef enum { LEG_TO_START, LEG_TO_PLACE, LEG_SWEEPING } Leg;

typedef struct {
    bool was_burrowed, recharging;
    int32_t starved_ticks; // grows while it waits for charge, and shrinks while it searches
    Timer lining_up, digging;
    Vec2 dig_at_m;
    uint8_t legs[LEVEL_MAX_THINGS]; // Leg
} Search;

typedef struct {
    Timer trail; // it makes for where it last knew the cat to be
    Vec2 at_m;
    Timer beside;  // how long it will stay by a cat that goes no further
    Timer content; // it has been shown, and does not follow again yet
    bool arrived;  // where the cat stopped
} Following;

typedef struct {
    uint32_t ghost_id; // whose attack it has decided about
    float at_progress;
    bool backs_away, done;
    Timer hold;
    Vec2 way;
} Dodge;

typedef struct {
    uint32_t ghost_id; // that it has decided how to struggle with
    bool holds, pulls_straight;
    uint32_t lured_id; // that it has tried a trap on
    Timer trying;
} Struggle;

struct Brain {
    SkillTraits traits;
    Rng rng;
    Knowledge *known;
    const Percept *now;           // these two are in `known`
    const PlayerSnapshot *player; //
    uint8_t *notes;               // for each spot

    Route route;
    Task task;
    uint32_t situation, sights; // a digest of what the task was chosen for
    Timer rethink, careful, patience;
    Vec2 progress_m;     // where it was when `patience` started
    Timer give_up;       // runs only while there is nothing to do
    int32_t idle_ticks;  // for which there has been nothing
    int32_t fresh_looks; // how often it has gone over old ground since it last learnt anything
    Vec2 boss_seen_m;    // where it last knew the boss to be
    Search search;
    Timer looking; // about, to either side of `looking_rad`
    float looking_rad;
    Vec2 looked_from_m;
    Following following;
    uint32_t target_id; // the ghost that it is fighting, or 0
    Dodge dodge;
    Struggle struggle;
    Errands errands;
};

static inline const KnownGhost *find_boss(const Brain *brain) {
    for (uint32_t i = 0; i < brain->now->ghost_count; i++)
        if (brain->now->ghosts[i].traits->boss) return &brain->now->ghosts[i];
    return NULL;
}

static inline bool is_searching(const Brain *brain) {
    return brain->task == TASK_SEARCH || brain->task == TASK_SEARCH_CLOSELY;
}

// NULL for an errand that has none.
static inline const KnownFixture *errand_fixture(const Brain *brain, Errand errand) {
    return errand.verb < VERB_GO ? &brain->known->fixtures[errand.index] : NULL;
}

// brain.c
void brain_start(Brain *brain, Arena *arena, Knowledge *known, SkillTraits traits);
Intent brain_decide(Brain *brain);

// tasks.c
void task_add_goals_near(Brain *brain, Vec2 at_m, float within_m, unsigned blocks, Task task);
void task_add_thing(Brain *brain, const KnownThing *thing);
// For the exit, or the place that a boss rises from.
void task_add_way_out(Brain *brain, const KnownThing *thing);
// Is there health and time for what the exit does not wait for?
bool task_has_time_to_spare(const Brain *brain);
void task_choose(Brain *brain);
void task_run(Brain *brain, Intent *intent);

// walk.c
void walk_route(Brain *brain, Intent *intent);

// explore.c
void explore_begin(Brain *brain);
// Takes over from walking when it gives true.
bool explore_look_about(Brain *brain, Intent *intent);
void explore_add_edges(Brain *brain);
bool explore_goal_is_seen(const Brain *brain);
// True when the cat has just begun to lead.
bool explore_watch_cat(Brain *brain);
void explore_add_cat(Brain *brain);

// search.c
void search_listen(Brain *brain);
// False when none of its sand is both in question and within reach.
bool search_add_area(Brain *brain, Box2 area_m, bool for_treasure);
void search_add_all_sand(Brain *brain, bool for_treasure);
void search_add_what_is_heard(Brain *brain);
bool search_is_ruled_out(const Brain *brain);
void search_sweep_in_passing(const Brain *brain, Intent *intent);
void search_begin_digging(Brain *brain, Vec2 at_m, bool for_treasure);
void search_stop_digging(Brain *brain);
// Both take over from walking when they give true.
bool search_dig(Brain *brain, Intent *intent);
bool search_use_detector(Brain *brain, Intent *intent);

// hunt/follow_directions.c
void directions_add_goals(Brain *brain, uint32_t index);
// Where it is making for, whether or not it knows the way.
Vec2 directions_next_place(const Brain *brain, uint32_t index);
// Notes each leg that is done, and starts to dig at the end of the last.
void directions_follow(Brain *brain);

// hunt/chests.c: takes over from walking when it gives true.
bool chests_work(Brain *brain, Intent *intent);

// combat.c: overrides as much of the intent as the ghosts call for. True when that stops the walk.
bool combat_react(Brain *brain, Intent *intent);

// fight_tricks.c
void tricks_struggle(Brain *brain, const KnownGhost *hooked, Intent *intent);
// Takes over the intent when it gives true.
bool tricks_spring_trap(Brain *brain, const KnownGhost *target, Intent *intent);

// answers/answers.c
// Has the last word, after combat. True when that stops the task.
bool answers_react(const Brain *brain, Intent *intent);
// Closes on a ghost that is being beamed, if it is one that would get out of reach.
void answers_follow(const Brain *brain, const KnownGhost *target, Intent *intent);

// answers/boss_answers.c: takes over the intent when it gives true. `target` may be NULL.
bool boss_answers_react(const Brain *brain, const KnownGhost *target, bool dodging, Intent *intent);

// evasion.c
// True while it gets out of the way of a blow, and `*way` is then where to.
bool evasion_dodge(Brain *brain, Vec2 *way);
// The way that puts most ground between it and a place.
Vec2 evasion_retreat(const Brain *brain, Vec2 from_m);
// Changes the intent while an attack is on its way. True when that stops the task.
bool evasion_brace(const Brain *brain, Intent *intent);
// Changes the intent of a bot that cannot fight what is after it.
void evasion_run(const Brain *brain, Intent *intent);
