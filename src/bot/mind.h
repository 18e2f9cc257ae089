// mind.h: what a bot remembers, and the files that share it. Only src/bot includes this.
#pragma once

#include "bot/bot.h"
#include "bot/route.h"
#include "sim/tuning.h"

// What it is walking for. These are the tags of a route's goals.
typedef enum {
    ERRAND_NONE,
    ERRAND_FETCH,
    ERRAND_SEARCH,         // with the detector
    ERRAND_SEARCH_CLOSELY, // for treasure, which is heard only from close by
    ERRAND_CAPTAIN,
    ERRAND_LEAVE,
    ERRAND_COUNT
} Errand;

// What it has learnt of each spot of the walk map.
enum {
    NO_FIND = 1 << 0,     // nothing is buried here, treasure aside
    NO_TREASURE = 1 << 1, //
    NO_CAPTAIN = 1 << 2,  // in this burrowing
    NO_USE = 1 << 3,      // it stood here and got nothing
};

// What it means to do this tick, in the map's terms. bot.c turns this into a Command.
typedef struct {
    Vec2 move; // of length 1 at full speed
    float yaw_rad, pitch_rad;
    uint8_t buttons, tool;
} Intent;

typedef struct {
    bool listening; // the last tick gave a reading
    float signal;
    Vec2 coil_m;
    Timer treasure_near; // the needle has just moved as only treasure moves it
    bool recharging;
    Timer digging;
    Vec2 dig_at_m;
} Search;

struct Bot {
    const Level *level;
    Skill skill;
    const Snapshot *now; // only during bot_command
    Space space;
    WalkMap walk_map;
    uint8_t *notes; // for each spot

    Route route;
    Errand errand;
    uint32_t situation; // a digest of what the errand was chosen for
    Timer rethink, careful, patience;
    Vec2 progress_m; // where it was when `patience` started
    Timer hope;      // runs only while there is nothing to do
    Search search;
};

static inline unsigned keys_held(const Snapshot *snapshot) {
    unsigned keys = 0;
    for (int lock = 0; lock < LOCK_COUNT; lock++) keys |= snapshot->player.has_key[lock] << lock;
    return keys;
}

static inline const GhostSnapshot *find_captain(const Snapshot *snapshot) {
    for (uint32_t i = 0; i < snapshot->ghost_count; i++)
        if (snapshot->ghosts[i].kind == GHOST_CAPTAIN) return &snapshot->ghosts[i];
    return NULL;
}

// errand.c
bool thing_is_needed(const Level *level, const Thing *thing);
bool thing_is_pickup(const Thing *thing);
bool holds_clue_to(const Level *level, const Snapshot *snapshot, const Thing *thing);
void errand_run(Bot *bot, Intent *intent);

// search.c
void search_listen(Bot *bot);
void search_add_area(Bot *bot, const Thing *thing, bool area_known);
void search_add_what_is_heard(Bot *bot);
bool search_is_ruled_out(const Bot *bot);
// Both take over from walking when they give true.
bool search_dig(Bot *bot, Intent *intent);
bool search_use_detector(Bot *bot, Intent *intent);

// combat.c: overrides as much of the intent as the ghosts call for. True when that stops the walk.
bool combat_react(Bot *bot, Intent *intent);
