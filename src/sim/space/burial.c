#include "sim/space/burial.h"

#include "sim/space/barred.h"
#include "sim/space/part_space.h"
#include "sim/space/stash.h"
#include "sim/tuning.h"

static bool has_spot(const WalkMap *map, Box2 area_m, Burial burial) {
    SpotSpan span = walk_map_span(map, area_m);
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (spot_suits_burial(map->spots[y * map->width + x], burial)) return true;
    return false;
}

// Asks for sand as well, and for room to dig in where the area has any.
static bool find_sand(const WalkMap *map, Box2 area_m, Burial *burial) {
    burial->wanted |= SPOT_SAND | SPOT_ROOMY;
    if (has_spot(map, area_m, *burial)) return true;
    burial->wanted &= (uint8_t)~SPOT_ROOMY;
    return has_spot(map, area_m, *burial);
}

typedef struct {
    WalkMap *map;
    const Space *space;
    const Level *level;
    BuryFn *bury;
    void *context;
    unsigned keys;
    uint32_t stage;
    bool settled[LEVEL_MAX_THINGS]; // hidden already, or a key that has been reached
    bool opened[LEVEL_MAX_PARTS];
} Opener;

// Gives the keys that are then to be had.
static unsigned settle_things(Opener *opener) {
    const Level *level = opener->level;
    const WalkMap *map = opener->map;
    unsigned keys = opener->keys;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        bool *settled = &opener->settled[i];
        if (*settled) continue;
        Burial burial = {i, opener->stage, SPOT_REACHED};
        if (thing->buried)
            *settled = find_sand(map, thing->area_m, &burial);
        else if (thing->stashed)
            *settled = stash_has_furniture(map, opener->space, level, i);
        else if (thing->kind == THING_KEY)
            *settled =
                walk_map_reaches(map, opener->space, thing->place.at_m, TUNING.player.reach_m);
        if (*settled && (thing->buried || thing->stashed)) opener->bury(opener->context, burial);
        if (*settled && thing->kind == THING_KEY) keys |= (1u << thing->lock) >> 1;
    }
    return keys;
}

static bool flood_is_near(const WalkMap *map, Footprint footprint, float within_m) {
    footprint.margin_m += within_m;
    SpotSpan span = walk_map_barred_span(map, &footprint);
    for (int y = span.top; y <= span.bottom; y++)
        for (int x = span.left; x <= span.right; x++)
            if (map->spots[y * map->width + x] & SPOT_REACHED &&
                footprint_bars(&footprint, spot_place(x, y)))
                return true;
    return false;
}

// Marks the signals that wait, however indirectly, for a thing that is not hidden yet.
static void find_waiting_signals(const Opener *opener, bool *waits) {
    const Level *level = opener->level;
    for (bool more = true; more;) {
        more = false;
        for (uint32_t i = 0; i < level->parts.count; i++) {
            const Part *part = &level->parts.items[i];
            const Thing *thing =
                part->kind == PART_THING ? &level->things.items[part->subject] : NULL;
            bool waiting = waits[part->when] || (thing && (thing->buried || thing->stashed) &&
                                                 !opener->settled[part->subject]);
            for (int input = 0; input < gate_input_count(part); input++)
                waiting |= waits[part->inputs[input]];
            if (waiting && part->sends && !waits[part->sends]) more = waits[part->sends] = true;
        }
    }
}

// One that the flood has come to, and if possible one that does not wait for what may lie behind
// it.
static bool open_an_obstacle(Opener *opener) {
    const Level *level = opener->level;
    bool waits[LEVEL_MAX_SIGNALS + 1] = {false};
    find_waiting_signals(opener, waits);
    for (int picky = 1; picky >= 0; picky--) {
        for (uint32_t i = 0; i < level->parts.count; i++) {
            const Part *part = &level->parts.items[i];
            if (!part_is_obstacle(part) || opener->opened[i] ||
                (picky && waits[part->when] && part->mode != BARRIER_SHUT_WHILE) ||
                !flood_is_near(opener->map, part_sweep(part), 1.0f / SPOTS_PER_M))
                continue;
            opener->opened[i] = true;
            return true;
        }
    }
    return false;
}

static bool any_is_left_to_hide(const Opener *opener) {
    for (uint32_t i = 0; i < opener->level->things.count; i++) {
        const Thing *thing = &opener->level->things.items[i];
        if ((thing->buried || thing->stashed) && !opener->settled[i]) return true;
    }
    return false;
}

void bury_each(WalkMap *map, const Space *space, const Level *level, BuryFn *bury, void *context) {
    Opener opener = {map, space, level, bury, context};
    for (; any_is_left_to_hide(&opener); opener.stage++) {
        walk_map_bar_sweeps(map, level, opener.opened);
        walk_map_flood(map, space, level_find_thing(level, THING_START)->place.at_m, opener.keys);
        walk_map_bar_sweeps(map, level, NULL);
        unsigned before = opener.keys;
        opener.keys = settle_things(&opener);
        if (opener.keys == before && !open_an_obstacle(&opener)) break;
    }
    // The walk map misses the tightest gaps, so the rest may yet be found: any sand will do.
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        Burial burial = {i, opener.stage, SPOT_FITS};
        if (thing->buried && !opener.settled[i] && find_sand(map, thing->area_m, &burial))
            bury(context, burial);
    }
}
