// mind.h: what a bot intends and remembers, and the files that share it. Every skill has this one
// mind, which reads nothing but its Knowledge. Only src/bot includes this.
#pragma once

#include "bot/hands.h"
#include "bot/knowledge.h"
#include "bot/route.h"
#include "bot/skills.h"
#include "sim/tuning.h"

// What it is walking for. These are the tags of a route's goals.
typedef enum {
    ERRAND_NONE,
    ERRAND_FETCH,
    ERRAND_SEARCH,         // with the detector
    ERRAND_SEARCH_CLOSELY, // for treasure, which is heard only from close by
    ERRAND_BOSS,
    ERRAND_LEAVE,
    ERRAND_EXPLORE,
    ERRAND_FOLLOW_CAT,
    ERRAND_CHASE, // a thief
    ERRAND_COUNT
} Errand;

// What it has learnt of each spot of the chart.
enum {
    NO_FIND = 1 << 0,     // nothing is buried here, treasure aside
    NO_TREASURE = 1 << 1, //
    NO_CAPTAIN = 1 << 2,  // in this burrowing
    NO_USE = 1 << 3,      // it stood here and got nothing
};

typedef struct {
    bool captain_was_under, recharging;
    int32_t starved_ticks; // grows while it waits for charge, and shrinks while it searches
    Timer lining_up, digging;
    Vec2 dig_at_m;
} Search;

typedef struct {
    Timer trail; // it makes for where it last knew the cat to be
    Vec2 at_m;
    Timer beside;  // how long it will stay by a cat that goes no further
    Timer content; // it has been shown, and does not follow again yet
    bool arrived;  // where the cat stopped
} Following;

typedef struct {
    uint32_t ghost_id; // whose attack it has made up its mind about
    float at_progress;
    bool backs_away, done;
    Timer hold;
    Vec2 way;
} Dodge;

typedef struct {
    Traits traits;
    Rng rng;
    Knowledge *known;
    const Impression *now;        // these two are in `known`
    const PlayerSnapshot *player; //
    uint8_t *notes;               // for each spot

    Route route;
    Errand errand;
    uint32_t situation; // a digest of what the errand was chosen for
    Timer rethink, careful, patience;
    Vec2 progress_m;     // where it was when `patience` started
    Timer hope;          // runs only while there is nothing to do
    int32_t fresh_looks; // how often it has gone over old ground since it last learnt anything
    Vec2 hall_m;         // where the boss rose
    Search search;
    Timer looking; // about, to either side of `looking_rad`
    float looking_rad;
    Vec2 looked_from_m;
    Following following;
    uint32_t target_id; // the ghost that it is fighting, or 0
    Dodge dodge;
} Mind;

static inline const KnownGhost *find_boss(const Mind *mind) {
    for (uint32_t i = 0; i < mind->now->ghost_count; i++)
        if (ghost_kind_is_boss(mind->now->ghosts[i].kind)) return &mind->now->ghosts[i];
    return NULL;
}

static inline bool is_searching(const Mind *mind) {
    return mind->errand == ERRAND_SEARCH || mind->errand == ERRAND_SEARCH_CLOSELY;
}

// mind.c
void mind_start(Mind *mind, Arena *arena, Knowledge *known, Traits traits);
Intent mind_decide(Mind *mind);

// errand.c
void errand_add_goals_near(Mind *mind, Vec2 at_m, float within_m, unsigned blocks, Errand errand);
void errand_choose(Mind *mind);
void errand_run(Mind *mind, Intent *intent);

// walk.c
void walk_route(Mind *mind, Intent *intent);

// explore.c
void explore_begin(Mind *mind);
// Takes over from walking when it gives true.
bool explore_look_about(Mind *mind, Intent *intent);
void explore_add_edges(Mind *mind);
bool explore_goal_is_seen(const Mind *mind);
// True when the cat has just begun to lead.
bool explore_watch_cat(Mind *mind);
void explore_add_cat(Mind *mind);

// search.c
void search_listen(Mind *mind);
void search_add_area(Mind *mind, Box2 area_m, bool for_treasure);
void search_add_all_sand(Mind *mind, bool for_treasure);
void search_add_what_is_heard(Mind *mind);
bool search_is_ruled_out(const Mind *mind);
void search_sweep_in_passing(const Mind *mind, Intent *intent);
void search_stop_digging(Mind *mind);
// Both take over from walking when they give true.
bool search_dig(Mind *mind, Intent *intent);
bool search_use_detector(Mind *mind, Intent *intent);

// combat.c: overrides as much of the intent as the ghosts call for. True when that stops the walk.
bool combat_react(Mind *mind, Intent *intent);

// footwork.c
// True while it gets out of the way of a blow, and `*way` is then where to.
bool footwork_dodge(Mind *mind, Vec2 *way);
// The way that puts most ground between it and a place.
Vec2 footwork_retreat(const Mind *mind, Vec2 from_m);
// Changes the intent while an attack is on its way. True when that stops the errand.
bool footwork_brace(const Mind *mind, Intent *intent);
// Changes the intent of a bot that cannot fight what is after it.
void footwork_run(const Mind *mind, Intent *intent);
