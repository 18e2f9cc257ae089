// Noticing finds, doors and the exit, and learning from pages where to dig.
#include "bot/senses/senses.h"
#include "sim/hunt/bearings.h"

#define AT_HAND_M 2.0f // what happens this near is heard, wherever it looks
#define MOVED_M 0.1f
enum { GLANCE_EVERY_TICKS = 4 };

static bool opens_the_way(const Thing *thing) {
    if (thing->kind == THING_ITEM || thing->kind == THING_TREASURE) return thing->required;
    return thing->kind == THING_KEY || thing->kind == THING_SHOVEL || thing->kind == THING_DETECTOR;
}

void sense_things_start(Senses *senses) {
    const Level *level = senses->level;
    for (uint32_t i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        senses->needed[i] |= opens_the_way(thing);
        senses->pages[i] = -1;
        for (uint32_t page = 0; thing->clue_id && page < level->things.count; page++) {
            if (level->things.items[page].id != thing->clue_id) continue;
            senses->pages[i] = (int32_t)page;
            senses->needed[page] |= opens_the_way(thing);
        }
    }
}

bool senses_hold_page_to(const Senses *senses, const Snapshot *snapshot, uint32_t thing) {
    return senses->pages[thing] >= 0 && snapshot->things[senses->pages[thing]].state == THING_TAKEN;
}

// What could be known of a thing by someone in the right place.
static KnownThing describe(const Senses *senses, uint32_t index) {
    const Thing *thing = &senses->level->things.items[index];
    const ThingSnapshot *now = &senses->now->things[index];
    KnownThing out = {.kind = thing->kind, .needed = senses->needed[index]};
    // No find or page, lying or buried, says whether the level can be won without it.
    if (thing->kind == THING_ITEM || thing->kind == THING_TREASURE || thing->kind == THING_CLUE)
        out.needed |= senses->human;
    if (now->state == THING_HIDDEN) {
        if (sense_crossing(senses, index, &out)) return out;
        if (!thing->buried || !senses_hold_page_to(senses, senses->now, index))
            return (KnownThing){0};
        out.where = WHERE_BURIED;
        const Directions *directions = directions_to(senses->now, index);
        if (directions) return sense_directions(senses, directions, &out) ? out : (KnownThing){0};
        out.area_m = thing->area_m;
        return out;
    }
    out.where = now->state == THING_TAKEN     ? WHERE_GONE
                : now->state == THING_CARRIED ? WHERE_CARRIED
                                              : WHERE_LYING;
    out.at_m = now->at_m;
    out.locked = now->locked;
    out.in_chest = now->chest && now->state != THING_TAKEN;
    out.open = thing->kind == THING_DOOR && now->progress >= 0.5f;
    return out;
}

static bool differ(const KnownThing *a, const KnownThing *b) {
    return a->where != b->where || a->locked != b->locked || a->open != b->open ||
           a->in_chest != b->in_chest ||
           fabsf(a->at_m.x - b->at_m.x) + fabsf(a->at_m.y - b->at_m.y) > MOVED_M;
}

static void learn(Knowledge *known, uint32_t index, KnownThing thing) {
    KnownThing *old = &known->things[index];
    bool carried_on = old->where == WHERE_CARRIED && thing.where == WHERE_CARRIED;
    if (!carried_on && thing.kind != THING_DOOR) known->changes++;
    *old = thing;
}

// What can be picked up glints. A door does not.
static bool catches_the_eye(Senses *senses, const KnownThing *thing) {
    float distance_m = vec2_distance(snapshot_player(senses->now)->at_m, thing->at_m);
    if (thing_is_pickup(thing->kind) ? !senses_see(senses, thing->at_m, HUMAN.sight.find_m)
                                     : !senses_make_out(senses, thing->at_m, HUMAN.sight.ground_m))
        return false;
    float far = distance_m / HUMAN.sight.find_m;
    return senses_chance(senses, lerp(HUMAN.sight.near_find_s, HUMAN.sight.far_find_s, far),
                         GLANCE_EVERY_TICKS);
}

// A page speaks of a landmark, which is of no help until it has been seen.
static bool knows_landmark(const KnownMap *layout, Box2 area_m) {
    Vec2 centre_m = box2_centre(area_m);
    int x = floor_to_int(centre_m.x), y = floor_to_int(centre_m.y);
    return known_map_cell(layout, x, y) & CELL_KNOWN ||
           (known_map_cell(layout, x - 2, y) | known_map_cell(layout, x + 2, y) |
            known_map_cell(layout, x, y - 2) | known_map_cell(layout, x, y + 2)) &
               CELL_KNOWN;
}

static bool is_marked_on_the_hud(const Snapshot *now, const KnownThing *thing) {
    if (thing->kind == THING_EXIT) return !thing->locked;
    return thing_kind_is_boss(thing->kind) && now->required_collected >= now->required_total;
}

// Does it find out that its belief is wrong? `truth` becomes what it then believes.
static bool finds_out(Senses *senses, const Knowledge *known, const KnownThing *belief,
                      KnownThing *truth) {
    // A chart means nothing until the ground on it has been seen.
    if (truth->directions != DIRECTIONS_NONE && truth->directions != DIRECTIONS_CHART) return true;
    if (truth->where == WHERE_BURIED) return knows_landmark(&known->layout, truth->area_m);
    if (truth->where == WHERE_GONE || is_marked_on_the_hud(senses->now, truth)) return true;
    if (thing_kind_is_boss(truth->kind)) return false;
    Vec2 eye_m = snapshot_player(senses->now)->at_m;
    bool at_hand = vec2_distance(eye_m, truth->at_m) < AT_HAND_M;
    if (belief->in_chest) return true; // it lands with a thump
    if (at_hand && (truth->kind == THING_DOOR || belief->where == WHERE_BURIED)) return true;
    if (truth->where != WHERE_UNKNOWN && catches_the_eye(senses, truth)) return true;

    // It may see only that the thing is no longer where it was.
    if (!thing_is_pickup(belief->kind) || belief->where == WHERE_UNKNOWN ||
        belief->where == WHERE_BURIED)
        return false;
    *truth = (KnownThing){0};
    return belief->where == WHERE_CARRIED || vec2_distance(eye_m, belief->at_m) < AT_HAND_M ||
           senses_see(senses, belief->at_m, HUMAN.sight.ground_m);
}

static void notice(Senses *senses, Knowledge *known, uint32_t index) {
    PendingThing *pending = &senses->pending[index];
    if (timer_tick(&pending->delay)) learn(known, index, pending->thing);
    // What is given up by a lamp or a puzzle chimes as it comes.
    const ThingSnapshot *now = &senses->now->things[index];
    bool appeared = senses->was_hidden[index] && now->state == THING_PRESENT;
    senses->was_hidden[index] = now->state == THING_HIDDEN;
    if (appeared && senses_hear(senses, now->at_m, HUMAN.hearing.works_m))
        *pending =
            (PendingThing){timer_started(HUMAN.reaction.least_ticks), describe(senses, index)};
    if (!timer_done(pending->delay) || senses->now->tick % GLANCE_EVERY_TICKS != 0) return;
    KnownThing truth = describe(senses, index);
    if (differ(&truth, &known->things[index]) &&
        finds_out(senses, known, &known->things[index], &truth))
        *pending = (PendingThing){timer_started(HUMAN.reaction.least_ticks), truth};
}

// A door that will open is no bar to reaching what lies behind it.
static void update_door(const Senses *senses, Knowledge *known, uint32_t index) {
    const KnownThing *door = &known->things[index];
    int lock = door->locked ? senses->level->things.items[index].lock : 0;
    space_set_door(&known->layout.space, index, door->open ? 1 : 0);
    if (!lock || known->now.player.has_key[lock - 1])
        known->layout.space.objects[FIRST_THING_OBJECT + index].blocks &= (uint8_t)~BLOCKS_REACH;
}

void sense_things(Senses *senses, Knowledge *known) {
    sense_beacons(senses);
    // All that a person can tell is that the count is short.
    known->finds_unclued = known->treasure_unclued = senses->human && !known->now.all_found;
    for (uint32_t i = 0; i < known->thing_count; i++) {
        ThingKind kind = senses->level->things.items[i].kind;
        if (kind == THING_START || known->things[i].where == WHERE_GONE) continue;
        if (senses->human) {
            notice(senses, known, i);
        } else {
            KnownThing truth = describe(senses, i);
            if (differ(&truth, &known->things[i])) learn(known, i, truth);
            if (truth.where == WHERE_UNKNOWN && senses->needed[i] &&
                senses->level->things.items[i].buried && !senses->now->things[i].locked)
                *(kind == THING_TREASURE ? &known->treasure_unclued : &known->finds_unclued) = true;
        }
        if (kind == THING_DOOR) update_door(senses, known, i);
    }
}
